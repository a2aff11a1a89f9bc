"""The shape of an effective policy: the shipped defaults with the user's overrides merged in."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from switchboard.core.terms import TIERS, Group, Reasoning, Tier
from switchboard.core.tiers import TIER_WORDS

Name = Annotated[str, Field(min_length=1, max_length=256)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]
TierWord = Annotated[Tier, BeforeValidator(lambda word: TIER_WORDS.get(word, word) if isinstance(word, str) else word)]


class Section(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", frozen=True, strict=True, defer_build=True)


class Profile(Section):
    tool: Name = Field(description="The coding CLI that this profile is for.")
    model: Name = Field(description="A model id from the catalog.")
    default_reasoning: Reasoning | None = Field(
        default=None, description="The least reasoning when the classifier is unsure."
    )
    efforts: dict[Reasoning, str | None] = Field(description="The effort to send for each reasoning label.")


class ClassifierSettings(Section):
    timeout_ms: int = Field(
        default=3000, ge=1, le=30_000, description="How long a first turn waits for the classifier."
    )
    max_context_chars: int = Field(
        default=16_000, ge=256, le=100_000, description="A longer task takes the fallback route."
    )
    model_min_confidence: Fraction = Field(
        default=0.7, description="Below this, a task gets at least the standard tier."
    )
    effort_min_confidence: Fraction = Field(
        default=0.7, description="Below this, a task gets at least the default reasoning."
    )
    min_confidence: Fraction | None = Field(
        default=None, description="Sets whichever of the two thresholds is not set itself."
    )
    redact: bool = Field(default=True, description="Mask secrets in a task before a hosted classifier sees it.")


class HistorySettings(Section):
    limit: int = Field(default=20, ge=0, le=1000, description="Decisions kept for each conversation.")
    capture_prompts: bool = Field(default=False, description="Keep the task text with each decision.")


class PriceOverride(Section):
    input: Dollars | None = Field(default=None, description="US dollars per million uncached input tokens.")
    output: Dollars | None = Field(default=None, description="US dollars per million output tokens.")
    cache_read: Dollars | None = Field(default=None, description="US dollars per million tokens read from the cache.")
    cache_write: Dollars | None = Field(default=None, description="US dollars per million tokens written to the cache.")
    rates: dict[Name, Dollars] = Field(default={}, description="What a rate such as `fast` multiplies the price by.")


class HeadlessSettings(Section):
    stack: dict[Tier, list[Name]] = Field(
        default={}, description="Preferred provider/glob[/effort] patterns for each tier."
    )
    never: list[Name] = Field(default=[], description="provider/glob[/effort] patterns that headless turns never use.")
    favorites: list[Name] = Field(default=[], description="Model keys that win close calls.")
    quota_cooldown_ms: int = Field(
        default=1_800_000,
        ge=60_000,
        le=604_800_000,
        description="How long a limit with no reset time blocks an account.",
    )
    switch_accounts: bool = Field(
        default=False, description="After a usage limit, allow another subscription account of the same provider."
    )
    allow_metered: bool = Field(
        default=False, description="After a subscription's limit, allow an account that is billed by the token."
    )
    failover: bool = Field(default=True, description="Let `run` move to another route after a usage limit.")
    max_continuations: int = Field(
        default=3, ge=0, le=20, description="How often `run` continues past a token or turn limit."
    )
    continuation_budget_ms: int = Field(
        default=600_000, ge=1000, le=86_400_000, description="`run` starts no continuation after this long."
    )


class Rule(Section):
    match: Name = Field(description="A glob for the whole task, in any case, such as `/review*`.")
    tier: TierWord = Field(description="The tier for a task that matches.")


class Rules(Section):
    """All that a project's file may hold."""

    min_tier: TierWord | None = Field(default=None, description="No automatic route is below this tier.")
    max_tier: TierWord | None = Field(default=None, description="No automatic route is above this tier.")
    rules: list[Rule] = Field(
        default=[], max_length=200, description="Each has `match`, a glob for the task, and `tier`. The first wins."
    )

    def contradiction(self) -> str | None:
        if self.min_tier and self.max_tier and TIERS.index(self.min_tier) > TIERS.index(self.max_tier):
            return f"{self.min_tier} is above maxTier, which is {self.max_tier}."
        return None


class Policy(Rules):
    version: Literal[1] = Field(default=1, description="The format of this file.")
    id: Name = Field(default="default-v0.3", description="A name for this policy, saved with each decision.")
    lineup: Literal["latest", "fixed"] = Field(
        default="latest",
        description="`latest` gives each tier the newest model of its family that the installed CLI lists.",
    )
    allow_paid_credits: bool = Field(
        default=False, description="Let routing pick a model that can draw on paid usage credits."
    )
    follow_ups: Literal["adapt", "pin"] = Field(
        default="adapt", description="`adapt` lets the route follow the work; `pin` keeps the first task's."
    )
    max_switch_usd: Dollars | None = Field(
        default=None, description="The most that a step up may cost in lost cache, unless you asked for it."
    )
    conserve_above: Fraction | None = Field(
        default=None, description="Past this share of a usage window, use less effort and not the demanding tier."
    )
    compact_at: int | None = Field(
        default=200_000,
        ge=100_000,
        le=1_000_000,
        description="Past this many tokens, the CLI compacts before a new task. `null` leaves it to the CLI.",
    )
    enabled_tools: list[Name] = Field(description="The coding CLIs that Switchboard routes.")
    excluded_models: dict[str, list[Name]] = Field(
        description="Models, or families, that automatic routing never picks."
    )
    routing: dict[str, dict[Group, Name | None]] = Field(description="The profile for each tier and the fallback.")
    profiles: dict[Name, Profile] = Field(description="Named pairs of a model and its effort mapping.")
    classifier: ClassifierSettings = Field(default_factory=ClassifierSettings)
    history: HistorySettings = Field(default_factory=HistorySettings)
    prices: dict[Name, PriceOverride] = Field(default={}, description="Your own prices, by model id.")
    headless: HeadlessSettings = Field(default_factory=HeadlessSettings)
