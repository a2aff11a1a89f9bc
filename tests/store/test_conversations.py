import hashlib
import json
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from switchboard.core.conversation import with_openings
from switchboard.core.records import Usage
from switchboard.errors import SwitchboardError
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder
from tests.routing.doubles import OPUS, OPUS_5_5, SONNET_5, asked, judged, turn

FORMATS = Path(__file__).parents[2] / "fixtures" / "formats"


@pytest.fixture
def store(tmp_path):
    return ConversationStore(tmp_path / "config" / "switchboard")


def save(store, conversation_id="c1", openings=("ab" * 8,)):
    started = asked(None, turn(conversation_id=conversation_id), judged())
    return store.update("claude", conversation_id, lambda _: with_openings(started, openings))


def install(store, sample):
    """Put a sample where the original tool would have written it."""
    saved = json.loads((FORMATS / sample).read_text())
    name = hashlib.sha256(f"{saved['tool']}:{saved['conversationId']}".encode()).hexdigest()
    (store.home / "sessions").mkdir(parents=True)
    (store.home / "sessions" / f"{name}.json").write_text(json.dumps(saved))
    return saved, store.load(saved["tool"], saved["conversationId"])


def changed_keys(saved, conversation):
    written = json.loads(json.dumps(conversation.as_json()))
    return {key for key in saved | written if saved.get(key) != written.get(key)}


def test_a_route_saved_by_the_original_tool_opens(store):
    _, conversation = install(store, "route-v1-original.json")
    assert (conversation.selection.model, conversation.selection.effort) == ("gpt-5.6-terra", "medium")
    assert conversation.advice.model == "gpt-6-astra"
    assert conversation.cause.classification.confidences.as_json() == dict.fromkeys(
        ("model", "effort", "context", "taskType"), 0.82
    )


def test_a_version_1_route_opens_whole(store):
    saved, conversation = install(store, "route-v1.json")
    assert changed_keys(saved, conversation) == {"version", "manual", "automatic", "control"}
    control = conversation.control
    assert (control.owner, control.chosen.model, control.standing.model) == ("session", SONNET_5, OPUS_5_5)


def test_missing_counters_are_not_zero(store):
    assert store.load_usage("claude", "c1") is None
    usage = Usage(total_input_tokens=1200, cached_input_tokens=0, output_tokens=40)
    store.save_usage("claude", "c1", usage)
    written = (store.home / "usage" / "claude-c1.json").read_text()
    assert json.loads(written) == json.loads((FORMATS / "usage-v1.json").read_text())
    assert store.load_usage("claude", "c1") == usage


def test_everything_is_private_and_deleting_leaves_nothing(store):
    longest = "c" * 256
    save(store, longest)
    store.save_usage("claude", longest, Usage(output_tokens=1))
    modes = {(path.is_dir(), stat.S_IMODE(path.stat().st_mode)) for path in store.home.parent.rglob("*")}
    assert modes == {(True, 0o700), (False, 0o600)}
    store.update("claude", longest, lambda _: None)
    assert list(store.home.glob("*/*")) == []


def test_unknown_keys_are_not_written_back(store):
    path = store.path("claude", "c1")
    saved = save(store).as_json()
    path.write_text(json.dumps({**saved, "apiKey": "sk-stray"}))
    store.update("claude", "c1", lambda saved: saved.but(project="/p"))
    assert "sk-stray" not in path.read_text()


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: "",
        lambda saved: "[" * 100_000,
        lambda saved: json.dumps({**saved, "version": 4}),
        lambda saved: json.dumps({**saved, "selection": {**saved["selection"], "model": OPUS}}),
        lambda saved: json.dumps(saved).replace('"c1"', '"c2"'),
        lambda saved: json.dumps(saved).replace('"c1"', '"c2"', 1),
    ],
)
def test_a_damaged_file_is_named_and_never_overwritten(store, damage):
    text = damage(save(store).as_json())
    path = store.path("claude", "c1")
    path.write_text(text)
    with pytest.raises(SwitchboardError, match=path.name):
        save(store)
    assert path.read_text() == text


def test_concurrent_updates_lose_nothing(store):
    save(store)

    def grow(saved):
        return saved.but(project=(saved.project or "") + "x")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: store.update("claude", "c1", grow), range(24)))
    assert store.load("claude", "c1").project == "x" * 24


def test_openings_find_their_conversations(store):
    save(store, "a"), save(store, "b"), save(store, "c", ("cd" * 8,))
    store.update("claude", "b", lambda _: None)
    assert [found.conversation_id for found in store.with_opening("claude", "ab" * 8)] == ["a"]
    assert store.with_opening("codex", "ab" * 8) == []


def test_a_crash_releases_ownership_and_a_sweep_removes_only_dead_locks(store):
    hold = (
        "import sys, pathlib; from switchboard.store.conversations import ConversationStore;"
        "lock = ConversationStore(pathlib.Path(sys.argv[1])).own('claude', 'c1'); print(flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", hold, store.home], stdin=-1, stdout=-1) as owner:
        owner.stdout.readline()
        store.sweep()
        assert store.own("claude", "c1") is None
        owner.kill()
    with store.own("claude", "c2"):
        store.sweep()
        assert len(list(store.home.glob("native-locks/*"))) == 1
    with store.own("claude", "c1"):
        assert store.own("claude", "c1") is None


@pytest.mark.parametrize(
    ("env", "folder"),
    [
        ({"SWITCHBOARD_HOME": "/s", "XDG_CONFIG_HOME": "/x"}, "/s"),
        ({"SWITCHBOARD_HOME": " ", "XDG_CONFIG_HOME": "/x"}, "/x/switchboard"),
        ({"XDG_CONFIG_HOME": "relative"}, "/h/.config/switchboard"),
    ],
)
def test_the_home_folder(env, folder):
    assert home_folder({"HOME": "/h", **env}) == Path(folder)
