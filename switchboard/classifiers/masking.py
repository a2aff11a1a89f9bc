"""Masks secrets in a task before a hosted classifier sees it.

Every pattern runs in linear time: it starts at a word's edge or a fixed prefix, and never backtracks far.
"""

import re
from collections.abc import Callable

MASK = "[REDACTED]"

_KEY_LABEL = r"(?:[A-Z0-9]{1,12} ){0,3}PRIVATE KEY(?: BLOCK)?"
_KEY_BEGIN = re.compile(rf"-{{4,5}} ?BEGIN {_KEY_LABEL} ?-{{4,5}}|PuTTY-User-Key-File-\d:")
_KEY_END = re.compile(rf"-{{4,5}} ?END {_KEY_LABEL} ?-{{4,5}}|Private-MAC: ?[0-9a-f]*")
# What follows the first line of a key, however it is quoted, indented or escaped, starts with a long run of base64.
_KEY_MATERIAL = re.compile(r"[A-Za-z0-9+/=]{32}|\A(?:\s|\\[rn])*+[A-Za-z0-9+/=]++\Z")
_KEY_HEADERS_CHARS = 300

_TOKEN = re.compile(
    r"""(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%3D)|(?<=%20))(?:
      sk-(?:ant|proj|or|svcacct|admin)-[\w-]{8,}+
    | (?:[sr]k_(?:live|test)|whsec|gh[pousr]|github_pat|dckr_pat|do[por]_v1|shp(?:at|ss|ca|pa)|lin_api)_\w{10,}+
    | (?:glpat|gldt|glrt|xox[a-z]|xapp|GOCSPX)-[\w-]{10,}+
    | (?:hf|npm|gsk|vck|sbp|r8|ntn)_[A-Za-z0-9]{30,}+
    | (?:pypi-Ag|AGE-SECRET-KEY-1|sb_secret_|ATATT|sntry[su]_|hv[sb]\.|ya29\.)[\w.=-]{20,}+
    | (?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])
    | AIza[\w-]{30,}+
    | SG\.[\w-]{16,32}+\.[\w-]{16,}+
    | (?<![_-])eyJ[\w-]{8,}+\.[\w-]{2,}+(?:\.[\w-]*+){0,3}
    | (?<![_-])(?:sk|xai|pplx)[-_](?=[\w-]{0,64}[A-Za-z0-9]{20}|[a-z_-]{0,64}\d)[\w-]{16,}+
    | \d{8,10}:AA[\w-]{30,}+
    )""",
    re.VERBOSE | re.ASCII,
)
# Places where the value is a secret whatever it looks like.
_BY_POSITION = tuple(
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"""://[^\s:/@"']{0,128}+:(?!\d{1,5}(?:[/?#"',]|\s|\Z))(?P<value>[^\s/"']{1,256}(?=@)|[^\s@"']{1,128}+(?=@))""",
        r"://(?P<value>[\w-]{20,256}+)@",
        r"https://hooks\.slack\.com/\w{1,12}/(?P<value>[\w/]{16,}+)",
        r"https://discord(?:app)?\.com/api/webhooks/\d{1,24}/(?P<value>[\w-]{16,}+)",
        r"""(?i:authorization)["']?[:=,] ?["']?(?i:bearer|basic|token|apikey) (?P<value>[\w.~+/=-]{8,}+)""",
        r"\b(?i:bearer) (?P<value>(?=[A-Za-z_.-]{0,64}\d)[\w.~+/=-]{16,}+)",
        r"""\bcurl\b[^\n]{0,200}? (?:-u ?|--user[ =])["']?[^\s:"']{0,64}+:(?P<value>[^\s"']++)""",
        r"""\bmysql(?:dump|admin)?\b[^\n]{0,200}? -p["']?(?P<value>[^\s"']++)""",
        r"[?&](?i:key|sig|signature|x-amz-signature)=(?P<value>[\w%.~+/=-]{16,}+)",
        r"""(?i:\bcookie): (?P<value>[\w.-]{1,64}+=[^\n"']{16,}+)""",
        r"""(?i:identified by|with password) '(?P<value>[^'\n]{1,256}+)'""",
        # An environment file: the value runs to the next space, whatever it holds.
        r"""(?:PASS(?:WORD|WD|PHRASE)|_PASS|SECRET)=(?!os\.|process\.|settings\.|[\w.]{1,64}+[(\[])"""
        r"""(?P<value>[^\s"'`\\]{4,}+)""",
        r"<(?i:password|secret|token|api_?key)>(?P<value>[^<\s]{1,256}+)</",
    )
)
_NAME = (
    r"pass(?:word|wd|phrase)|(?<=[_.-])(?:pass|pwd)|(?<=;)pwd|secret|token|credentials?"
    r"|(?:api|access|secret|private|account|signing|encryption|master|license|auth|app|client)"
    r"[ _-]?key(?:[_-](?:base|data))?"
    r"|(?<=_)(?-i:KEY)|(?<=_)auth"
)
_ASSIGNMENT = re.compile(
    rf"""(?P<name>{_NAME})(?:\\?["'`]\]?)?
    (?P<sign>(?::\ ?(?:str|string|String|&str))?[ \t]{{0,16}}+(?:=>|:=|=(?!=)|:(?!:))[ \t]{{0,16}}+|\ is\ |\ )
    (?:\\?(?P<quote>["'`])(?P<quoted>(?:\\(?!["'`][,}}\s])[^\n]|(?!(?P=quote))[^\n\\])++)
      | (?P<bare>(?:[^\s"'`,;&]|&(?!\w{{1,64}}=))++))""",
    re.VERBOSE | re.IGNORECASE,
)
_PLACEHOLDER = re.compile(r"\$[A-Z_]+\d?|\$[a-z_]+|\$?[({<\[].*|[%#][({s].*|[*x.…]+|(?i:your)[\w-]*|[A-Z]+(?:_[A-Z]+)+")
_EXPRESSION = re.compile(r"[&*@!$]?[A-Za-z_][\w:?>-]*+(?:(?:\.[A-Za-z_][\w?!]*+)++[)\]}]*|(?:\.[\w?]++)*+[(\[<].*)")
_NOT_SECRET = re.compile(
    r"(?i:true|false|null|none|nil|undefined|include|omit|same-origin|required|string)|[~.]*/[a-z_./-]+"
)
_REREAD_CHARS = 100


