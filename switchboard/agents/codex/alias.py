"""Codex's model catalog with an entry for the alias. Without one, Codex shapes its requests for an unknown model."""

import hashlib
import json
import os
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from switchboard import __version__
from switchboard.agents.codex import compaction
from switchboard.agents.codex.compaction import CompactionLimits
from switchboard.agents.codex.settings import CodexSettings
from switchboard.agents.inspecting import ask
from switchboard.agents.installed import find_cli
from switchboard.core.terms import ALIAS, AUTO, REASONING
from switchboard.errors import SwitchboardError

type Entry = dict[str, Any]

# Codex's keys for more and less effort move along this list, so it holds steps from the routed effort.
_STEPS = [f"{AUTO}{steps:+}" if steps else AUTO for steps in range(1 - len(REASONING), len(REASONING))]
# Codex refuses to start a subagent that names an effort which is not listed, so the real ones follow. A key goes on
# from an effort's first entry. The repeats keep `low` from following the highest step, and that from preceding `low`.
_EFFORTS = [*_STEPS, _STEPS[-1], _STEPS[0], *REASONING]
CATALOG_FILE = "codex-models.json"
WIRE_FILE = "codex-wire.json"  # what the proxy needs to know of the user's settings


class AliasNeeds(NamedTuple):
    """What a launch's alias has to serve."""

    models: Sequence[str]
    tier: str | None  # the service tier that the plain CLI would use; the alias starts in no other
    compact_at: int | None


class AliasCatalog(NamedTuple):
    catalog: bytes
    limits: CompactionLimits


def catalog_with_alias(
    settings: CodexSettings, needs: AliasNeeds, env: Mapping[str, str], cache: Path | None
) -> AliasCatalog | None:
    """The user's own catalog or the CLI's, extended. None if the CLI will not list its models."""
    chosen = [key for key in (*compaction.USER_KEYS, "model_catalog_json") if settings.value(key) is not None]
    if own_file := settings.text("model_catalog_json"):
        try:
            return _extend(Path(own_file).read_bytes(), needs, chosen)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            raise SwitchboardError(
                "invalid_file",
                f"The model catalog {own_file} cannot be read or lists no models.",
                "Correct it, or remove `model_catalog_json` from your Codex settings.",
            ) from None
    cli = find_cli("codex", env, cache)
    if cli is None:
        return None
    build = [__version__, os.stat(__file__).st_mtime_ns, cli, os.stat(cli.path).st_ctime_ns, needs, chosen]
    key = hashlib.sha256(json.dumps(build).encode()).digest()
    kept = cache / "codex-catalog.bin" if cache and cli.version else None
    if kept and (extended := _recall(kept, key)):
        return extended
    try:
        with tempfile.TemporaryDirectory(prefix="switchboard-", ignore_cleanup_errors=True) as scratch:
            listed = ask([cli.path, "debug", "models", "--bundled"], {**env, "CODEX_HOME": scratch})
        extended = _extend(listed.stdout, needs, chosen)
    except (OSError, subprocess.TimeoutExpired, ValueError, LookupError, TypeError, AttributeError):
        return None
    if kept:
        _keep(kept, key, extended)
    return extended


def alias_entry(routed: Sequence[Entry], *, has_limit: bool = False) -> Entry:
    """Build the alias's catalog entry, which serves all routed models.

    The proxy removes from each request what its model would not get.
    """
    template = max(routed, key=lambda entry: len(entry.get("experimental_supported_tools") or ()))
    entry = {
        **template,
        "slug": ALIAS,
        "display_name": "Switchboard",
        "description": "Routes each conversation to a model.",
        # Choosing a listed alias in /model would save it to config.toml, where plain Codex would find it.
        "visibility": "hide",
        "supported_in_api": True,
        "priority": 1000,
        "availability_nux": None,
        "upgrade": None,
        "default_reasoning_level": AUTO,
        "supported_reasoning_levels": [{"effort": effort, "description": effort} for effort in _EFFORTS],
        # Otherwise Codex would take the updates that it wrote for a real model out of the history.
        "supports_reasoning_effort_updates": True,
        "default_service_tier": next(filter(None, _values(routed, "default_service_tier")), None),
        "node_repl_auto_review_required": any(_values(routed, "node_repl_auto_review_required")),
        **compaction.window_for(routed, has_limit=has_limit),
    }
    if modalities := _values(routed, "input_modalities"):
        entry["input_modalities"] = [kind for kind in modalities[0] if all(kind in others for others in modalities)]
    return entry


def _values(entries: Sequence[Entry], key: str) -> list[Any]:
    return [entry[key] for entry in entries if entry.get(key) is not None]


def _extend(text: str | bytes, needs: AliasNeeds, chosen: Sequence[str]) -> AliasCatalog:
    """Add the alias to Codex's model catalog.

    `chosen` names those of the user's settings that say where Codex compacts.
    """
    catalog = json.loads(text)
    entries = {entry["slug"]: entry for entry in catalog["models"] if entry["slug"] != ALIAS}
    routed = [entries[model] for model in needs.models if model in entries] or list(entries.values())[:1]
    # A baseline may take requests of another shape than the tiers' models, and then no alias can serve both.
    routed = [entry for entry in routed if entry.get("use_responses_lite") == routed[0].get("use_responses_lite")]
    alias = alias_entry(routed, has_limit=compaction.LIMIT in chosen)
    if alias["default_service_tier"] != needs.tier:
        alias["default_service_tier"] = None
    limits = CompactionLimits() if chosen else compaction.limits_for(alias, needs.models, needs.compact_at)
    if limits.anywhere:
        alias["auto_compact_token_limit"] = limits.anywhere
    return AliasCatalog(json.dumps({**catalog, "models": [*entries.values(), alias]}).encode(), limits)


def _seal(key: bytes, data: bytes) -> bytes:
    """Make the checksum that shows a cached catalog to be whole, and made for this build."""
    return hashlib.sha256(key + data).digest()


def _keep(path: Path, key: bytes, extended: AliasCatalog) -> None:
    data = json.dumps(extended.limits).encode() + b"\n" + extended.catalog
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_bytes(_seal(key, data) + data)


def _recall(path: Path, key: bytes) -> AliasCatalog | None:
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[:32] == _seal(key, kept[32:]):
            limits, _, catalog = kept[32:].partition(b"\n")
            return AliasCatalog(catalog, CompactionLimits(*json.loads(limits)))
    return None
