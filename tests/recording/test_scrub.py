"""`switchboard cassette scrub` on the library's sessions."""

import re
from dataclasses import replace

import pytest

from switchboard.agents.claude import scrub
from tools.library import FOLDER

pytestmark = pytest.mark.block_network

# Those in which routing reads content, sizes or a provider's words.
CLAUDE = """background-agent classifier-bad-effort-answer classifier-long-task classifier-malformed command
command-model model-overrides compaction-manual cut-stream effort-choice fork fork-of-twins hooks-only image-pasted
prompt-hook-missing refused-model shell-command too-large-for-haiku"""
CODEX = "compaction-automatic follow-up goal image-only plan-mode-effort refused-model review skill subscription"
TYPED = re.compile(r"@tier|Find the race|Fix the typo|consensus|LRU cache|Scripted|hunt|echo |pixel|Go on")


@pytest.mark.parametrize("name", [*(f"claude-{n}" for n in CLAUDE.split()), *(f"codex-{n}" for n in CODEX.split())])
def test_a_scrubbed_session_has_no_words_and_the_same_decisions(switchboard, tmp_path, name):
    source, target = FOLDER / f"{name}.yaml", tmp_path / "scrubbed.yaml"
    result = switchboard("cassette", "scrub", source, "-o", target)
    assert (result.code, result.out) == (0, f"Scrubbed {target}. It replays to the same decisions.\n")
    assert (bool(TYPED.search(source.read_text())), TYPED.findall(target.read_text())) == (True, [])


def test_the_file_behind_a_link_is_scrubbed_in_place_and_may_be_scrubbed_again(switchboard, edited, tmp_path):
    path, link = edited("claude-fork"), tmp_path / "link.yaml"
    link.symlink_to(path)
    assert [switchboard("cassette", "scrub", link).code for _ in range(2)] == [0, 0]
    assert (link.is_symlink(), TYPED.findall(path.read_text()), len([*tmp_path.iterdir()])) == (True, [], 2)
    result = switchboard("replay", path)
    assert (result.code, ", scrubbed (" in result.out) == (0, True)


def test_a_difference_survives_scrubbing(switchboard, edited):
    path = edited(
        "codex-first-turn", lambda exchanges: exchanges.cli[0]["response"]["notes"]["outcome"].update(effort="max")
    )
    assert (switchboard("cassette", "scrub", path).code, switchboard("replay", path).code) == (0, 1)


def test_scrubbing_that_changes_a_decision_says_so(switchboard, edited, monkeypatch):
    monkeypatch.setattr(scrub, "DIALECT", replace(scrub.DIALECT, markers=re.compile("no marker")))
    result = switchboard("cassette", "scrub", edited("claude-background-agent"))
    assert (result.code, "now replay differently" in result.out) == (1, True)


def test_a_target_that_cannot_be_written_is_named(switchboard, tmp_path):
    for target, said in ((tmp_path, "not a regular file"), (tmp_path / "no" / "c.yaml", "Cannot write")):
        result = switchboard("cassette", "scrub", FOLDER / "claude-first-turn.yaml", "-o", target)
        assert (result.code, said in result.err) == (2, True)