def mask(text: str) -> str:
    text = _TOKEN.sub(MASK, _mask_private_keys(text))
    for pattern in _BY_POSITION:
        text = _replace(pattern, text, _positional_secret)
    return _replace(_ASSIGNMENT, text, _assigned_secret)


def _mask_private_keys(text: str) -> str:
    """A block without its last line, as in a task that was cut short, is masked up to the next blank line after it."""
    kept, *blocks = _KEY_BEGIN.split(text)
    parts = [kept]
    for begin, block in zip(_KEY_BEGIN.findall(text), blocks, strict=True):
        material = _KEY_MATERIAL.search(block[:_KEY_HEADERS_CHARS])
        end = _KEY_END.search(block)
        if end and (material or end.start() < _KEY_HEADERS_CHARS):
            parts += [MASK, block[end.end() :]]
        elif material:
            _, gap, rest = block[material.start() :].replace("\r\n", "\n").partition("\n\n")
            parts += [MASK, gap, rest]
        else:  # the marker alone, as in a parser's source or a question about it
            parts += [begin, block]
    return "".join(parts)


def _replace(pattern: re.Pattern[str], text: str, secret: Callable[[re.Match[str]], tuple[int, int] | None]) -> str:
    parts: list[str] = []
    copied = position = 0
    while match := pattern.search(text, position):
        if span := secret(match):
            parts += [text[copied : span[0]], MASK]
            copied = position = span[1]
        else:  # a harmless value may hold another assignment; reading all of a long one again would be quadratic
            position = max(match.start() + 1, match.end() - _REREAD_CHARS)
    return "".join([*parts, text[copied:]])


def _positional_secret(match: re.Match[str]) -> tuple[int, int] | None:
    return None if _PLACEHOLDER.fullmatch(match["value"]) else match.span("value")


def _assigned_secret(match: re.Match[str]) -> tuple[int, int] | None:
    """Code assigns variables, calls and types to these names all the time. Only a literal is a secret."""
    start = match.start("quoted" if match["quote"] else "bare")
    value = match["quoted"] or match["bare"].rstrip(".)}")
    name, sign = match["name"], match["sign"]
    if len(value) < 4 or _PLACEHOLDER.fullmatch(value) or _NOT_SECRET.fullmatch(value):
        return None
    password = name.lower().startswith(("pass", "pwd"))
    mixed = bool(re.search(r"\d", value) and re.search(r"[A-Za-z]", value))
    random = " " not in value and (mixed or value.isdigit()) and len(value) >= (6 if password else 12)
    if not match["quote"] and _EXPRESSION.fullmatch(value) and not re.search(r"(?:\d[A-Za-z]++){3}", value):
        secret = False
    elif sign in (" ", " is "):
        secret = random and mixed
    elif match["quote"]:
        strong = password or "secret" in name.lower() or name.lower().startswith("api")
        secret = (
            random
            or (strong and (" " not in value or "=" in sign or _is_phrase(value)))
            or bool(re.fullmatch(r"[A-Za-z+/=]{20,}", value))
        )
    else:
        secret = random or _is_setting(match, value, password)
    return (start, start + len(value)) if secret else None


def _is_setting(match: re.Match[str], value: str, password: bool) -> bool:
    """Whether a plain word is a value, as in an environment file, a flag or YAML, and not a variable or prose."""
    name, sign = match["name"], match["sign"]
    if name.lower() in value.lower() and value.isidentifier() and not name.isupper():
        return False
    if name.isupper() and sign in ("=", ": "):
        return name != "KEY" or len(value) >= 16
    after = match.string[match.end() : match.end() + 1]
    ends = after in ("", "\n", "\r") and not match["bare"].endswith(")")
    if sign == "=":
        return (password or name.lower() == "secret" or len(value) >= 16) and after != "," and value == match["bare"]
    return sign == ": " and ends and (password or len(value) >= 20) and not re.fullmatch(r"(?:[A-Z][a-z]+)+", value)


def _is_phrase(value: str) -> bool:
    """A passphrase, as opposed to a form's label or error message."""
    return value.islower() and not re.search(r"pass|secret|key|required|must|invalid", value)
