"""The `switchboard` command."""

import sys


def main() -> None:
    if [arg for arg in sys.argv[1:] if arg != "--json"] in (["route"], ["generate"]):
        import signal

        # These answer a signal with JSON, so one that comes while they load has to wait for their handler.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    if sys.argv[1:] == ["plugin-host"]:  # Claude Code's plugin starts this, and a turn is waiting
        from switchboard.inside.plugin.host import main as serve_plugin

        serve_plugin()
        return
    from switchboard.agents import TOOLS

    if sys.argv[1:2] and sys.argv[1] in TOOLS:
        # A launch skips the argument parser: the arguments are the CLI's, and the CLI is waiting.
        from switchboard.cli.faults import reported
        from switchboard.cli.launch import start

        with reported(sys.argv[1], as_json=False):
            start(sys.argv[1], sys.argv[2:])
    from switchboard.cli.main import main as run_command

    run_command(sys.argv[1:])


def claude() -> None:
    """`switchboard-claude`, which stands in for Claude Code in an editor's or an SDK's setting."""
    from switchboard.cli.faults import reported
    from switchboard.cli.launch import stand_in

    with reported("claude", as_json=False):
        stand_in("claude", sys.argv[1:])


def codex() -> None:
    """Run `switchboard-codex`, which stands in for Codex in an editor's or an SDK's setting."""
    sys.argv.insert(1, "codex")
    main()


if __name__ == "__main__":
    main()
