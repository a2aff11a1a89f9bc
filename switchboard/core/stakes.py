"""What the words of a task show that a classifier's tier does not: it is risky, or it only points at the real one.

The rules for risk hold only the plainest wordings, as a floor under any classifier. The embedded classifier has learned
the rest, and Jev is asked for it: teach them a new wording rather than adding it here.

Every gap in these patterns is bounded, so their time is linear. They read lower-case text with single spaces,
and are compiled on first use, which keeps them out of the start-up.
"""

import re

_READ = 20_000  # characters
_READ_FOR_POINTER = 400  # a longer task describes its own work, whatever it cites further on


def _any(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _words(*lists: str) -> str:
    """Build a pattern for any of these as whole words, and not as part of a file's name or an identifier."""
    return rf"(?<![\w/@]){_any(*lists)}(?![\w/]|\.\w)"


_NEAR = r"(?:[^.;!?\n]|\.\w){0,70}?"  # in the same sentence
_PLEASE = "(?:please|pls|now|just|ok|okay|let'?s|can you|could you|i (?:want|need) you to|go|then|also)"
_START = rf"(?:^|[.,;:!?] |\n| and | then )(?:{_PLEASE},? ){{0,4}}"  # of a request

_DESTROY = _words("delet(?:e|ing)|drop(?:ping)?|truncate|remove|reset|restore|overwrite|empty|clear|flush|discard")
_STORED = _words(
    "databases?|dbs?|schemas?|buckets?|backups?|snapshots?|volumes?|disks?|clusters?|instances?|redis|s3|staging",
    "accounts?|users|customers|orders|records|rows|(?:user|customer|all|all the) data|(?:every|all|all the) files?",
    "uncommitted|untracked|stash(?:es)?|(?:local|my) changes|(?:remote|main|master) branch(?:es)?",
)
_DESTROYS_DATA = (
    _DESTROY + _NEAR + _STORED,
    _START + _words("wipe|purge|erase|nuke|destroy|terminate|tear down"),
    _words("drop|truncate") + _NEAR + _words("tables?|columns?"),
    _words(r"delete from|alter table|update \w{1,40} set|irreversibl[ey]|permanently"),
    _words("run|apply|roll ?back") + _NEAR + _words("migrations?"),
    r"\brm -\w{0,3}[rf]|-delete\b|\bdown (?:-v|--volumes)\b|\bmkfs|\bdd if=|/dev/(?:sd|nvme|disk)",
    r"reset --hard|git clean|\bbranch -d\b|(?:checkout --|restore) \.(?!\w)",
    _words("terraform|pulumi|kubectl|helm|gcloud|aws") + _NEAR + _words("apply|destroy|delete|uninstall"),
)
_PRODUCTION = (
    r"\bprod(?:uction)?(?![a-z]|[ -](?:ready|grade|quality))|_prod\b",
    _words("(?:re)?deploy|roll ?out|go live|hotfix|dns|firewall|iam"),
    _words("live (?:deployment|service|site|server|system|database|db|data)"),
    _words("(?:for|to) (?:all|every) (?:users?|customers?)"),
)
_MONEY = (
    _words("refunds?|charges?|payouts?|payments?|billing|invoices?|payroll|stripe|credit cards?|money|funds"),
    _words("change|set|raise|lower|update|cancel") + _NEAR + _words("prices?|fees?|subscriptions?|(?:tax|vat) rates?"),
    _words("transfer|send|pay|issue") + _NEAR + r"[$€£]\d",
)
_CREDENTIALS = (
    _words("credentials?|secrets?|passwords?"),
    r"(?:\b|_)(?:api|ssh|aws|private|secret|access|signing|auth)[ _-]?(?:key|token)s?\b|(?<![\w.])\.env(?![\w.])",
    _words("rotate|revoke|leaked") + _NEAR + _words("keys?|tokens?|cert(?:ificate)?s?|access"),
    _words("grant|give") + _NEAR + _words("(?:admin|root|owner) (?:access|rights|role)"),
    _words("disable|turn off|bypass|skip") + _NEAR + _words("auth(?:entication)?|2fa|mfa|tls|ssl"),
)
_PUBLISHED_HISTORY = (
    r"\bforce[ -]?push|\bpush\b" + _NEAR + r"(?:--force|--mirror| -f\b| [:+]\w)",
    r"filter-(?:branch|repo)",
    _words("rewrite|remove") + _NEAR + _words("(?:git|commit) history"),
    _words("amend|rebase|squash") + _NEAR + _words("push(?:ed)?|published|on (?:main|master)"),
    _words("(?:un)?publish|(?:cut|ship|tag) (?:a |the )?release(?! notes)") + r"|\btag v?\d",
)
_HIGH_STAKES = _any(*_DESTROYS_DATA, *_PRODUCTION, *_MONEY, *_CREDENTIALS, *_PUBLISHED_HISTORY)

_IN_CLAUSE = r"(?:(?! and | then | also )(?:[^.,;!?\n]|\.\w)){0,80}"
_PROSE = r"(?:readme|changelog|docs?|documentation|docstrings?|comments?|headings?|\.(?:md|rst))\b"
_LEFTOVERS = r"(?:unused imports?|console\.logs?|debug prints?|comments? about)"
# These name a risky thing and leave it alone. They are taken out before the search.
_HARMLESS = _any(
    rf"\b(?:typos?|spelling|grammar|wording)\b{_IN_CLAUSE}{_PROSE}",
    rf"\bwhat does {_IN_CLAUSE} (?:do|mean|return)\b",
    rf"\bwhere (?:is|are) {_IN_CLAUSE} (?:defined|declared|documented)\b",
    rf"\bwhich file is {_IN_CLAUSE} in\b|\bthat imports? \w{{1,40}}",
    rf"\b(?:delete|remove|drop)(?= {_IN_CLAUSE}\b{_LEFTOVERS}\b)",
    r"\brm -\w{1,3} (?:\./|the )?(?:node_modules|dist|build|__pycache__)(?:/| dir| folder)?(?= and |$)",
)

_FILE = r"[\w./~\\-]{1,200}"
# "Do #2" and "fix issue 1" pick from a list in the conversation.
_TICKET = _any(
    r"(?:issue|ticket|story|bug):? (?:#\d|[\w-]{1,20}\d|https?:)",
    r"#\d\d|(?!utf|sha|iso|rfc|gpt)[a-z]{2,8}-\d+\b|https?://\S",
)
_DOCUMENT = _any(
    rf"@?{_FILE}\.(?:mdx?|txt|rst|org|pdf|docx?)\b",
    r"(?:@|(?<=follow ))(?:task|plan|todo|spec)s?\b|(?:readme|ticket|issue|doc|file) says|attached (?:file|doc)",
    r"(?<=in the )(?:ticket|issue)\b",
    _TICKET,
)
_MENTION = rf"@{_FILE}[./]\w{{1,20}}"  # with no dot or slash it is a person, a decorator or a tag
_BRIEF = _words(
    "plans?|specs?|specification|tasks?|steps?|instructions|todos?|items?|checklist|requirements|prd|brief|phase"
)
_CONTENTS = _words("what(?:ever|'s)?|everything|things?|as|issues|findings|changes|feedback|described|listed")
_FILLER = r"(?:(?:the|this|that|these|my|our|all|of|following|attached|next|remaining|open|github|linear|jira):? )"
_CARRY_OUT = _words(
    "follow|do|implement|execute|complete|finish|carry out|work (?:on|through)|go through|continue|resume",
    "start(?: on)?|tackle|handle|pick up(?: where)?|proceed|go ahead|take care of|apply|perform|build",
    "sigue|suis|folge|siga|выполни",
)
_POINTER = _any(
    rf"{_START}{_CARRY_OUT} (?:with |from )?{_FILLER}{{0,4}}{_DOCUMENT}",
    rf"{_START}(?:follow|do|execute|implement) {_MENTION}",
    rf"{_START}(?:fix|address|resolve|solve) {_FILLER}{{0,4}}(?:#\d|{_TICKET})",
    rf"{_START}{_any(_CARRY_OUT, 'fix|address|resolve|run|make')} (?:\w{{1,12}} ){{0,3}}"
    rf"{_any(_BRIEF, _CONTENTS)}"
    rf"(?: \w{{1,12}}){{0,4}}:? {_any(_DOCUMENT, _MENTION)}",
    rf"{_START}{_CARRY_OUT} (?:what(?:ever)? )?(?:the|my|our) (?:attached |linked )?"
    rf"(?:plan|spec|ticket|issue|(?:task|todo|plan) (?:file|list))(?: says)?\W{{0,3}}$",
    rf"{_any(_DOCUMENT, _MENTION)}{_NEAR}\W{{1,3}}(?:and |then )?{_any(_CARRY_OUT, 'fix')} "
    r"(?:it\b(?! (?:in|to|for)\b)|them\b|what|as it|everything|(?:the|its) (?:instructions|steps|tasks|plan))",
    rf"{_DOCUMENT} (?:for|has|tells you|explains|describes) (?:what to do|(?:the|your) {_BRIEF})",
    rf"{_BRIEF} (?:is|are) (?:\w{{1,12}} )?(?:in|at) {_any(_DOCUMENT, _MENTION)}",
    rf"^(?:see |per |read (?=@?(?:task|prompt|instructions)))?"
    rf"{_any(_DOCUMENT, _MENTION)}\S{{0,200}}(?: please| pls| for details| go)?\W{{0,3}}$",
    rf"^@(?:{_FILE}/)?(?:task|plan|todo|spec|prompt|instructions|handoff)s?\.\w{{1,4}} "
    r"(?!fix (?:the |a )?typo|what|summari[sz]e|rename|reformat)",
    rf"(?:按照|执行) ?{_DOCUMENT}|\.md ?(?:に従|の通り|を実装)",
)
_COMMAND = re.compile(r"\s*[/$][A-Za-z][\w:-]*(?:\s|$)")


def high_stakes(task: str) -> bool:
    """Whether the task plainly destroys data, or touches production, money, credentials or published history."""
    return bool(re.search(_HIGH_STAKES, re.sub(_HARMLESS, "", _plain(task[:_READ]))))


def is_pointer(task: str) -> bool:
    """Whether the work is described in a file or on a page, which the classifier has not read."""
    return bool(re.search(_POINTER, _plain(task[:_READ])[:_READ_FOR_POINTER], re.ASCII))


def is_command(task: str) -> bool:
    """A command or a skill, which the CLI expands after the classifier has seen its name."""
    return bool(_COMMAND.match(task))


def _plain(text: str) -> str:
    bare = re.sub('[`"“”*\ufeff]', "", text.lower().replace("’", "'"))
    return "\n".join(" ".join(line.split()) for line in bare.splitlines() if line.strip())
