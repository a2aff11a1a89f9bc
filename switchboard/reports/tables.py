"""Lays out long tables. rich takes a millisecond a row, and folds the ids and amounts that users copy."""

from collections.abc import Container, Sequence


def aligned(rows: Sequence[Sequence[str]], right: Container[int] = ()) -> list[str]:
    """Pad rows into lines of equal width. `right` holds the numbers of the columns that are aligned right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(number: int, cell: str) -> str:
        gap = " " * (widths[number] - _width(cell))
        return gap + cell if number in right else cell + gap

    return ["  ".join(padded(number, cell) for number, cell in enumerate(row)) for row in rows]


def cut(line: str, width: int) -> str:
    """Shorten a line to `width` columns of a terminal."""
    if _width(line) <= width:
        return line
    line = line[: width - 1]
    while _width(line) >= width:
        line = line[:-1]
    return line + "…"


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
