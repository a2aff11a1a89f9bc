import json
from types import SimpleNamespace

import pytest
import yaml

from switchboard.cli.main import run
from tools.harness.sandbox import SPEC_POLICY
from tools.library import FOLDER

PATIENT = {"classifier": {"timeoutMs": 30_000}}  # so that a busy machine does not change a route


@pytest.fixture
def switchboard(capsys, monkeypatch):
    """Runs a command in this process, 100 columns wide."""
    monkeypatch.setenv("COLUMNS", "100")

    def command(*args):
        with pytest.raises(SystemExit) as ended:
            run([str(arg) for arg in args])
        out, err = capsys.readouterr()
        return SimpleNamespace(
            code=ended.value.code, out=out, err=err, json=json.loads(out) if "--json" in args else None
        )

    return command


@pytest.fixture
def edited(tmp_path):
    """Writes a library cassette again, after `change` has edited its exchanges, which are listed by party."""

    def edit(name, change=lambda exchanges: None):
        document = yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
        exchanges = SimpleNamespace(document=document, all=document["interactions"])
        for exchange in exchanges.all:
            party = exchange["request"]["uri"].removeprefix("http://").partition(".")[0]
            vars(exchanges).setdefault(party, []).append(exchange)
        change(exchanges)
        path = tmp_path / f"{name}.yaml"
        path.write_text(yaml.dump(document, Dumper=yaml.CSafeDumper))
        return path

    return edit


@pytest.fixture
def policy(tmp_path):
    """Writes a policy to try in a replay: `base`, or that of the library's cassettes, with changes on top."""

    def write(base=SPEC_POLICY, **overrides):
        path = tmp_path / "trial.json"
        path.write_text(json.dumps(base | overrides))
        return path

    return write
