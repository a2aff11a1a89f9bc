"""The lineup against the models that the CLIs list."""

from collections.abc import Iterator

from switchboard.agents import TOOLS
from switchboard.core.policy.fields import Policy
from switchboard.core.policy.lineup import follows_lineup, newest_listed, with_listed
from switchboard.core.terms import GROUPS
from switchboard.doctor.clis import Probe
from switchboard.doctor.findings import Finding
from switchboard.settings.editing import Env
from switchboard.settings.selectors import lineup_selector


def check_lineup(found: Probe, policy: Policy, env: Env) -> Iterator[Finding]:
    tool, check = found.tool, f"{found.tool}.lineup"
    if not (found.cli and found.cli.version):
        return
    if policy.lineup == "latest" and not found.models:
        message = f"{TOOLS[tool]} did not list its models, so the fixed lineup stands in for the latest."
        yield Finding(check, "warning", message, "Update it, then run `switchboard doctor --online` to ask again.")
    selector = lineup_selector(tool, env, policy)
    catalog = with_listed(selector.catalog, tool, found.models)
    following = []
    for name in filter(selector.eligible, dict.fromkeys(map(selector.profile_name, GROUPS))):
        model = selector.model(name)
        newest = newest_listed(model, catalog, found.models)
        if newest.version <= model.version or newest.id in selector.policy.excluded_models[tool]:
            continue
        if follows_lineup(policy.profiles[name]):
            following.append(newest.id)
        else:
            message = f"Your profile {name} stays on {model.id}; the newer {newest.id} exists."
            yield Finding(
                check, "info", message, f"To move it, run `switchboard config set profiles.{name}.model {newest.id}`."
            )
    if following:
        message = f"{TOOLS[tool]} lists newer models: {', '.join(dict.fromkeys(following))}."
        yield Finding(check, "info", message, "To use them, run `switchboard config set lineup latest`.")
