"""What the words of a task show that a classifier's tier does not: it is risky, or it only points at the real one."""

import re

_DESTROYS = (
    r"delete|drop|truncate|wipe|purge|destroy|erase|nuke|remove|reset|overwrite|tear down|terminate|decommission"
)
_DATA = (
    r"databases?|db|(?:db|database|sql|\w+_\w+|users?|orders?) tables?|buckets?|backups?|snapshots?|volumes?|clusters?"
    r"|namespaces?|accounts?|(?:customer|user|all) (?:data|records|rows)|remote branch(?:es)?"
)
_HIGH_STAKES = re.compile(
    "|".join(
        (
            rf"\b(?:{_DESTROYS})\b[^.\n]{{0,60}}\b(?:{_DATA})\b",
            r"\b(?:drop|truncate) table\b|\bdelete from\b|\brm -\w*r|\bterraform (?:apply|destroy)|\bkubectl delete",
            r"\bprod(?:uction)?\b|\bdeploy\b|\blive (?:site|server|system|database)",
            r"\b(?:refund|charge|payout|payment|billing|invoice)s?\b",
            r"\b(?:credentials?|secrets?|passwords?|(?:api|ssh|private|access|signing)[ _-]?(?:key|token)s?)\b",
            r"\bforce[ -]push|\bpush\b[^.\n]{0,30}(?:--force|-f\b)|reset --hard|filter-(?:branch|repo)|git clean",
            r"\brewrite\b[^.\n]{0,30}\bhistory\b|\b(?:npm|cargo|twine) (?:publish|upload)",
            r"\bpublish\b[^.\n]{0,30}\bpackage",
        )
    ),
    re.IGNORECASE,
)
_DOCUMENT = r"(?:@[\w./~-]*\w[./]\w+|[\w./~-]+\.(?:md|txt|rst)\b|https?://\S+|(?:issue|ticket) #?[\w-]*\d)"
_POINTER = re.compile(
    rf"\s*(?:please )?(?:(?:follow|do|implement|execute|complete|carry out|work on|continue|address|resolve|fix|see"
    rf"|read and \w+)(?: (?:the|what|is|it|says|in|from|on|at|per|steps?|tasks?|plan|instructions|spec|described))* )?"
    rf"{_DOCUMENT}",
    re.IGNORECASE,
)
_COMMAND = re.compile(r"\s*[/$][A-Za-z][\w:-]*(?:\s|$)")
_READ = 20_000  # characters


def high_stakes(task: str) -> bool:
    """It cannot be undone, or it touches production, money, credentials or published history."""
    return bool(_HIGH_STAKES.search(task, 0, _READ))


def is_pointer(task: str) -> bool:
    """The work is described in a file or on a page, which the classifier has not read."""
    return bool(_POINTER.match(task, 0, _READ))


def is_command(task: str) -> bool:
    """A command or a skill, which the CLI expands after the classifier has seen its name."""
    return bool(_COMMAND.match(task))
