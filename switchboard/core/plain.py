"""What the user's plain CLI would do in one folder. It is the measure of a route, and its limits bind every route."""

from collections.abc import Mapping
from typing import NamedTuple


class PlainCli(NamedTuple):
    model: str | None = None  # with `effort`, the baseline; None if the CLI would not say
    effort: str | None = None
    max_effort: str | None = None  # the user's or their organization's cap
    forbidden: tuple[str, ...] = ()  # the routable models that their settings ban
    service_tier: str | None = None  # the one that `model` would run in; None is the standard one
    upstream: str | None = None  # the base URL that its credential would go to; None is the provider's
    renames: Mapping[str, str] = {}  # a routable model's id, and the name by which the upstream knows it
    model_caps: Mapping[str, str] = {}  # the models whose cap is not `max_effort`, and theirs
    locked_effort: str | None = None  # an effort that an organization has fixed; a lower cap still applies
    denied: tuple[str, ...] = ()  # the permission rules that deny, in the CLI's own syntax
    plan_model: str | None = None  # what it would send in Plan mode, where that is not `model`
    plan_effort: str | None = None  # likewise for `effort`
    plan_model_tokens: int | None = None  # the largest context for which it would send `plan_model`

    def cap(self, model: str) -> str | None:
        return self.model_caps.get(model, self.max_effort)
