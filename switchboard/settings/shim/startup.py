"""The lines in a shell's start-up files that put the shim's folder first on PATH."""

import os
import shlex
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

_BEGIN, _END = b"# >>> switchboard shim >>>", b"# <<< switchboard shim <<<"
_BOM = b"\xef\xbb\xbf"


def files_of(shell: str, env: Mapping[str, str]) -> list[Path]:
    """The files of an interactive shell and of a login, from which editors take their PATH."""
    home = _home(env)
    if shell == "fish":
        return [Path(env.get("XDG_CONFIG_HOME") or home / ".config", "fish", "config.fish")]
    if shell == "zsh":
        return [Path(env.get("ZDOTDIR") or home, name) for name in (".zshrc", ".zprofile")]
    if shell == "bash":  # it reads only the first of its login files, so a new one would hide the others
        logins = (home / name for name in (".bash_profile", ".bash_login"))
        return [home / ".bashrc", next(filter(Path.exists, logins), home / ".profile")]
    return [home / ".profile"]


def all_files(env: Mapping[str, str]) -> list[Path]:
    """Every file that `files_of` can have named."""
    usual = (".bashrc", ".bash_profile", ".bash_login", ".profile", ".zshrc", ".zprofile", ".config/fish/config.fish")
    return [*(_home(env) / name for name in usual), *files_of("zsh", env), *files_of("fish", env)]


def block(shell: str, folder: Path) -> bytes:
    return b"\n".join([_BEGIN, _path_line(shell, folder), _END, b""])


def has_block(content: bytes, folder: Path) -> bool:
    """Whether a marked line of this file puts the folder on PATH."""
    lines = _bare(content.removeprefix(_BOM).splitlines())
    ours = _path_lines([folder])
    return any(lines[number] in ours for group in _groups(lines) for number in group)


def without_blocks(content: bytes, folders: Collection[Path]) -> bytes:
    """Remove the lines that `block` gave for these folders. Every other line stays, also between the markers."""
    mark = _BOM if content.startswith(_BOM) else b""
    kept = content.removeprefix(mark).splitlines(keepends=True)
    lines, ours, removed = _bare(kept), _path_lines(folders), set[int]()
    for group in _groups(lines):
        markers = [number for number in group if lines[number] in (_BEGIN, _END)]
        if own := [number for number in group if lines[number] in ours]:
            removed.update([*markers, own[0]])
        elif not any(b"PATH" in lines[number] for number in group):  # else it is another home's, or was edited
            removed.update(markers)
    return mark + b"".join(line for number, line in enumerate(kept) if number not in removed)


def _groups(lines: list[bytes]) -> Iterator[range]:
    """The line numbers of each block. A marker that has lost its partner vouches only for the line next to it."""
    markers = [number for number, line in enumerate(lines) if line in (_BEGIN, _END)]
    while markers:
        first = markers.pop(0)
        if lines[first] == _END:
            yield range(first - 1 if first and lines[first - 1] != _END else first, first + 1)
        elif markers and lines[markers[0]] == _END:
            yield range(first, markers.pop(0) + 1)
        else:
            yield range(first, min(first + 2, *markers[:1], len(lines)))


def _bare(lines: list[bytes]) -> list[bytes]:
    """Strip the line ends, for comparing.

    An editor may change line ends. An indented line stays different, since it may be the whole body of an `if`.
    """
    return [line.rstrip() for line in lines]


def _path_lines(folders: Collection[Path]) -> set[bytes]:
    return {_path_line(shell, folder) for folder in folders for shell in ("sh", "fish")}


def _path_line(shell: str, folder: Path) -> bytes:
    if shell == "fish":
        quoted = str(folder).replace("\\", "\\\\").replace("'", "\\'")
        return os.fsencode(f"set -gx PATH '{quoted}' $PATH")
    return os.fsencode(f'export PATH={shlex.quote(str(folder))}:"$PATH"')


def _home(env: Mapping[str, str]) -> Path:
    return Path(env.get("HOME") or Path.home())
