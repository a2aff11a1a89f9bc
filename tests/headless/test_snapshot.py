"""A large workspace is listed by two processes."""

import os

import pytest

from switchboard.headless import snapshot


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr(snapshot, "SHARE_AT", 2)
    for name in "abcd":
        (tmp_path / name / "private").mkdir(parents=True)
        (tmp_path / name / "fileé").touch()
    return tmp_path


def test_two_processes_see_what_one_does(root, monkeypatch):
    def refuse():
        raise BlockingIOError

    skipped = [root / name / "private" for name in "abcd"]
    shared = snapshot.take(root, skipped)
    monkeypatch.setattr(os, "fork", refuse)
    assert shared == snapshot.take(root, skipped)
    assert {folder: list(marks) for folder, marks in shared.items() if folder} == {f"{n}/": ["fileé"] for n in "abcd"}


@pytest.mark.parametrize("name", "abcd")
def test_an_error_in_either_half_is_raised(root, monkeypatch, name):
    def listing(folder, real=snapshot._list):
        if folder.endswith(f"/{name}/"):
            raise PermissionError
        return real(folder)

    monkeypatch.setattr(snapshot, "_list", listing)
    monkeypatch.setattr(os, "kill", lambda *_: None)  # which would tear the child's coverage file
    with pytest.raises(PermissionError):
        snapshot.take(root)
