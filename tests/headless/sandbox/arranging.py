"""Shortcuts for the tests of native execution."""

import contextlib
import json

from switchboard.headless.context import Context
from switchboard.headless.sandbox import grants
from switchboard.store.sandbox import SandboxResult, SandboxStore
from switchboard.store.times import now_ms
from tests.headless.conftest import Stubbed

# What Claude Code does with a command, as code for its stub.
THROUGH_SHELL = (
    "import subprocess\n"
    "reply(subprocess.run([os.environ['CLAUDE_CODE_SHELL'], '-c', {!r}], stdout=-1, stderr=-2, text=True).stdout + '.')"
)


class Native(Stubbed):
    """Switchboard's commands, run in this process."""

    def cli(self, *args):
        with contextlib.chdir(self.sandbox.project):
            return super().cli(*args)

    def native(self, *args, cwd=None):
        """The exit status and the JSON of `switchboard native ARGS`."""
        status, stdout, _ = self.cli("--cwd", str(cwd or "."), "--json", "native", *map(str, args))
        return status, json.loads(stdout)

    def text(self, *args, cwd=None):
        return self.cli("--cwd", str(cwd or "."), "native", *map(str, args))[1]

    def grant(self, *options, tool="claude", cwd=None):
        pass_checks(self.sandbox, tool, ("qualify", "verify", "github"))
        status, answer = self.native("grant", "--provider", tool, *options, cwd=cwd)
        assert status == 0, answer
        return answer

    def shell(self, command, **fields):
        return self.route(THROUGH_SHELL.format(command), provider="claude", **fields)

    def script(self, *codes):
        """What the stubs do in their next turns."""
        for number, code in enumerate(codes):
            (self.sandbox.home / f"script-{number}").write_text(code)

    def script_shell(self, command):
        self.script(THROUGH_SHELL.format(command))


class RealNative(Native):
    def __init__(self, sandbox):
        self.sandbox = sandbox  # and no stubs


def pass_checks(sandbox, tool, kinds=("qualify", "verify"), age_ms=0):
    context = Context(sandbox.env)
    build = grants.build_of(context, grants.installed(context, tool))
    for kind in kinds:
        result = SandboxResult(kind=kind, provider=tool, build=build, checked_at_ms=now_ms() - age_ms, checks=())
        SandboxStore(context.home).record(result)


def shell(sandbox, script, cwd=None):
    done = sandbox.execute(["sh", "-ec", script], cwd=cwd)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def make_repository(sandbox):
    (sandbox.home / ".gitconfig").write_text('[user]\nname = "Test \\"T\\" User"\nemail = user@example.com\n')
    shell(sandbox, "git init -q -b main && git commit -q --allow-empty -m Start")


def make_worktree(sandbox):
    make_repository(sandbox)
    shell(sandbox, "git worktree add -q ../tree")
    return sandbox.root / "tree"
