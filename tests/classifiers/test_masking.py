"""The secrets here are made up, and put together at run time so that scanners do not take them for real ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from switchboard.classifiers.jev import Jev
from switchboard.classifiers.masking import MASK, mask
from switchboard.core.connection import Connection
from switchboard.core.questions import Questions

RANDOM = "aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xYzZ9y"
PREFIXES = "sk- sk-ant-api03- sk-proj- sk-or-v1- sk_live_ ghp_ github_pat_ glpat- xoxb- hf_ npm_ AIza pypi-Ag ya29."
BODY = "\n".join(["MIIEvQIBADANBgkq" * 4] * 3) + "\nQUJD=="


def block(label="RSA PRIVATE KEY", body=BODY):
    return f"-----BEGIN {label}-----\n{body}\n-----END {label}-----"


@pytest.mark.parametrize(
    "token",
    [
        *(prefix + RANDOM for prefix in PREFIXES.split()),
        "AKIA" + "ABCDEFGH23456789",
        "eyJ" + f"hbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.{RANDOM}",
        f"123456789:AA{RANDOM}",
    ],
)
@pytest.mark.parametrize("text", ["{}", "why is {} refused?", 'login("{}")', "密钥{}无效", "a\\n{}"])
def test_known_tokens(token, text):
    assert mask(text.format(token)) == text.format(MASK)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("postgres://app:%@db.example:5432/shop", "hunter"),
        ("postgres://app:%@db.example/shop", "p@ss#w0rd"),
        ("redis://:%@cache.example", "hunter"),
        ("https://%@git.example/repo", RANDOM),
        ("https://api.example/v1?page=2&api_key=%&sort=name", RANDOM),
        ("https://maps.example/?key=%", RANDOM),
        ("https://hooks.slack.com/services/%", f"T01/B02/{RANDOM}"),
        ("curl -H 'Authorization: Bearer %' example.com", "opaque-value"),
        ('{"Authorization": "Basic %"}', "dXNlcjpwYXNz"),
        ("x-api-key: %", RANDOM),
        ("Cookie: %\nHost: example.com", f"session={RANDOM}; theme=dark"),
        ("curl -s -u admin:% example.com", "hunter"),
        ("mysql -u root -p% shop", "hunter"),
        ("CREATE USER app IDENTIFIED BY '%';", "open sesame"),
        ("<password>%</password>", "hunter"),
        ("DB_PASSWORD=%\nDB_HOST=localhost", "hunter"),
        ("DB_PASSWORD=%", "my.pass.word"),
        ("DB_PASSWORD=%", "ab,c;d(1"),
        ("PGPASSWORD=% psql", "hunter"),
        ("export AWS_SECRET_ACCESS_KEY=%", f"wJal/{RANDOM}+x"),
        ("aws_secret_access_key = %", f"wJal/{RANDOM}+x"),
        ("STRIPE_KEY=%", RANDOM),
        pytest.param('session_token = "%"', RANDOM * 40, id="long"),
        ("db:\n  password: %\n  port: 5432", "hunter"),
        ('password = "%"', "correct horse battery"),
        ('{"password": "%", "user": "app"}', "correct horse battery"),
        ('const apiKey: string = "%";', "abcdef"),
        ('{"client_secret": "%", "id": 1}', 'ab\\"cd9'),
        ('"{\\"password\\": \\"%\\"}"', "hunter2"),
        ("env['API_TOKEN'] = '%'", RANDOM),
        ("Server=db;Uid=app;Pwd=%;Database=shop", "hunter2"),
        ("login --password % --verbose", "hunter2"),
        ("login --token=% --verbose", RANDOM),
        ("my password is %, why is it refused", "hunter2"),
        ('cut short: password = "%', "hunter"),
        ("DB_PASSWORD_PROD=%\nDB_HOST=localhost", "hunter"),
        ("DB_PASSWORD_PROD=%", "my.pass,w;rd"),
        ("PASSWORD2=%", "hunter"),
        ("PASS_FOR_CI=%", "hunter"),
        ("SMTP_PW=%", "hunter"),
        ("SECRET_FOR_SIGNING: %", "hunter"),
        ("API_KEY_STAGING=%", "abcdefgh"),
        ("GITHUB_TOKEN_READONLY ?= %", "abcdefgh"),
        ('{"dbPasswordProd": "%"}', "hunter"),
        ('dbPass = "%"', "hunter"),
        ("db.password.prod=%", "hunter"),
        ("db:\n  password_replica: %\n", "hunter"),
        ("login --password-prod=% --verbose", "hunter"),
        ("env:\n- name: DB_PASSWORD\n  value: %\n- name: DB_HOST\n  value: postgres", "hunter"),
        ('- name: "API_TOKEN_CI"  # rotated\r\n  value: "%"', "open sesame"),
        ("- value: %\n  name: DB_PASSWORD", "hunter"),
        ('"- name: DB_PASSWORD\\n  value: %\\n"', "hunter"),
        ('[{"name": "DB_PASSWORD", "value": "%"}, {"name": "HOST", "value": "postgres"}]', "hunter"),
        ('{\n  "value": "%",\n  "key": "client_secret"\n}', "hunter"),
        ('{"Name": "/prod/db/password", "Type": "SecureString", "Value": "%"}', "hunter"),
        ("ParameterKey=DbPassword,ParameterValue=% next", "hunter"),
        ("aws ssm put-parameter --name /prod/DB_PASSWORD --value % --overwrite", "hunter"),
        ('<add key="SmtpPassword" value="%" />', "hunter"),
        ("<name>fs.s3a.secret.key</name>\n<value>%</value>", "hunter"),
        ("<dbPasswordProd>%</dbPasswordProd>", "hunter"),
        ('variable "db_password" {\n  type = string\n  default = "%"\n}', "hunter"),
        ("password:\n  value: %", "hunter"),
        ("password: |\n  %\nport: 1", "hunter"),
        ('os.environ.setdefault("DB_PASSWORD", "%")', "hunter"),
        ("| DB_PASSWORD | % |", "hunter"),
        ("DB_HOST,postgres\nDB_PASSWORD,%", "hunter"),
        ("ENV DB_PASSWORD %", "hunter"),
        ("kind: Secret\ndata:\n  dsn: %\ntype: Opaque", "aHVudGVy"),
        ("machine example.com login app password %", "hunter"),
        ("sshpass -p % ssh host", "hunter"),
        ("why is % refused?", RANDOM),
        ("why is % refused?", "vendor_" + "3f786850e387550fdab836ed7e6dc881"),
    ],
)
def test_secrets_known_by_their_place(text, secret):
    assert mask(text.replace("%", secret)) == text.replace("%", MASK)


@pytest.mark.parametrize(
    "key",
    [
        *map(block, ["PRIVATE KEY", "OPENSSH PRIVATE KEY", "ENCRYPTED PRIVATE KEY", "PGP PRIVATE KEY BLOCK"]),
        block().replace("\n", "\\n"),
        block().replace("\n", "\r\n    "),
        block(body=f"Proc-Type: 4,ENCRYPTED\n\n{BODY}"),
        block(body="QUJD"),
    ],
)
def test_private_keys(key):
    assert mask(f"before {key} between {key} after") == f"before {MASK} between {MASK} after"


def test_a_key_is_masked_wherever_it_is_cut():
    key = block()
    for end in range(key.index("MII") + 1, len(key)):
        assert mask(f"use {key[:end]}") == f"use {MASK}"
    assert mask(f"{key[:120]}\n\nwhy does it fail?") == f"{MASK}\n\nwhy does it fail?"


@pytest.mark.parametrize(
    "text",
    [
        "fix the password reset flow and refresh the token when it expires",
        "the token is expired, and the password is required",
        "password: it should have at least twelve characters",
        "password = request.form['password']",
        "token = get_token(user)",
        "self.api_key = api_key",
        "connect(user=user, password=password)",
        "const token = await auth.sha256Token();",
        "api_key = os.environ.get('API_KEY')",
        "API_KEY=os.environ['API_KEY']",
        "SECRET_KEY = settings.SECRET_KEY",
        "def login(password: str, token: Token | None = None):",
        "interface Login {\n  password: string\n  secret: SecretStr\n}",
        "if password == confirmation: pass",
        "API_KEY=${API_KEY} TOKEN=$TOKEN PASSWORD=<yours> SECRET=your-secret",
        "token: ${{ secrets.GITHUB_TOKEN }}",
        "postgres://app:${PASSWORD}@db/shop",
        "max_tokens=4096, token_count = 123456789012345",
        'fetch(url, { credentials: "include" })',
        'PRIMARY_KEY = "id"; CACHE_KEY = "users"',
        "private_key: ~/.ssh/id_rsa",
        "http://localhost:3000/users/@me and git@example.com:team/repo.git",
        "revert 3f786850e387550fdab836ed7e6dc881de23001b for 123e4567-e89b-12d3-a456-426614174000",
        "the task-management-dashboard-v2 uses sk-learn and the sk-folding-cube-spinner class",
        "why does the file start with -----BEGIN " + "PRIVATE KEY----- and not with RSA?",
        block("PUBLIC KEY"),
        "PASSWORD_MIN_LENGTH=1024 TOKEN_URL=https://example.com/oauth MAX_TOKENS=4096 TOKENIZER=wordpiece",
        "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: database\n      key: password",
        "- name: DB_HOST\n  value: postgres\n- name: DB_PASSWORD\n  value: ${DB_PASSWORD}",
        "password_hash = bcrypt.hash(password)",
        "rename AbstractSingletonProxyFactoryBean, test_utf8_to_base64_roundtrip_v2 and 20240101120000_add_users",
        "getElementsByTagNameNS and convertUtf8ToBase64String in x86_64-unknown-linux-gnu",
    ],
)
def test_ordinary_code_and_prose_are_left_alone(text):
    assert mask(text) == text


@given(st.text(), st.text())
def test_a_token_is_masked_among_any_text(before, after):
    assert RANDOM not in mask(f"{before} ghp_{RANDOM} {after}")


@pytest.mark.parametrize("task", ["use postgres://app:hunter@db.example now", "- value: hunter\n  name: DB_PASSWORD"])
def test_jev_gets_no_part_of_a_secret_wherever_the_limit_cuts_the_task(task):
    for limit in range(1, len(task)):
        jev = Jev(Connection("typesafe", "https://jev.test", "jev", "key"), {}, max_chars=limit)
        assert jev.request_body(task, Questions(()))["state"]["task"] == task.replace("hunter", MASK)[:limit]
