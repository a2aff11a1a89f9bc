"""Draws docs/images/demo.svg from what `switchboard demo` prints in a terminal: `python -m tools.demo_picture`."""

import io
import os
import pty
import re
from contextlib import suppress

from rich.console import CONSOLE_SVG_FORMAT, Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from tools.harness import REPOSITORY, Sandbox

PICTURE = REPOSITORY / "docs" / "images" / "demo.svg"
COLUMNS = 80
_COLOURS = ["21262d", "ff7b72", "7ee787", "e3b341", "79c0ff", "d2a8ff", "56d4dd", "e6edf3"]
# rich's own template fetches a font, which an image in a README may not do.
_TEMPLATE = re.sub(r"@font-face \{\{.*?\}\}\s*", "", CONSOLE_SVG_FORMAT, flags=re.DOTALL).replace(
    "Fira Code, monospace", "ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace"
)


def demo_output() -> str:
    """With its colours, as a new user with the default policy sees it."""
    screen, terminal = pty.openpty()
    printed = b""
    with Sandbox(jev=False, login="none") as sandbox:
        process = sandbox.popen("demo", stdout=terminal, env={"COLUMNS": str(COLUMNS)})
        os.close(terminal)
        with suppress(OSError):  # which is how Linux ends a terminal's output
            while chunk := os.read(screen, 4096):
                printed += chunk
        os.close(screen)
        if process.wait():
            raise SystemExit(process.communicate()[1])
    return printed.decode().replace("\r\n", "\n").rstrip("\n")


def draw(output: str) -> str:
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    console.print(Text.assemble(("$ ", "green"), ("switchboard demo", "bold")), Text.from_ansi(output), sep="\n")
    colours = [tuple(bytes.fromhex(colour)) for colour in _COLOURS]
    theme = TerminalTheme((13, 17, 23), colours[-1], colours)
    return console.export_svg(title="", theme=theme, code_format=_TEMPLATE, unique_id="demo")


if __name__ == "__main__":
    PICTURE.parent.mkdir(exist_ok=True)
    PICTURE.write_text(draw(demo_output()), "utf-8")
    print(f"Wrote {PICTURE.relative_to(REPOSITORY)}")
