"""A folder outside the checkout for the tools that are no part of CI, and for the packages that only they need."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def default_folder(tool: str) -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "switchboard-tools", tool)


def environment(folder: Path, project: Path, *packages: str) -> dict[str, str]:
    """Install `packages` into `folder`, and give an environment that has them and none of the caller's settings."""
    site, home = folder / "-".join(packages), folder / "home"
    home.mkdir(parents=True, exist_ok=True)
    if not site.exists():
        installer = ["uv", "pip"] if shutil.which("uv") else [sys.executable, "-m", "pip"]
        python = ["--python", sys.executable] if installer[0] == "uv" else []
        partial = folder / "installing"
        subprocess.run(
            [*installer, "install", *python, "--quiet", "--no-deps", "--target", partial, *packages], check=True
        )
        partial.rename(site)
    path = os.pathsep.join([str(project), str(site)])
    return {"PATH": os.defpath, "HOME": str(home), "PYTHONPATH": path, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
