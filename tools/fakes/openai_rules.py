"""What the Responses API refuses. What it drops without an error is in `openai_history.py`.

A source such as `reasoning` is that page under developers.openai.com/api/docs/guides/.
"""

from dataclasses import dataclass
from itertools import pairwise

from tools.fakes.exchange import Json
from tools.fakes.provider import RejectedError, estimate_tokens

_EFFORTS = ("low", "medium", "high", "xhigh", "max")


@dataclass(frozen=True)
class GptModel:
    version: float
    window: int = 922_000
    max_output: int = 128_000
    efforts: tuple[str, ...] = ("none", *_EFFORTS)
    effort_updates: bool = False
    """As Codex 0.177.3's catalog has it, in `supports_reasoning_effort_updates`."""


BINDS_REASONING = 6.2  # the first version that drops reasoning
MODELS = {
    "codex-auto-review": GptModel(5.6),
    "gpt-5.5": GptModel(5.5, efforts=("none", "low", "medium", "high", "xhigh")),
    "gpt-5.6-luna": GptModel(5.6),
    "gpt-5.6-terra": GptModel(5.6),
    "gpt-5.6-sol": GptModel(5.6),
    "gpt-6-luna": GptModel(6),
    "gpt-6-sol": GptModel(6),
    "gpt-6-astra": GptModel(6, efforts=_EFFORTS, effort_updates=True),
    "gpt-6.1-terra": GptModel(6.1, efforts=_EFFORTS, effort_updates=True),
    "gpt-6.1-sol": GptModel(6.1, efforts=_EFFORTS, effort_updates=True),
    "gpt-6.2-sol": GptModel(6.2, efforts=_EFFORTS, effort_updates=True),
    "gpt-6.2-astra": GptModel(6.2, efforts=_EFFORTS, effort_updates=True),
    "gpt-6.3-astra": GptModel(6.3, efforts=_EFFORTS, effort_updates=True),
}


def input_items(body: Json) -> list[Json]:
    items = body.get("input") or []
    return [{"role": "user", "content": items}] if isinstance(items, str) else items


def effort_in_force(body: Json) -> str | None:
    """The newest update's effort, or else the request's own. Source: `reasoning`."""
    holder = [body, *filter(_is_update, input_items(body))][-1]
    effort: str | None = (holder.get("reasoning") or {}).get("effort")
    return effort


def check_request(body: Json, model: GptModel) -> None:
    items = input_items(body)
    for holder in [body, *filter(_is_update, items)]:
        effort = (holder.get("reasoning") or {}).get("effort")
        if effort is not None and effort not in model.efforts:
            raise RejectedError(
                f"Unsupported value: {effort!r} is not supported with the {body['model']!r} model. "
                f"Supported values are: {', '.join(map(repr, model.efforts))}.",
                code="unsupported_value",
            )
    if any(map(_is_update, items)):
        _check_updates(body, model)
    for item in items:  # not a documented rule, but no line of the router's may reach a provider
        if str(item.get("id")).startswith("msg_switchboard_"):
            raise RejectedError(
                f"Item with id {item['id']!r} not found. Items are not persisted when `store` is set to false."
            )
    if (body.get("max_output_tokens") or 0) > model.max_output:
        raise RejectedError(
            f"Invalid 'max_output_tokens': expected a value <= {model.max_output}.",
            code="integer_above_max_value",
        )
    if estimate_tokens([body.get("instructions"), body.get("tools"), items]) > model.window:
        raise RejectedError(
            "Your input exceeds the context window of this model. Please adjust your input and try again.",
            code="context_length_exceeded",
        )


def _check_updates(body: Json, model: GptModel) -> None:
    """Source: `reasoning`, under "Change reasoning mid-conversation". It gives no wording."""
    if not model.effort_updates:
        raise RejectedError(f"The 'configuration_update' item type is not supported with {body['model']!r}.")
    if any(_is_update(first) and _is_update(second) for first, second in pairwise(input_items(body))):
        raise RejectedError("Two 'configuration_update' items cannot be adjacent.")
    if body.get("truncation") == "auto" or body.get("context_management"):
        raise RejectedError("A 'configuration_update' item cannot be combined with automatic truncation or compaction.")


def _is_update(item: Json) -> bool:
    return item.get("type") == "configuration_update"
