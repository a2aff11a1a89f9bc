"""Dummy logins, with each CLI's first-run questions already answered."""

import base64
import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

type Login = Literal["api-key", "subscription", "none"]

ANTHROPIC_KEY = "sk-ant-api03-dummy-key-for-the-scripted-server"
CLAUDE_TOKEN = "sk-ant-oat01-dummy-token-for-the-scripted-server"
OPENAI_KEY = "sk-dummy-key-for-the-scripted-server"
JEV_KEY = "dummy-key-for-the-scripted-jev"
CHATGPT_ACCOUNT = "dummy-account"


def set_up_claude(home: Path, project: Path, login: Login) -> dict[str, str]:
    """Return the variables that hold the login; a file would not do on macOS."""
    state = {
        "hasCompletedOnboarding": True,
        "theme": "dark",
        "customApiKeyResponses": {"approved": [ANTHROPIC_KEY[-20:]], "rejected": []},
        "projects": {str(project): {"hasTrustDialogAccepted": True}},
    }
    (home / ".claude").mkdir(exist_ok=True)
    (home / ".claude.json").write_text(json.dumps(state))
    return {
        "api-key": {"ANTHROPIC_API_KEY": ANTHROPIC_KEY},
        "subscription": {"CLAUDE_CODE_OAUTH_TOKEN": CLAUDE_TOKEN},
    }.get(login, {})


def set_up_codex(codex_home: Path, project: Path, login: Login, backend: str) -> None:
    codex_home.mkdir(parents=True, exist_ok=True)
    # Dotted keys only, so that a test can append settings of any kind.
    (codex_home / "config.toml").write_text(
        f'chatgpt_base_url = "{backend}/backend-api"\n'
        'cli_auth_credentials_store = "file"\n'
        "check_for_update_on_startup = false\n"
        "analytics.enabled = false\n"
        "features.apps = false\n"
        "features.plugins = false\n"
        "tui.animations = false\n"
        f'projects.{json.dumps(str(project))}.trust_level = "trusted"\n'
    )
    auth = codex_home / "auth.json"
    if login == "none":
        auth.unlink(missing_ok=True)
    elif login == "api-key":
        auth.write_text(json.dumps({"auth_mode": "apikey", "OPENAI_API_KEY": OPENAI_KEY}))
    else:
        auth.write_text(json.dumps(_chatgpt_login()))


def _chatgpt_login() -> dict[str, object]:
    now = datetime.now(UTC)
    account = {"chatgpt_account_id": CHATGPT_ACCOUNT, "chatgpt_plan_type": "pro"}
    claims = {
        "email": "user@example.com",
        "exp": int(now.timestamp()) + 30 * 86400,
        "https://api.openai.com/auth": {**account, "chatgpt_user_id": "dummy-user"},
    }
    parts = [json.dumps({"alg": "none"}), json.dumps(claims), "unsigned"]
    token = ".".join(base64.urlsafe_b64encode(part.encode()).decode().rstrip("=") for part in parts)
    tokens = {"id_token": token, "access_token": token, "refresh_token": "dummy-refresh-token"}
    return {
        "auth_mode": "chatgpt",
        "last_refresh": now.isoformat(),
        "tokens": {**tokens, "account_id": CHATGPT_ACCOUNT},
    }
