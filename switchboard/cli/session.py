"""Commands that run the proxy."""

import os

import click

from switchboard.cli.output import json_option, print_json, say, wants_json


class _PassThrough(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.params["args"] = args
        return []


@click.command(cls=_PassThrough, add_help_option=False)
@click.pass_context
def agent(ctx: click.Context, /, args: list[str]) -> None:
    """Start the CLI with automatic routing. Every argument is the CLI's own."""
    from switchboard.cli.launch import start

    start(str(ctx.info_name), args)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Listen here, not on any free port.")
@click.option("--mitmdump", is_flag=True, help="Only print the command that runs the addon in a stock mitmdump.")
@json_option
def proxy(port: int, mitmdump: bool) -> None:
    """Run the proxy alone, on loopback, until Ctrl-C, and print how to connect each CLI to it."""
    import asyncio

    from switchboard.launch.standalone import instructions, mitmdump_command, serve_alone

    if mitmdump:
        say(mitmdump_command(port))
    else:
        asyncio.run(serve_alone(os.environ, port, print_json if wants_json() else lambda way: say(instructions(way))))
