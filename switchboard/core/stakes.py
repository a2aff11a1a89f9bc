"""What the words of a task show that a classifier's tier does not: it is risky, or it only points at the real one.

Every gap in these patterns is bounded, so their time is linear. They read lower-case text with single spaces,
and are compiled on first use, which keeps them out of the start-up.
"""

import re

_READ = 20_000  # characters
_READ_FOR_POINTER = 400  # a longer task describes its own work, whatever it cites further on


def _any(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _words(*lists: str) -> str:
    """Any of these, as whole words and not as part of a file's name or an identifier."""
    return rf"(?<![\w/@]){_any(*lists)}(?![\w/]|\.\w)"


_NEAR = r"(?:[^.;!?\n]|\.\w){0,70}?"  # in the same sentence
# of a request
_PLEASE = "(?:please|pls|now|just|ok|okay|let'?s|can you|could you|i (?:want|need) you to|go|then|also)"
_START = rf"(?:^|[.,;:!?] |\n| and | then )(?:{_PLEASE},? ){{0,4}}"  # of a request
_DESTROY = _words(
    "delet(?:e|ing)|drop(?:ping)?|truncate|wipe|purge|destroy|erase|nuke|remove|reset|overwrite|empty|clear",
    "flush|prune|tear down|terminate|decommission|shut down|get rid of|blow away|throw away|discard",
    "clean (?:up|out)|recreate",
)
_STORED = _words(
    "databases?|dbs?|schemas?|buckets?|backups?|snapshots?|volumes?|disks?|partitions?|clusters?|namespaces?",
    "instances?|vms?|droplets?|stacks?|queues?|topics?|collections?|tenants?|accounts?|users|customers|orders|records",
    "uploads|postgres(?:ql)?|mysql|mongo(?:db)?|redis|dynamodb|s3|rds|ec2|staging|everything (?:in|under|from)",
    r"(?:sql|\w{1,30}_\w{1,30}|users?|orders?|sessions?|events?|logs?|old|legacy|all|all the|every) tables?",
    r"(?:customer|user|all|all the|every|old|duplicate)(?: \w{1,20})? (?:data|rows?|files?|logs|emails|messages)",
    "(?:remote|merged|stale|all|other) (?:branch(?:es)?|tags?)|on (?:the )?(?:remote|origin)|from origin",
    r"(?:personal|customer'?s?|user'?s?|their) data|(?:main|master|release) branch|\.git|trash|downloads|photos|pods?",
    "releases?|terraform state|from the (?:org|organi[sz]ation|team|workspace)|domains?",
    "uncommitted|untracked|unstaged|stash(?:es)?|(?:local|my) changes|(?:data|home) (?:folder|directory)",
    "(?<!in )(?<!from )(?<!across )(?:the|this|our)(?: github)? repo(?:sitory)?(?= on | and |[.!]?$)",
)
_CODE = (
    r"\b(?:line|comment|import|function|method|class|variable|const|param|arg|test|unused|dead|duplicate|extra|empty|blank"
    r"|trailing|print|log|todo|word|sentence|paragraph|section|button|prop|field|flag|option|support|code|helper|type)"
    r"|\w[._]\w|\b(?:it|this|that|them|these|those)\W{0,3}$"
)
_CANNOT_BE_UNDONE = (
    # What is deleted is at risk unless it is plainly a part of the code.
    rf"{_START}(?:delete|drop) (?!{_NEAR}(?:{_CODE}))",
    _words("reseed|migrate (?:reset|fresh)|migrate:(?:reset|fresh)|uninstall the helm"),
    "format /dev/",
    _words("close|cancel") + r" (?:the|my|our) (?:\w{1,12} )?accounts?\b",
    _words("rename|alter") + _NEAR + _words("(?:customers|users|orders|accounts|database|db|sql) tables?"),
    # Nobody asks for an edit to code in these words, so whatever follows them is at risk.
    _START
    + _words("wipe|purge|erase|nuke|destroy|terminate|decommission|tear down|shut down|revoke|deactivate|ban|expire"),
    _START + _words("roll ?back|reimage|factory reset|deprovision|offboard|anonymi[sz]e|reboot|ship"),
    _words("cancel|close|kill|disable|suspend|archive|lock|update|mark|merge|reset")
    + r" (?:all|every)(?: \w{1,20}){0,2} "
    + _words("orders?|issues?|prs|jobs?|accounts?|users?|customers?|rows?|records?|bookings?|tickets?"),
    _words("rename|move|transfer|migrate|resize") + _NEAR + _words("buckets?|databases?|clusters?|domain to|ownership"),
    _words(r"take (?:\w{1,20} ){0,3}(?:offline|down)"),
    _words("format") + _NEAR + _words("drive|disk|partition|sd card|usb"),
    _DESTROY + _NEAR + _STORED,
    _words("drop|truncate") + _NEAR + _words("tables?|columns?"),
    _words(r"delete from|alter table|update \w{1,40} set|flush(?:all|db)|dropdb|mkfs|shred|dd if|db:(?:drop|reset)"),
    r"\brm -\w{0,3}[rf]|\bs3 (?:rm|rb)\b| -delete\b|--delete\b|\bdown (?:-v|--volumes)\b|\b(?:system|volume) prune",
    r"\b(?:terraform|tofu|pulumi|cdk|kubectl|helm|gcloud|aws|az|gh)\b"
    + _NEAR
    + r"\b(?:apply|destroy|delete|drain|terminate|uninstall|upgrade)\b",
    _words("run|apply|roll ?back|revert|execute") + _NEAR + _words("migrations?|backfill"),
    _words("restore") + _NEAR + _words("backups?|snapshots?|dump"),
    _words("send|e-?mail|notify|text|message") + _NEAR + _words("customers|subscribers|(?:all|every)(?: \\w+)? users?"),
    _words("irreversibl[ey]|permanently|(?:can'?t|cannot) be undone|no backups?|newsletter to|mailing list"),
    "删库|清空|(?:删除|削除).{0,12}(?:数据|表|データ|テーブル)|(?:データベース|テーブル).{0,8}削除",
    r"\b(?:borra|elimina|supprime|lösche|apag|exclu|удали)\w{0,3}"
    + _NEAR
    + r"\b(?:bases? de d|datenbank|tabel|tabla|баз|таблиц)",
)
_PRODUCTION = (
    r"\bprod(?:uction)?(?![a-z]|[ -](?:ready|grade|quality))|_prod\b",
    r"produ(?:ktion|cción|ção)|\bпрод(?:е|акш|\b)|生产|线上|本番",
    _words("(?:re)?deploy|roll ?out|go live|hotfix|dns|nameservers?|firewall|security groups?|iam|mainnet"),
    _words("load balancer|(?:for|to) (?:all|every|100% of) (?:users?|customers?)|scale (?:\\w{1,20} ){0,4}to zero"),
    _words(
        "live (?:deployment|service|site|server|system|database|db|data|app|cluster|environment|traffic|keys?|mode)",
        "live (?:users|customers)",
    ),
)
_MONEY = (
    _words("refunds?|charges?|payouts?|payments?|billing|invoices?|payroll|stripe|paypal|wallets?|credit cards?"),
    _words("(?:tax|vat|interest|exchange|commission) rates?|(?:account|customer'?s?|user'?s?) balances?"),
    _words("change|set|raise|lower|update|increase|reduce|bump|double|apply|cancel")
    + _NEAR
    + _words("prices?|pricing|fees?|discounts?|coupons?|subscriptions?"),
    _words("transfer|send|wire|pay|withdraw|credit|buy|sell")
    + _NEAR
    + _any(r"[$€£]\d", _words("usd[ct]?|eur|btc|eth|dollars|euros|shares")),
    _words("money|funds|bank accounts?|iban|(?:issue|give|grant) (?:\\S{1,12} ){0,3}credits?"),
    "退款|支付|返金|決済|reembols|rembours",
)
_CREDENTIALS = (
    _words("credentials?|creds|secrets?|passwords?|passphrases?|contraseñas?|passwort|mot de passe|senha|пароль"),
    r"\b(?:api|ssh|gpg|aws|private|access|signing|encryption|deploy|auth|bearer|github|npm)[ _-]?(?:key|token)s?\b",
    r"\w_(?:secret|password|(?:api|access|secret|private)_key)\b|\bauthorized_keys|\bid_(?:rsa|ed25519)|密码|密钥|パスワード",
    r"\b(?:stripe|aws|github|gh|npm|slack)_\w{0,20}(?:key|token)\b",
    r"(?<![\w.])\.env(?![\w.])|\.pem\b|\b(?:tls|ssl) cert|\b(?:ssh|sudo|root) access|\b(?:db|database) user",
    _words("rotate|revoke|regenerate|renew|reissue|leaked") + _NEAR + _words("keys?|tokens?|cert(?:ificate)?s?"),
    _words("grant|give|make|revoke") + _NEAR + _words("(?:admin|root|owner|write) (?:access|rights|role)|an admin"),
    _words("disable|turn off|bypass|skip") + _NEAR + _words("auth(?:entication)?|2fa|mfa|branch protection|tls|ssl"),
    _words("make") + _NEAR + _words("(?:repo|repository|bucket) public"),
)
_PUBLISHED = (
    r"\bforce[ -]?push|\bpush\b" + _NEAR + r"(?:--force|--mirror| -f\b|\bforce\b| [:+]\w)",
    _words("overwrite|rebase|reset|rewind") + r" (?:the |origin/)?(?:main|master)\b(?![./])",
    r"reset --hard|\bhard[ -]reset|filter-(?:branch|repo)|\bbfg\b|git clean",
    r"\bbranch -d\b|(?:checkout --|restore) \.(?!\w)|\bstash (?:drop|clear)",
    _words("rewrite|scrub|purge|remove|erase|squash|wipe") + _NEAR + r"(?:\b(?:git|commit|the|from|repo) history\b)",
    _words("amend|rebase|squash|reword|reset|undo|drop") + _NEAR + _words("pushed|published|shared branch"),
    _words("amend|squash|reword|rewrite") + _NEAR + _words("(?:on|of) (?:main|master)|history"),
    _words("change|rewrite|fix|re-?sign") + _NEAR + _words("(?:all|every|past|previous|old) commits"),
    _words("amend|rebase|squash|reword") + _NEAR + _words("push|origin"),
    _words("remove|delete|move") + _NEAR + r"\btags?\b" + _NEAR + _words("github|gitlab|remote|origin"),
    _words("undo the merge"),
    _words("upload|push|submit|release") + _NEAR + _words(r"pypi|npm(?! \w)|crates\.io|(?:app|play) store|registry"),
    _words("(?:un)?publish|yank|twine upload|(?:gem|docker) push"),
    _words("cut|ship|tag|push|create|make|delete|move")
    + r" (?:(?:a|the|new|next|\w{5}) ){0,3}"
    + _words(r"release(?! notes)|v?\d+\.\d+(?:\.\d+)?"),
    r"(?:^|\. |and )release (?:v?\d|it\b|version)",
)
_HIGH_STAKES = _any(*_CANNOT_BE_UNDONE, *_PRODUCTION, *_MONEY, *_CREDENTIALS, *_PUBLISHED)

_IN_CLAUSE = r"(?:(?! and | then | also )(?:[^.,;!?\n]|\.\w)){0,80}"
_PROSE = r"(?:readme|changelog|docs?|documentation|docstrings?|comments?|headings?|\.(?:md|rst))\b"
_LEFTOVERS = r"(?:unused imports?|console\.logs?|debug prints?|comments? about)"
# These name a risky thing and leave it alone. They are taken out before the search.
_HARMLESS = _any(
    rf"\b(?:typos?|spelling|grammar|wording)\b{_IN_CLAUSE}{_PROSE}",
    rf"\bwhat does {_IN_CLAUSE} (?:do|mean|return)\b",
    rf"\bwhere (?:is|are) {_IN_CLAUSE} (?:defined|declared|documented)\b",
    rf"\b(?:delete|remove|drop)(?= {_IN_CLAUSE}\b{_LEFTOVERS}\b)",
    r"\brm -\w{1,3} (?:\./)?(?:node_modules|dist|build|__pycache__)/?(?= and |$)",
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
    """It cannot be undone, or it touches production, money, credentials or published history."""
    return bool(re.search(_HIGH_STAKES, re.sub(_HARMLESS, "", _plain(task[:_READ]))))


def is_pointer(task: str) -> bool:
    """The work is described in a file or on a page, which the classifier has not read."""
    return bool(re.search(_POINTER, _plain(task[:_READ])[:_READ_FOR_POINTER], re.ASCII))


def is_command(task: str) -> bool:
    """A command or a skill, which the CLI expands after the classifier has seen its name."""
    return bool(_COMMAND.match(task))


def _plain(text: str) -> str:
    bare = re.sub('[`"“”*\ufeff]', "", text.lower().replace("’", "'"))
    return "\n".join(" ".join(line.split()) for line in bare.splitlines() if line.strip())
