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
    | (?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?![A-Za-z0-9])
    | A3-[A-Z0-9]{6}(?:-[A-Z0-9]{5,11}+){4,5}
    | pat[A-Za-z0-9]{14}\.[0-9a-f]{64}
    | [\w~.]{3}\dQ~[\w~.-]{31,}+
    | (?:pscale_(?:pw|tkn|oauth)|api_org|duffel_(?:test|live)|tfp)_[\w.=-]{30,}+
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
        r"""(?i:\b(?:sshpass -p|redis-cli\b[^\n]{0,200}? -a|docker login\b[^\n]{0,200}? -p)) ?["']?"""
        r"""(?P<value>[^\s"']++)""",
        r"\blogin \S{1,64}+\s{1,16}+password (?P<value>\S++)",  # .netrc
    )
)
_WORD = (
    r"pass(?:word|wd|phrase)|(?<=[_.-])(?:pass|pwd?)(?![a-z])|(?<=;)pwd|\b(?-i:PASS(?=[_=]))|(?-i:(?<=[a-z])P(?:ass|wd))"
    r"(?![a-z])|secret|token(?!iz)|credential|(?<![a-z])creds"
    r"|(?:api|access|secret|private|account|signing|encryption|master|license|auth|app|client)[ _-]?key"
    r"|(?-i:(?<=_)KEY|\bKEY(?=_))(?![a-z])|(?<=_)auth(?![a-z])"
)
# The telling word may stand anywhere in a name: DB_PASSWORD_PROD, secretForCi, apiKeys[0].
_NAME = (
    rf"(?P<word>{_WORD})s?(?P<rest>(?:[_-]\w|\.(?=[a-z]{{1,16}}+\ ?[=:])|(?-i:[A-Z0-9]))[\w-]{{0,48}}+|\[\d{{1,3}}\])?"
)
# A name that ends in one of these holds a fact about a secret.
_ABOUT = re.compile(
    r"(?i:count|length|len|size|limit|min|max|ttl|timeout|expir[a-z]*|seconds|minutes|days|[_-]at|file|path|dir|url|uri"
    r"|endpoint|name|ref|type|field|header|label|error|message|policy|pattern|regex|enabled|required|usage|budget)s?\Z"
)
_QUOTE = r"""(?:\\?["'`])"""
_VALUE = rf"""(?:(?P<quote>{_QUOTE})(?P<quoted>(?:(?!(?P=quote))(?:\\.|[^\n\\]))++)
    | (?P<bare>[^\s"'`<|>{{\\][^\s,<}}\\]*+))"""
_GAP = r"""(?:[\s,;"'`]|\\["'nr]|\#[^\n]{0,200}+){1,80}+"""
_OTHER_FIELD = rf"""(?:\w{{1,24}}+{_QUOTE}?\ ?[:=]\ ?(?:"[^"\n]{{0,200}}+"|\w{{1,24}}+){_GAP})"""
_NAME_FIELD = rf"""(?:name|key){_QUOTE}?\ ?[:=>\ ]\ ?{_QUOTE}?[\w./:-]{{0,64}}?{_NAME}[\w./-]{{0,64}}+"""
_VALUE_FIELD = rf"""(?:--|<|parameter)?(?:value|default|secret-string){_QUOTE}?
    \ {{0,16}}[:=>\ ]\ {{0,16}}(?:[|>][+-]?\s{{1,80}}+)?"""
