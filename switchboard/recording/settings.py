"""The settings that a launch ran under, as the body of its `started` exchange."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from switchboard.agents.catalog import CATALOG
from switchboard.core.listed import ListedModel
from switchboard.core.policy.fields import Profile
from switchboard.core.policy.lineup import follow_latest, follows_lineup, with_listed
from switchboard.core.policy.overrides import build_policy, build_rules
from switchboard.core.records import Record
from switchboard.core.selection import Selector
from switchboard.core.terms import Tier
from switchboard.errors import SwitchboardError
from switchboard.recording.cassette import broken
from switchboard.settings.policy_file import policy_from
from switchboard.store.files import read_settings_file

FOLDER_OPTION = "folder"  # where a wire finds its files
# How a release that recorded no such setting behaved.
_BEFORE_THEIR_SETTINGS = {"allowPaidCredits": True, "followUps": "pin", "compactAt": None}


class LaunchSettings(Record):
    policy: dict[str, Any]  # whole, and with its lineup applied, so that later defaults do not change a replay
    shipped: tuple[str, ...] = ()  # the profiles whose model the user did not write down
    project: dict[str, Any] | None = None  # the project's rules
    tier: Tier | None = None  # the one that the launch named
    listed: tuple[ListedModel, ...] = ()  # by the CLI, if the lineup followed it
    stopped: tuple[str, ...] = ()  # the models on which a change of effort had failed
    options: dict[str, bool | int | dict[str, Any] | None] = Field(default={})
    files: dict[Annotated[str, Field(pattern=r"^\w[\w.-]{0,63}$")], Any] = Field(default={})


def policy_in_force(selector: Selector) -> dict[str, Any]:
    """The parts that route this tool."""
    policy, tool = selector.policy, selector.tool
    whole = policy.model_dump(mode="json", by_alias=True, exclude={"prices", "headless"})
    own = {name: profile for name, profile in whole["profiles"].items() if profile["tool"] == tool}
    return whole | {"profiles": own} | {key: {tool: whole[key][tool]} for key in ("routing", "excludedModels")}


def in_force(selector: Selector) -> dict[str, Any]:
    """The members of `LaunchSettings` that come from a selector."""
    own = {name: profile for name, profile in selector.policy.profiles.items() if profile.tool == selector.tool}
    return {
        "policy": policy_in_force(selector),
        "shipped": tuple(name for name, profile in own.items() if follows_lineup(profile)),
        "project": selector.project and selector.project.model_dump(by_alias=True),
        "tier": selector.launch_tier,
    }


def _in_place(selector: Selector, settings: LaunchSettings) -> Selector:
    project = None if settings.project is None else build_rules(settings.project)
    return replace(selector, project=project, launch_tier=settings.tier)


def recorded_selector(settings: LaunchSettings, tool: str) -> Selector:
    try:
        policy = build_policy(_BEFORE_THEIR_SETTINGS | settings.policy, CATALOG, lambda _: settings.listed)
        shipped = {
            name: Profile.model_construct(**dict(own))
            for name, own in policy.profiles.items()
            if name in settings.shipped
        }
        policy = policy.model_copy(update={"profiles": policy.profiles | shipped})
        selector = _in_place(Selector(policy, with_listed(CATALOG, tool, settings.listed), tool), settings)
        selector.check()
    except SwitchboardError as error:
        raise broken(f"Its policy is not valid: {error.message}") from None
    return selector


class InvalidTrialError(SwitchboardError):
    """Raised when the fault lies in the policy under trial, and not in the cassette."""


class TrialPolicy:
    """A file like policy.json, to try in place of the recorded policy."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise SwitchboardError("invalid_file", f"There is no policy file at {path}.", "Check the path.")
        self._path = path
        self._overrides = read_settings_file(path)

    def selector(self, settings: LaunchSettings, tool: str) -> tuple[Selector, list[str]]:
        """Make the selector for a recorded launch, and list what had to be assumed."""
        listed, notes = settings.listed, []
        try:
            policy = policy_from(self._overrides, self._path, CATALOG, lambda _: settings.listed)
        except SwitchboardError as error:
            raise InvalidTrialError(error.code, error.message, error.next_step) from None
        catalog = with_listed(CATALOG, tool, listed)
        if policy.lineup == "latest":
            if not listed:
                notes.append("The recording lacks the CLI's model list, so `latest` means the newest in the catalog.")
            policy = follow_latest(policy, catalog, tool, listed)
        selector = _in_place(Selector(policy, catalog, tool), settings)
        selector.check()
        return selector, notes
