"""Numbers in words, for reports."""


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def compact(count: int | None) -> str:
    """Such as 9,500, 12.3k or 4.5M. A dash is a count that nobody reported."""
    if count is None:
        return "-"
    for size, least, suffix in ((1e9, 999_950_000, "B"), (1e6, 999_950, "M"), (1e3, 10_000, "k")):
        if count >= least:
            return f"{count / size:,.1f}{suffix}"
    return f"{count:,}"


def milliseconds(value: float | None) -> str:
    return "-" if value is None else f"{value:,g} ms"
