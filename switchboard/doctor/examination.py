"""Runs every check."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from switchboard import __version__
from switchboard.agents import TOOLS, native_environment
from switchboard.agents.catalog import CATALOG
from switchboard.agents.inspecting import offline_environment
from switchboard.core.policy.fields import Policy
from switchboard.core.policy.overrides import build_policy
from switchboard.doctor.clis import FoundCli, check_cli, check_lineup, cli_environment, probe
from switchboard.doctor.files import check_home, check_policy, check_shim, check_steering
from switchboard.doctor.findings import Finding
from switchboard.doctor.headless import health
from switchboard.doctor.launches import check_launch, check_path
from switchboard.doctor.plugin import check_plugin
from switchboard.doctor.services import check_classifier, check_provider
from switchboard.reports.lineup import lineup_rows
from switchboard.settings.editing import Env
from switchboard.settings.onboarding import active_provider, connection_path
from switchboard.settings.prices import stray_prices
from switchboard.settings.selectors import lineup_selector, policy_path
from switchboard.store.home import home_folder


class DoctorReport(NamedTuple):
    findings: list[Finding]
    lineup: str | None  # None if the policy is invalid
    tiers: list[dict[str, Any]]
    facts: dict[str, Any]

    @property
    def problems(self) -> list[Finding]:
        return sorted((finding for finding in self.findings if finding.is_problem), key=lambda f: f.status != "error")

    def as_json(self) -> dict[str, Any]:
        return {
            "version": 1,
            "ok": not self.problems,
            **self.facts,
            "lineup": self.lineup,
            "tiers": self.tiers,
            "checks": [finding.as_json() for finding in self.findings],
            "next": self.problems[0].remedy if self.problems else None,
        }


def examine(env: Env, *, online: bool) -> DoctorReport:
    env = native_environment(env)
    cli_env = cli_environment(env)
    policy, verdict = check_policy(env)
    usable = policy or build_policy({}, CATALOG)
    home = list(check_home(env))
    can_launch = bool(policy) and not any(found.name == "home" and found.is_problem for found in home)
    # Nearly every check waits for another program, so they run side by side.
    with ThreadPoolExecutor() as pool:
        accounts = pool.submit(health, offline_environment(env))
        probes = list(pool.map(partial(probe, env=cli_env, refresh=online), TOOLS))
        enabled = [found for found in probes if found.tool in usable.enabled_tools]
        check = partial(_check_tool, enabled=enabled, policy=policy, env=env, online=online, try_launch=can_launch)
        tools = pool.map(check, probes)
        plugin = pool.submit(check_plugin, cli_env, try_turn=can_launch)
        findings = [*check_path(cli_env), *home, verdict, check_classifier(usable, env, online=online)]
        findings += (Finding("policy.prices", "warning", *stray) for stray in stray_prices(usable.prices, env))
        findings += [*check_steering(env), *check_shim(env)]
    headless = accounts.result()
    findings += [*chain.from_iterable(tools), *plugin.result(), *_headless_findings(headless)]
    facts = {
        "switchboardVersion": __version__,
        "paths": {
            "home": str(home_folder(env)),
            "policy": str(policy_path(env)),
            "connection": str(connection_path(env)),
        },
        "classifier": active_provider(env),
        **{key: value for key, value in headless.items() if key != "problems"},
    }
    return DoctorReport(findings, policy.lineup if policy else None, lineup_rows(policy, env) if policy else [], facts)


def _check_tool(
    found: FoundCli, *, enabled: list[FoundCli], policy: Policy | None, env: Env, online: bool, try_launch: bool
) -> list[Finding]:
    """Check one CLI, and then try a launch of it, unless that is already known to fail."""
    if found not in enabled:
        return [Finding(found.tool, "info", f"{TOOLS[found.tool]} is not in enabledTools.")]
    cli_env = cli_environment(env)
    routed = lineup_selector(found.tool, env, policy).eligible_models() if policy else []
    findings = list(check_cli(found, cli_env, enabled, [model.id for model in routed]))
    if policy:
        findings += check_lineup(found, policy, env)
    if online and found.cli:
        findings += check_provider(found, env)
    is_obstructed = any(one.name == f"{found.tool}.settings" and one.is_problem for one in findings)
    if try_launch and found.cli and found.cli.version and not is_obstructed:
        findings.append(check_launch(found.cli, cli_env))
    return findings


def _headless_findings(health: Mapping[str, Any]) -> list[Finding]:
    findings = [Finding("headless", "warning", problem["message"], problem["next"]) for problem in health["problems"]]
    if native := health["sandbox"].get("nativeExecution"):
        findings.append(Finding("native", native["status"], native["message"], native["next"]))
    return findings
