"""The questions of `init`."""

from switchboard.cli.menus.prompts import choose, confirm, enter
from switchboard.cli.output import say_wrapped
from switchboard.errors import SwitchboardError
from switchboard.settings import onboarding
from switchboard.settings.draft import Draft
from switchboard.settings.editing import Env
from switchboard.settings.onboarding import SavedConnection, Survey

PROVIDERS = {
    "local": "Embedded: no key, and tasks are classified on this machine",
    "typesafe": "Jev from TypeSafe",
    "openrouter": "Jev through OpenRouter",
    "vercel": "Jev through Vercel AI Gateway",
}
LINEUPS = {
    "latest": "Latest: the newest models that your CLIs list (recommended)",
    "fixed": "Fixed: older models that never change",
}


def ask_paid_credits(draft: Draft, found: Survey) -> None:
    for model in found.paid_models:
        name, allowed = model.family.title(), draft.allows(model)
        say_wrapped(f"{name} can draw on paid usage credits, and under routing the CLI cannot ask you first.")
        if confirm(f"Use {name} for the hardest tasks, and let it spend paid credits?", allowed) != allowed:
            draft.allow_paid(model, not allowed)


def ask_lineup(draft: Draft) -> None:
    draft.set_lineup(choose("Which lineup?", LINEUPS, draft.policy.lineup))


def ask_classifier(env: Env) -> SavedConnection | None:
    """What to write to connection.json, or None to leave it."""
    active = onboarding.active_provider(env)
    say_wrapped("A classifier judges how hard each task is. Jev is a hosted one, which needs a key with credit.")
    provider = choose("Which classifier should judge your tasks?", PROVIDERS, active)
    if provider == "local":
        return None if active == provider else onboarding.connect(provider, "", env)
    say_wrapped(
        "Jev receives the text of each task, with secrets masked. The key is saved in a file that only you can read."
    )
    known = onboarding.has_key(provider, env)

    def check(key: str) -> None:
        if not (key or known):
            raise SwitchboardError("no_key", "Paste the key, or press Ctrl-C to stop.")
        onboarding.connect(provider, key, env)

    key = enter("API key (Enter keeps the present one):" if known else "API key:", check, hidden=True)
    return onboarding.connect(provider, key, env)
