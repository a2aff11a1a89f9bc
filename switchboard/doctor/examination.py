"""Runs every check."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from switchboard import __version__
from switchboard.agents import TOOLS, native_environment
from switchboard.agents.catalog import CATALOG
from switchboard.agents.inspecting import offline_environment
from switchboard.core.policy.overrides import build_policy
from switchboard.doctor.clis import check_cli, check_lineup, cli_environment, probe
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
    with ThreadPoolExecutor() as pool:
        accounts = pool.submit(health, offline_environment(env))
        probes = list(pool.map(partial(probe, env=cli_env, refresh=online), TOOLS))
    headless = accounts.result()
    policy, verdict = check_policy(env)
    usable = policy or build_policy({}, CATALOG)
    findings = [*check_path(cli_env), *check_home(env), verdict, check_classifier(usable, env, online=online)]
    findings += (Finding("policy.prices", "warning", *stray) for stray in stray_prices(usable.prices, env))
    findings += [*check_steering(env), *check_shim(env)]
    enabled = [found for found in probes if found.tool in usable.enabled_tools]
    for found in probes:
        if found not in enabled:
            findings.append(Finding(found.tool, "info", f"{TOOLS[found.tool]} is not in enabledTools."))
            continue
        routed = lineup_selector(found.tool, env, policy).eligible_models() if policy else []
        findings += check_cli(found, cli_env, enabled, [model.id for model in routed])
        findings += check_lineup(found, policy, env) if policy else ()
        findings += check_provider(found, env) if online and found.cli else ()
    failing = {finding.name for finding in findings if finding.is_problem}
    # A launch that is already known to fail is not tried.
    launchable = [found.cli for found in enabled if found.cli and found.cli.version and policy]
    launchable = [cli for cli in launchable if not failing & {"home", f"{cli.tool}.settings"}]
    with ThreadPoolExecutor() as pool:
        plugin = pool.submit(check_plugin, cli_env, try_turn=bool(policy) and "home" not in failing)
        findings += pool.map(partial(check_launch, env=cli_env), launchable)
    findings += plugin.result()
    findings += _headless_findings(headless)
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


def _headless_findings(health: Mapping[str, Any]) -> list[Finding]:
    findings = [Finding("headless", "warning", problem["message"], problem["next"]) for problem in health["problems"]]
    if native := health["sandbox"].get("nativeExecution"):
        findings.append(Finding("native", native["status"], native["message"], native["next"]))
    return findings
