"""The JSON of `route`, `generate` and `run`. The published schemas are made from these."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from switchboard.agents import HEADLESS_TOOLS
from switchboard.core.headless.outcomes import FailureCode, Outcome, State, StopCause
from switchboard.core.headless.records import Change, Requirements
from switchboard.core.text import printable

MAX_REQUEST_BYTES = 1 << 20
MAX_TEXT_BYTES = 262_144
NO_NUL = r"^[^\x00]*$"
NO_CONTROLS = r"^[^\x00-\x1f\x7f-\x9f]*$"


def sized(most: int, pattern: str) -> tuple[Any, ...]:
    """Give the annotations that limit a text's length and pattern.

    Limits count UTF-8 bytes, where a schema's `maxLength` can count only characters.
    """

    def check(text: str) -> str:
        if len(text.encode()) > most:
            raise ValueError(f"it is longer than {most} bytes")
        return text

    return Field(min_length=1, max_length=most, pattern=pattern, json_schema_extra={"maxBytes": most}), AfterValidator(
        check
    )


def one_of(values: tuple[Any, ...]) -> tuple[Any, ...]:
    """Give the annotations that allow only these values. Unlike `Literal`, they tell true and 1.0 from 1."""

    def check(value: object) -> object:
        if value not in values:
            raise ValueError(f"it must be {' or '.join(map(str, values))}")
        return value

    return Field(json_schema_extra={"enum": [*values]}), AfterValidator(check)


Version = Annotated[int, *one_of((1,))]
Text = Annotated[str, *sized(MAX_TEXT_BYTES, NO_NUL)]
AccountPin = Annotated[str, *sized(160, NO_CONTROLS)]
ModelPin = Annotated[str, *sized(512, NO_CONTROLS)]
Workspace = Annotated[str, *sized(4096, NO_NUL)]
ProviderPin = Annotated[str, *one_of(tuple(HEADLESS_TOOLS))]


class ContractRequest(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", frozen=True, strict=True, defer_build=True)


class Response(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, extra="forbid", frozen=True, defer_build=True
    )

    def as_json(self) -> dict[str, Any]:
        """A top-level field that is None is left out."""
        return {key: value for key, value in self.model_dump(by_alias=True).items() if value is not None}


class RouteRequest(ContractRequest):
    """One task for one provider turn."""

    version: Version
    workspace: Workspace = Field(description="An existing folder. The provider's file tools stay inside it.")
    task: Text
    provider: ProviderPin | None = None
    account: AccountPin | None = Field(default=None, description="An account's id or exact name.")
    model: ModelPin | None = Field(default=None, description="A full key from `switchboard models --verbose`.")
    timeout_ms: Annotated[int, Field(ge=1000, le=3_600_000)] | None = Field(
        default=None, description="How long the turn may take. Without it there is no deadline."
    )
    dry_run: bool = Field(default=False, description="Report the route, and start, hold and save nothing.")
    requirements: Requirements = Field(default_factory=Requirements)


class Route(Response):
    provider: str
    account: str = Field(description="The account's id.")
    model: str = Field(description="The full key.")
    label: str = Field(max_length=160)
    reason: str = Field(max_length=512, description="For a person to read; its wording may change.")


class Selected(Response):
    """A dry run's answer."""

    version: Literal[1]
    status: Literal["selected"]
    request_id: str
    route: Route


class Completed(Response):
    """The turn completed, its processes have exited and its effects are recorded."""

    version: Literal[1]
    status: Literal["completed"]
    request_id: str
    session: str
    route: Route
    state: State
    outcome: Outcome
    text: str = Field(max_length=MAX_TEXT_BYTES)
    text_truncated: Literal[True] | None = None


