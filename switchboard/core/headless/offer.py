"""A model at an effort, with the key and the patterns by which users name it."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from switchboard.core.catalog import Model


@dataclass(frozen=True, slots=True)
class Offer:
    model: Model
    effort: str | None
    alias: str | None = None  # the family name that a pin used for it

    @property
    def key(self) -> str:
        return model_key(self.model.tool, self.alias or self.model.id, self.effort)

    @property
    def label(self) -> str:
        return f"{self.model.label} · {self.effort}" if self.effort else self.model.label

    def matches(self, pattern: str) -> bool:
        """Whether `provider/glob[/effort]` covers this offer. The glob may match the model's id or its family."""
        provider, name, effort = _parts(pattern)
        named = _glob(name, self.model.id) or name == self.model.family
        return named and _glob(provider, self.model.tool) and _glob(effort, self.effort or "")

    def has_model_named_in(self, pattern: str) -> bool:
        """Whether the pattern spells out its family, as `gpt-*-sol` does and `gpt-*` does not."""
        return (self.model.family or self.model.id) in _parts(pattern)[1]

    def has_effort_named_in(self, pattern: str) -> bool:
        return self.effort == _parts(pattern)[2]


def model_key(provider: str, model: str, effort: str | None) -> str:
    return f"{provider}/{model}/{effort}" if effort else f"{provider}/{model}"


def _parts(pattern: str) -> tuple[str, str, str]:
    provider, name, effort = (*pattern.split("/", 2), "*", "*")[:3]
    return provider, name, effort


def _glob(pattern: str, text: str) -> bool:
    return fnmatchcase(text, pattern.replace("[", "[[]"))  # only * and ? are special
