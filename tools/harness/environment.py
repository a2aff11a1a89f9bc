"""The variables that a sandboxed process starts with. Almost nothing is inherited."""

import os
import shutil
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
CLI_BIN = REPOSITORY / "tools" / "clis" / "node_modules" / ".bin"

_SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin")
_OFFLINE = {
    "DISABLE_AUTOUPDATER": "1",
    "DISABLE_ERROR_REPORTING": "1",
    "DISABLE_INSTALLATION_CHECKS": "1",
    "CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL": "1",
}


def missing_programs() -> list[str]:
    """What the real-CLI tests need and lack. Only the pinned CLIs count."""
    missing = [name for name in ("claude", "codex") if not (CLI_BIN / name).exists()]
    return missing + [name for name in ("node", "tmux") if not shutil.which(name)]


def base_environment(*, home: Path, tmp: Path, stubs: Path, proxy: str) -> dict[str, str]:
    found = [Path(path).parent for name in ("node", "tmux") if (path := shutil.which(name))]
    folders = [stubs, CLI_BIN, Path(sys.executable).parent, *found, *_SYSTEM_PATH]
    proxies = {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy, "NO_PROXY": "127.0.0.1,localhost,::1"}
    return {
        "PATH": os.pathsep.join(dict.fromkeys(map(str, folders))),
        "HOME": str(home),
        "TMPDIR": str(tmp),
        "CLAUDE_CODE_TMPDIR": str(tmp),
        "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        "SHELL": "/bin/bash",
        "TERM": "xterm-256color",
        **_OFFLINE,
        **proxies,
        **{name.lower(): value for name, value in proxies.items()},
        **{name: value for name, value in os.environ.items() if name.startswith("COVERAGE_")},
    }
