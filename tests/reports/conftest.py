import json
import os
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from switchboard.cli.main import run
from switchboard.core.events import Judged
from switchboard.core.records import Usage
from switchboard.core.step import step
from switchboard.core.turns import Kind, Turn
from switchboard.store.conversations import ConversationStore
from switchboard.store.ledger import Ledger
from switchboard.store.times import utc_time
from tests.reports.histories import JEV
from tests.routing.doubles import asked, judged, selector

DAY = 86_400


class User:
    """Someone with a scratch home and no coding CLI, whose commands run in this process."""

    def __init__(self, capsys):
        self.home = Path(os.environ["SWITCHBOARD_HOME"])
        self.store = ConversationStore(self.home)
        self.ledger = self.home / "ledger.sqlite3"
        self.env = {"HOME": os.environ["HOME"], "SWITCHBOARD_HOME": str(self.home)}  # for a process of its own
        self._capsys = capsys

    def run(self, *args):
        with pytest.raises(SystemExit) as ended:
            run([str(arg) for arg in args])
        out, err = self._capsys.readouterr()
        return SimpleNamespace(code=ended.value.code, out=out, err=err)

    def json(self, *args):
        result = self.run(*args, "--json")
        assert result.code == 0, result
        return json.loads(result.out)

    def refused(self, *args):
        result = self.run("--json", *args)
        assert result.code == 2, result
        return SimpleNamespace(code=json.loads(result.out)["error"]["code"], text=result.err)

    def ids(self, *filters):
        return [one["conversationId"] for one in self.json("history", *filters)["conversations"]]

    def policy(self, **overrides):
        self.home.mkdir(mode=0o700, exist_ok=True)
        (self.home / "policy.json").write_text(json.dumps(overrides))

    def converse(self, conversation_id, tier="standard", *, tool="claude", days=0, project="/code/shop", then=None):
        """Save a conversation that began `days` ago; `then` is the tier of a follow-up that was judged late."""
        chooser, at = selector(tool), utc_time(time.time() - days * DAY)
        first, second = (
            Turn(tool, kind, "scripted", conversation_id, kind.value, project=project)
            for kind in (Kind.FIRST, Kind.FOLLOW_UP)
        )
        saved = asked(None, first, judged(tier), chooser, at)
        if then:
            saved = asked(saved, second, None, chooser, at)
            saved = step(saved, Judged(chooser, second, at, judged(then))).conversation
        self.store.update(tool, conversation_id, lambda _: saved)
        return self.store.path(tool, conversation_id)

    def reply(self, model, total=None, read=None, written=None, output=None, *, hour=None, days=0, **fields):
        usage = Usage(
            total_input_tokens=total,
            cached_input_tokens=read,
            cache_write_tokens=written,
            cache_write_hour_tokens=hour,
            output_tokens=output,
        )
        tool = "codex" if model.startswith("gpt") else "claude"
        with Ledger(self.home, lambda: time.time() - days * DAY) as ledger:
            ledger.add_reply(tool, model, usage, **{"tier": "standard", "kind": "first", **fields})


@pytest.fixture
def user(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    return User(capsys)


@pytest.fixture
def backtest(user, jev, monkeypatch, tmp_path):
    for name, value in {"PROVIDER": "typesafe", "BASE_URL": jev.url, "API_KEY": "dummy"}.items():
        monkeypatch.setenv(f"SWITCHBOARD_{name}", value)

    def run(*args, **policy):
        (tmp_path / "policy.json").write_text(json.dumps(policy))
        return user.json("backtest", *JEV, "--policy", tmp_path / "policy.json", *args)

    return run
