"""What the Responses API refuses."""

from dataclasses import dataclass

from tools.fakes.exchange import Json
from tools.fakes.provider import RejectedError, estimate_tokens

_EFFORTS = ("low", "medium", "high", "xhigh", "max")


@dataclass(frozen=True)
class GptModel:
    window: int = 922_000
    max_output: int = 128_000
    efforts: tuple[str, ...] = ("none", *_EFFORTS)


MODELS = {
    "codex-auto-review": GptModel(),
    "gpt-5.5": GptModel(efforts=("none", "low", "medium", "high", "xhigh")),
    "gpt-5.6-luna": GptModel(),
    "gpt-5.6-terra": GptModel(),
    "gpt-5.6-sol": GptModel(),
    "gpt-6-luna": GptModel(),
    "gpt-6-sol": GptModel(),
    "gpt-6-astra": GptModel(efforts=_EFFORTS),
    "gpt-6.1-terra": GptModel(efforts=_EFFORTS),
    "gpt-6.1-sol": GptModel(efforts=_EFFORTS),
    "gpt-6.2-sol": GptModel(efforts=_EFFORTS),
    "gpt-6.2-astra": GptModel(efforts=_EFFORTS),
    "gpt-6.3-astra": GptModel(efforts=_EFFORTS),
}


def input_items(body: Json) -> list[Json]:
    items = body.get("input") or []
    return [{"role": "user", "content": items}] if isinstance(items, str) else items


def check_request(body: Json, model: GptModel) -> None:
    items = input_items(body)
    for holder in [body, *(item for item in items if item.get("type") == "configuration_update")]:
        effort = (holder.get("reasoning") or {}).get("effort")
        if effort is not None and effort not in model.efforts:
            raise RejectedError(
                f"Unsupported value: {effort!r} is not supported with the {body['model']!r} model. "
                f"Supported values are: {', '.join(map(repr, model.efforts))}.",
                code="unsupported_value",
            )
    for item in items:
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
