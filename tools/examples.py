"""Runs the `console` blocks in docs/ and writes their real output: `python -m tools.examples`.

Each line that begins with `$ ` is run by bash, as a new user who has both CLIs and an API key for each.
"""

import re

from tools.harness import REPOSITORY, Sandbox

_BLOCK = re.compile(r"(?<=^```console\n).*?(?=^```$)", re.DOTALL | re.MULTILINE)
_CHANGES_EACH_RUN = re.compile(r'\d+ ms|"requestId": ?"\w+"|conversation [\da-f-]{36}')


def _as_it_runs(block: str, sandbox: Sandbox) -> str:
    """Run a block's commands. If only a time or an id would change, the block stays as it is."""
    fresh = ""
    for command in re.findall(r"^\$ (.*)", block, re.MULTILINE):
        output = sandbox.execute(["bash", "-c", f"exec 2>&1; {command}"]).stdout
        fresh += f"$ {command}\n{output}"
    is_same = _CHANGES_EACH_RUN.sub("", fresh) == _CHANGES_EACH_RUN.sub("", block)
    return block if is_same else fresh


def pages(sandbox: Sandbox) -> dict[str, str]:
    """Give the text of each page that has examples, by its path in the repository, with today's output."""
    sandbox.use_jev(False)
    (sandbox.project / "cassettes").symlink_to(REPOSITORY / "cassettes")
    texts = {f"docs/{path.name}": path.read_text() for path in sorted(REPOSITORY.glob("docs/*.md"))}
    return {
        name: _BLOCK.sub(lambda block: _as_it_runs(block[0], sandbox), text)
        for name, text in texts.items()
        if _BLOCK.search(text)
    }


if __name__ == "__main__":
    with Sandbox() as scratch:
        for name, text in pages(scratch).items():
            (REPOSITORY / name).write_text(text)