# A name and its value that stand apart.
_APART = tuple(
    re.compile(pattern, re.VERBOSE | re.IGNORECASE)
    for pattern in (
        # Two fields, in either order: Kubernetes, ECS, CloudFormation, XML settings, command-line options.
        rf"{_NAME_FIELD}(?:</\w{{1,16}}>\s{{0,80}}+|{_GAP}){_OTHER_FIELD}{{0,3}}?{_VALUE_FIELD}{_VALUE}",
        rf"(?:[{{-]|<\w{{1,16}}\ )\s{{0,80}}+{_QUOTE}?{_VALUE_FIELD}{_VALUE}{_GAP}{_NAME_FIELD}",
        # A block under the name: Terraform's variables, Helm's values, a YAML block scalar.
        rf"{_NAME}{_QUOTE}?(?::|:?\ ?\{{){_GAP}{_OTHER_FIELD}{{0,3}}?{_VALUE_FIELD}{_VALUE}",
        rf"{_NAME}:\ [|>][+-]?\s{{1,80}}+{_VALUE}",
        rf"<[\w:.-]{{0,64}}?{_NAME}>(?:<!\[CDATA\[)?{_VALUE}(?=</)",
        # An environment file: the value runs to the next space, whatever it holds.
        r"""(?-i:(?P<word>PASS(?:WORD|WD|PHRASE)|_PASS|SECRET)(?P<rest>[A-Z0-9_]{0,48}+))="""
        r"""(?!os\.|process\.|settings\.|[\w.]{1,64}+[(\[])(?P<quote>)(?P<bare>[^\s"'`\\]++)""",
        # Two arguments, two cells of a row, or a Dockerfile's line.
        rf"\({_QUOTE}[\w.-]{{0,64}}?{_NAME}{_QUOTE},\ ?(?={_QUOTE}){_VALUE}",
        rf"(?m:^)(?:\|\ ?)?`?(?-i:[A-Z_]{{0,64}}?(?=[A-Z])){_NAME}`?(?:,|\t|\ {{0,40}}\|\ ?){_VALUE}",
        rf"\b(?:(?-i:ENV)|setenv|set\ -g?x)\ \w{{0,64}}?{_NAME}\ {_VALUE}",
    )
)
# Every value of a Kubernetes Secret is one, whatever its name.
_SECRET_DATA = re.compile(r"(?m)^( {0,16})(?:data|stringData):\r?\n(?:\1 [^\n]*+\n?)++")
_DATA_VALUE = re.compile(r"(?m)^ ++[\w.-]++: (?P<value>[^\s|>][^\r\n]*+)")
_LONG_RUN = re.compile(r"(?<![\w+-])[\w+-]{20,}+={0,2}", re.ASCII)
_RUN_OF_ONE_KIND = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\d+")
# Commits, digests, UUIDs, and the ids that providers give to calls and messages.
_IDENTIFIER = re.compile(
    r"[0-9a-f]{40}|[0-9a-f]{64}|(?:[\w-]*[_-])?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?:\w*toolu|msg|req|call|resp)_\w+"
)
_ASSIGNMENT = re.compile(
    rf"""{_NAME}(?:\\?["'`]\]?)?
    (?P<sign>(?::\ ?(?:str|string|String|&str))?[ \t]{{0,16}}+(?:=>|[:?]=|=(?!=)|:(?!:))[ \t]{{0,16}}+|\ is\ |\ )
    (?:\\?(?P<quote>["'`])(?P<quoted>(?:\\(?!["'`][,}}\s])[^\n]|(?!(?P=quote))[^\n\\])++)
      | (?P<bare>(?:[^\s"'`,;&]|&(?!\w{{1,64}}=))++))""",
    re.VERBOSE | re.IGNORECASE,
)
_PLACEHOLDER = re.compile(r"\$[A-Z_]+\d?|\$[a-z_]+|\$?[({<\[].*|[%#][({s].*|[*x.…]+|(?i:your)[\w-]*|[A-Z]+(?:_[A-Z]+)+")
_EXPRESSION = re.compile(r"[&*@!$]?[A-Za-z_][\w:?>-]*+(?:(?:\.[A-Za-z_][\w?!]*+)++[)\]}]*|(?:\.[\w?]++)*+[(\[<].*)")
_NOT_SECRET = re.compile(
    r"(?i:true|false|null|none|nil|undefined|include|omit|same-origin|required|string)|[~.]*/[a-z_./-]+"
)
_ANY_WORD = re.compile(_WORD, re.IGNORECASE)
_REREAD_CHARS = 100


def mask(text: str, *, unnamed: bool = True) -> str:
    """Mask the secrets in a text. With `unnamed`, whatever looks like a random key goes too."""
    text = _TOKEN.sub(MASK, _mask_private_keys(text))
    for pattern in _BY_POSITION:
        text = _replace(pattern, text, _positional_secret)
    if _ANY_WORD.search(text):
        for pattern in _APART:
            text = _replace(pattern, text, _paired_secret)
        if re.search(r"kind: [\"']?Secret\b", text):
            text = _SECRET_DATA.sub(lambda block: _replace(_DATA_VALUE, block[0], _positional_secret), text)
        text = _replace(_ASSIGNMENT, text, _assigned_secret)
    return _LONG_RUN.sub(lambda run: MASK if _looks_random(run[0]) else run[0], text) if unnamed else text


def _looks_random(run: str) -> bool:
    """Whether a run of characters looks like a random key.

    Words keep to one kind of character for several letters. A key changes kind every two or three.
    """
    if _IDENTIFIER.fullmatch(run):
        return False
    return any(
        len(part) >= 16 and len(part) < 3.2 * len(_RUN_OF_ONE_KIND.findall(part))
        for part in (*re.split("[_-]", run), run * (not run.islower() and not run.isupper()))
    )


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


def _paired_secret(match: re.Match[str]) -> tuple[int, int] | None:
    group = "quoted" if match["quote"] else "bare"
    return None if _is_harmless(match, match[group]) else match.span(group)


def _is_harmless(match: re.Match[str], value: str) -> bool:
    counted = value.isdigit() and match["word"].lower() == "token" and len(value) < 10
    about = _ABOUT.search(match["rest"] or "")
    return bool(len(value) < 4 or counted or about or _PLACEHOLDER.fullmatch(value) or _NOT_SECRET.fullmatch(value))


def _assigned_secret(match: re.Match[str]) -> tuple[int, int] | None:
    """Find the secret in an assignment, if it holds one.

    Code assigns variables, calls and types to these names all the time. Only a literal is a secret.
    """
    start = match.start("quoted" if match["quote"] else "bare")
    value = match["quoted"] or match["bare"].rstrip(".)}")
    name, sign = match["word"], match["sign"]
    if _is_harmless(match, value):
        return None
    password = name.lower().startswith(("pass", "pw"))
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
    name, sign = match["word"], match["sign"]
    if name.lower() in value.lower() and value.isidentifier() and not name.isupper():
        return False
    if name.isupper() and sign.strip() in ("=", ":", "?=", ":="):
        return name != "KEY" or len(value) >= 16
    after = match.string[match.end() : match.end() + 1]
    ends = after in ("", "\n", "\r") and not match["bare"].endswith(")")
    if sign == "=":
        return (password or name.lower() == "secret" or len(value) >= 16) and after != "," and value == match["bare"]
    return sign == ": " and ends and (password or len(value) >= 20) and not re.fullmatch(r"(?:[A-Z][a-z]+)+", value)


def _is_phrase(value: str) -> bool:
    """A passphrase, as opposed to a form's label or error message."""
    return value.islower() and not re.search(r"pass|secret|key|required|must|invalid", value)