class Failed(Response):
    """The response to a request that failed. The exit status is 1."""

    version: Literal[1]
    status: Literal["failed"]
    request_id: str
    code: FailureCode
    joined: Literal[True] | None = Field(default=None, description="Only when no provider was started.")
    effects: Literal["none"] | None = Field(default=None, description="Only when no provider was started.")
    session: str | None = None
    route: Route | None = None
    outcome: Outcome | None = None
    text: str | None = Field(default=None, max_length=MAX_TEXT_BYTES, description="Only with `needs_input`.")
    text_truncated: Literal[True] | None = None


class AttemptMade(Response):
    route: Route
    verdict: Literal["passed", "failed"]
    cost_usd: float | None = Field(description="At list prices; null if it is not known.")
    patch: str | None = Field(
        default=None,
        exclude_if=lambda path: not path,
        description="The path of the patch of an attempt that was undone.",
    )
    kept_patch: str | None = Field(
        default=None,
        exclude_if=lambda path: not path,
        description="That of one that stays, for `git apply -R`. Absent if it provably wrote nothing.",
    )
    left_alone: list[str] = Field(
        default_factory=list,
        exclude_if=lambda paths: not paths,
        description="Up to 200 files with changes that are not provably the attempt's, and so are not in its patch.",
    )
    earlier_versions: str | None = Field(
        default=None,
        exclude_if=lambda path: not path,
        description="A folder with such files as they were before the attempt.",
    )


class Checked(Response):
    passed: bool
    passed_before: bool = Field(description="It passed before the first attempt too, so it cannot tell.")
    changed_tests: list[str] = Field(description="The existing tests that the passing attempt changed or deleted.")


class Ran(Response):
    """The answer of `switchboard --json run`. The state, outcome and route are those of its last turn."""

    version: Literal[1]
    session: str
    state: State
    outcome: Outcome
    text: str = Field(max_length=MAX_TEXT_BYTES)
    text_truncated: Literal[True] | None = None
    code: Literal[FailureCode, "check_failed"] | None = Field(
        default=None, description="Absent after a clean completion."
    )
    route: Route
    changes: list[Change] = Field(description="The net changes of all its turns.")
    turns: int
    resets_at_ms: int | None = Field(default=None, description="When the first usage limit in the way ends.")
    check: Checked | None = Field(default=None, description="Only with --check, as are the next two.")
    attempts: list[AttemptMade] | None = None
    cost_usd: float | None = Field(default=None, description="Of all attempts; absent if one is not known.")


class GenerateRequest(ContractRequest):
    """One prompt for one reply."""

    version: Version
    account: AccountPin = Field(description="An account's id or exact name.")
    model: ModelPin = Field(description="A full key from `switchboard models --verbose`.")
    prompt: Annotated[str, *sized(MAX_REQUEST_BYTES, NO_NUL)]
    timeout_ms: int = Field(ge=1000, le=300_000)
    max_output_bytes: int = Field(ge=1, le=MAX_TEXT_BYTES, description="A longer reply fails with `output_limit`.")


class Settlement(Response):
    terminal: Literal["completed"]
    joined: Literal[True]
    effects: Literal["none"]


class Generated(Response):
    """The whole reply, from a provider whose processes have exited."""

    version: Literal[1]
    status: Literal["completed"]
    request_id: str
    account: str = Field(description="The account's id.")
    model: str
    text: str = Field(max_length=MAX_TEXT_BYTES)
    outcome: Settlement


class GenerationFailed(Response):
    """The response to a generation that failed. The exit status is 1."""

    version: Literal[1]
    status: Literal["failed"]
    request_id: str
    code: Literal[
        "invalid_request", "unavailable", "busy", StopCause, "provider_error", "custody_unproven", "output_limit"
    ]
    joined: Literal[True] | None = Field(default=None, description="Only when no provider was started.")
    effects: Literal["none"] | None = Field(default=None, description="Only when no provider was started.")
    outcome: Outcome | None = None


def capped(text: str, most: int = MAX_TEXT_BYTES) -> tuple[str, bool]:
    """Give printable text of at most this many bytes, and whether it had to be cut."""
    data = printable(text).encode()
    return data[:most].decode(errors="ignore"), len(data) > most
