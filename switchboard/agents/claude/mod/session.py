"""What the user's settings mean for a session that the plugin routes: its baseline, its models' names, its windows."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from switchboard.agents.asking import Question
from switchboard.agents.claude import definitions, limits, plain
from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.environment import BASE_URL
from switchboard.agents.claude.metering import SCOPES, login
from switchboard.agents.claude.mod.events import AgentSpawned, ModLimit, SessionSituation, StepDue
from switchboard.agents.claude.overlay import agent_places
from switchboard.agents.claude.settings import GIVEN, MANAGED, Layers, SettingsLayer
from switchboard.agents.claude.turns import TOOL
from switchboard.agents.claude.windows import SMALLEST_WINDOW, has_window_for_launch, users_window, window_at
from switchboard.core.allowance import Window, login_id
from switchboard.core.plain import PlainCli

_SOURCES = {"flag": GIVEN, "policy": MANAGED}
_MEDIUM_BY_DEFAULT = ("claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6")
# The variables that say which provider, account, region and deployments the CLI uses.
_ACCOUNT_VARIABLES = re.compile(
    r"(?:ANTHROPIC|CLAUDE_CODE_USE|VERTEX_REGION)_\w+|AWS_(?:PROFILE|REGION|DEFAULT_REGION)|CLOUD_ML_REGION"
)
_INFERENCE = ("/v1/messages", "/invoke", "/invoke-with-response-stream", ":rawPredict", ":streamRawPredict")


class SessionSettings:
    """The settings of one session, as the mod last reported them."""

    def __init__(self, arguments: ClaudeArguments, env: Mapping[str, str], models: Sequence[str]) -> None:
        """`env` is the CLI's, and so has the variables of its settings. `models` are the catalog's ids."""
        self._arguments, self._env, self._models = arguments, env, models
        self._layers = Layers([], env)
        self._folder = "."
        self._session_model = self._plain_model = ""
        self._renames: dict[str, str] = {}

    def update(self, now: SessionSituation) -> None:
        layers = [SettingsLayer(_SOURCES.get(source, source), values) for source, values in now.settings.items()]
        self._layers, self._folder = Layers(layers, self._env), now.folder
        self._renames = limits.renames(self._layers, self._models)
        self._session_model = self.catalog_id(now.session_model)

    def plain_cli(self, model: str, effort: str | None) -> PlainCli:
        """What the plain CLI would do, given the pair that it would send."""
        self._plain_model = self.catalog_id(model)
        answer = {
            "answered": True,
            "layers": self._layers.layers,
            "applied": {"model": self._plain_model, "effort": effort},
            "baseUrl": self._env.get(BASE_URL),
        }
        return plain.describe(Question(TOOL, None, self._env, self._folder), answer, self._models)

    def account(self) -> str:
        """Name the login together with its provider, region and model names, since each decides what it may use."""
        variables = sorted(item for item in self._env.items() if _ACCOUNT_VARIABLES.fullmatch(item[0]))
        return login_id(login(self._env), variables, sorted(self._renames.items()))

    def catalog_id(self, name: str) -> str:
        """The catalog's id for a model as the CLI or a cloud names it."""
        known = limits.known_as(limits.bare(name), self._models, self._renames)
        same = (model for model in self._models if limits.same_model(model, known))
        return next(same, known)

    def name_to_send(self, model: str, step: StepDue) -> str:
        """Give the name to send for a model. The session's own may carry a region or a window, and so is kept."""
        return step.model if self.catalog_id(step.model) == model else self._renames.get(model, model)

    def overlooks_effort(self, model: str, effort: str | None, step: StepDue) -> bool:
        """Say whether the CLI would ignore this effort.

        2.1.358 takes an unchanged effort for no wish at all, and then sends the other model's own default.
        """
        if effort is None or effort != step.effort or self._env.get("CLAUDE_CODE_EFFORT_LEVEL"):
            return False
        has_own_effort = any(limits.own_settings(layer, model) for layer in self._layers.layers)
        if model in _MEDIUM_BY_DEFAULT and effort == "medium" and not has_own_effort:
            return False
        return model != self.catalog_id(step.model)

    def window_for(self, model: str, tokens: int) -> int | None:
        """The auto-compact window with which the CLI compacts past so many tokens. None if the user has set one."""
        if has_window_for_launch(self._layers, self._arguments) or users_window(self._layers.layers, model):
            return None
        return max(window_at(tokens), SMALLEST_WINDOW)

    def subagent_names_model(self, spawn: AgentSpawned) -> bool:
        """Say whether a subagent names its model. Its steps look the same if it merely inherits the session's.

        A definition that an SDK has sent cannot be read, so that subagent keeps the plain CLI's model.
        """
        if spawn.model or self._env.get("CLAUDE_CODE_SUBAGENT_MODEL", "inherit") not in ("", "inherit"):
            return True
        if spawn.provider == "flag" and not self._arguments.has("--agents"):
            return self._session_model == self._plain_model  # a resumed session has its last route as its model
        places = agent_places(self._layers, self._arguments, "model")
        return definitions.names("model", {"subagent_type": spawn.subagent_type}, Path(self._folder), places)

    def command_names_model(self, prompt: str) -> bool:
        """Say whether a prompt is a slash command whose skill names its model."""
        command = re.match(r"/([\w:-]+)(?:\s|$)", prompt)
        if command is None:
            return False
        places = agent_places(self._layers, self._arguments, "model")
        return definitions.skill_names_model(command[1], Path(self._folder), places)


def is_inference(path: str) -> bool:
    return path.endswith(_INFERENCE)


def limit_windows(readings: Iterable[ModLimit], now_ms: int) -> Iterable[Window]:
    for reading in readings:
        if reading.kind in SCOPES and reading.resets_at:
            yield Window(
                name=reading.kind,
                used_percent=reading.percent_used,
                resets_at_ms=int(datetime.fromisoformat(reading.resets_at).timestamp() * 1000),
                observed_at_ms=now_ms,
                models=SCOPES[reading.kind],
            )
