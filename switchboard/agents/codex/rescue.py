"""Hands routed threads back to plain Codex.

Codex 0.177.3 keeps a thread under the provider that began it, so it is asked for a fork under its own. The original is
then archived: it would stand beside the fork in the resume picker, under the same name, and fail to open.
"""

import fcntl
import json
import os
import re
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from switchboard.agents.codex import rollouts, transcripts
from switchboard.agents.codex.arguments import CodexArguments
from switchboard.agents.codex.launch import INSTALL, PROVIDER
from switchboard.agents.codex.server import REPLY_SECONDS, AppServer, app_server, refused
from switchboard.agents.codex.settings import NATIVE_PROVIDER, CodexSettings, codex_home
from switchboard.agents.dialogue import no_network
from switchboard.agents.executables import find_executable, identity
from switchboard.agents.inspecting import ask
from switchboard.agents.stranded import Stranded
from switchboard.agents.transcripts import Transcript, TranscriptPair, moment
from switchboard.core.terms import ALIAS, AUTO
from switchboard.errors import SwitchboardError

RESUME = "codex resume"

# Opening a thread would otherwise run the user's hooks and shell, and start work in the background.
_QUIET = (
    *(f"features.{name}=false" for name in ("hooks", "plugins", "apps", "memories", "shell_snapshot")),
    *("analytics.enabled=false", "thread_unload_delay_secs=0", f"model_provider={NATIVE_PROVIDER}"),
)
_SOURCES = ("cli", "vscode", "exec", "appServer", "unknown")  # a subagent's thread is a part of its parent's

type Listed = dict[str, Any]  # a thread as `thread/list` gives it


@contextmanager
def opened(env: Mapping[str, str], scratch: Path) -> Iterator["CodexRescue | None"]:
    executable = find_executable("codex", env)
    if executable is None:
        raise SwitchboardError("cli_missing", "Codex is not on PATH.", f"Install it with `{INSTALL}`, and try again.")
    if identity(executable) and not rollouts.Rollouts(codex_home(env)).paths():  # a wrapper may use another folder
        yield None
        return
    with no_network() as closed:
        env, settings = {**env, **closed}, list(_QUIET)
        # Without a catalog file, each fork would wait three seconds for a list of models that cannot come.
        if models := _models(executable, env):
            (catalog := scratch / "models.json").write_text(json.dumps({"models": models}))
            settings.append(f"model_catalog_json={json.dumps(str(catalog), ensure_ascii=False)}")
        codex = [executable, *(word for setting in settings for word in ("-c", setting))]
        with app_server(codex, env) as server:
            yield CodexRescue(server, codex, env, scratch)


def on_disk(env: Mapping[str, str]) -> list[str]:
    return _begun_by_us(map(_heading, rollouts.Rollouts(codex_home(env)).paths()))


class CodexRescue:
    def __init__(self, server: AppServer, codex: Sequence[str], env: Mapping[str, str], scratch: Path) -> None:
        self._server, self._codex, self._env, self._scratch = server, codex, env, scratch
        self.place = Path(server.home)
        self._rollouts = rollouts.Rollouts(self.place)
        self._threads: dict[str, Listed] = {}
        self._headings: dict[Path, dict[str, Any]] = {}
        self._mcp_off = cache(self._mcp_servers_off)

    def conversations(self) -> list[Stranded]:
        self._headings = {path: _heading(path) for path in self._rollouts.paths()}
        for archived in (False, True):
            listed = self._server.pages(
                "thread/list", archived=archived, modelProviders=[], sourceKinds=_SOURCES, useStateDbOnly=True
            )
            self._threads |= {thread["id"]: {**thread, "archived": archived} for thread in listed}
        for name in _begun_by_us(self._headings.values()):
            if name not in self._threads:  # the list leaves out a thread that has no prompt to show
                with suppress(SwitchboardError):  # then nobody can resume it
                    if not (thread := self._read(name)).get("attachedToThreadId"):
                        self._threads[name] = thread
        found = [
            Stranded(name, thread["name"] or thread["preview"], thread["cwd"], thread["archived"], thread["recencyAt"])
            for name, thread in self._threads.items()
            if self._is_routed(thread)
        ]
        return sorted(found, key=lambda conversation: (conversation.revision, conversation.id))

    def is_open(self, conversation: Stranded) -> bool:
        try:
            with (self.place / "thread-writer-locks" / f"{conversation.id}.lock").open("rb") as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False

    def copy(self, conversation: Stranded, route: TranscriptPair | None) -> str:
        thread = self._threads[conversation.id]
        path = self._path(thread)
        provider = NATIVE_PROVIDER if thread["modelProvider"] == PROVIDER else thread["modelProvider"]
        pair = self._pair(thread, route)
        settings = self._mcp_off(thread["cwd"]) | {"model": pair.model, "model_provider": provider}
        if pair.effort:
            settings["model_reasoning_effort"] = pair.effort
        if provider != NATIVE_PROVIDER:  # a gateway may be defined only in a profile
            settings[f"model_providers.{provider}.name"] = provider
        is_plain_exec = thread["source"] == "exec" and not thread["archived"] and os.path.isdir(thread["cwd"])
        if is_plain_exec and not self._rollouts.has_notices(path):
            return self._fork_with_exec(thread, settings)
        source = self._scratch / path.name.removesuffix(".zst")
        try:
            self._rollouts.write_plain(path, source, provider, pair)
            fork = self._server.call(
                "thread/fork", threadId=thread["id"], path=str(source), model=pair.model, modelProvider=provider,
                config=settings, excludeTurns=True, deferGoalContinuation=True,
            )  # fmt: skip
        finally:
            source.unlink(missing_ok=True)
        return str(fork["thread"]["id"])

    def find_copy(self, conversation: Stranded, began: float) -> str | None:
        for path, meta in self._headings.items():
            if meta.get("forked_from_id") != conversation.id or meta.get("model_provider") == PROVIDER:
                continue
            created = moment(meta.get("timestamp"))
            if created and -1 <= created.timestamp() - began <= REPLY_SECONDS:
                # Codex ends a fork's history with a row of the fork's own settings.
                if any(row["payload"].get("thread_id") == meta["id"] for row in rollouts.rows(path)):
                    return str(meta["id"])
                with suppress(SwitchboardError):
                    self._archive(meta["id"])
        return None

    def replace(self, conversation: Stranded, copy_id: str) -> None:
        thread, copy = self._threads[conversation.id], self._read(copy_id)
        if thread["name"] and not copy["archived"]:
            self._server.call("thread/name/set", threadId=copy_id, name=thread["name"])
        if thread.get("section") and not copy["archived"]:
            self._server.call("thread/section/move", threadId=copy_id, sectionId=thread["section"]["id"])
        self._archive(copy_id if conversation.archived else conversation.id)
        self._server.call("thread/unsubscribe", threadId=copy_id)  # which frees its memory

    def _read(self, name: str) -> Listed:
        thread = self._server.call("thread/read", threadId=name)["thread"]
        return {**thread, "archived": Path(thread["path"]).parent.name == "archived_sessions"}

    def _archive(self, name: str) -> None:
        if not self._read(name)["archived"]:
            self._server.call("thread/archive", threadId=name)

    def _is_routed(self, thread: Listed) -> bool:
        if thread["modelProvider"] == PROVIDER or thread["model"] == ALIAS:
            return True
        # A gateway's thread that went on with `/model`, or a plain fork, may hold an earlier release's notices.
        with suppress(SwitchboardError):
            path = self._path(thread)
            if thread["modelProvider"] != NATIVE_PROVIDER or self._headings.get(path, {}).get("forked_from_id"):
                return self._rollouts.has_notices(path)
        return False

    def _path(self, thread: Listed) -> Path:
        path = Path(thread["path"])
        return path if path.exists() else self._rollouts.locate(rollouts.id_of(path))

    def _pair(self, thread: Listed, route: TranscriptPair | None) -> TranscriptPair:
        """The user's own choice, or else the saved route, the last one that was shown, or plain Codex's default."""
        if thread["model"] not in (None, ALIAS):
            return _real(thread["model"], thread["reasoningEffort"])
        if pair := route or transcripts.last_pair(Transcript("codex", thread["id"], self._path(thread))):
            return pair
        plain = self._server.call(
            "thread/start", ephemeral=True, cwd=thread["cwd"], config=self._mcp_off(thread["cwd"])
        )
        self._server.call("thread/unsubscribe", threadId=plain["thread"]["id"])
        if plain["model"] == ALIAS:
            raise SwitchboardError("no_route", f"Codex's settings name the model {ALIAS}.", "Remove it, and try again.")
        return _real(plain["model"], plain["reasoningEffort"])

    def _fork_with_exec(self, thread: Listed, settings: Mapping[str, Any]) -> str:
        """Fork a thread with `codex exec`, and give the copy's id.

        With no prompt this runs no turn. Unlike the server's forks, it stays out of the resume picker.
        """
        options = [word for key, value in settings.items() for word in ("-c", f"{key}={json.dumps(value)}")]
        command = [*self._codex, *options, "exec", "--json", "--skip-git-repo-check", "fork", thread["id"]]
        try:
            result = ask(command, self._env, cwd=Path(thread["cwd"]), timeout=REPLY_SECONDS)
        except subprocess.TimeoutExpired:
            raise SwitchboardError("cli_broken", "`codex exec fork` did not finish.", "Try again.") from None
        started = re.search(r'"thread_id": ?"([\w-]+)"', result.stdout)
        if result.returncode or not started:
            raise refused(result.stderr.strip().rpartition("\n")[2])
        return started[1]

    def _mcp_servers_off(self, folder: str) -> dict[str, Any]:
        """The settings that keep a thread in this folder from starting the user's MCP servers."""
        servers = self._server.call("config/read", cwd=folder)["config"].get("mcp_servers") or {}
        return {f"mcp_servers.{name}.enabled": False for name in servers}


def _real(model: str, effort: str | None) -> TranscriptPair:
    return TranscriptPair(model, None if (effort or AUTO).startswith(AUTO) else effort)


def _models(executable: str, env: Mapping[str, str]) -> Any:
    """The models that Codex last fetched, or else those that it came with. None if the user has a catalog file."""
    if CodexSettings(CodexArguments([]), env).text("model_catalog_json"):
        return None
    with suppress(OSError, ValueError, LookupError, TypeError):
        if fetched := json.loads((codex_home(env) / "models_cache.json").read_bytes())["models"]:
            return fetched
    with suppress(OSError, ValueError, LookupError, TypeError, subprocess.TimeoutExpired):
        return json.loads(ask([executable, "debug", "models", "--bundled"], env).stdout)["models"]
    return None


def _begun_by_us(headings: Iterable[Mapping[str, Any]]) -> list[str]:
    ours = (meta for meta in headings if meta.get("model_provider") == PROVIDER)
    return sorted({meta["id"] for meta in ours if "subagent" not in str(meta.get("source"))})


def _heading(path: Path) -> dict[str, Any]:
    """Read a thread's first row without the instructions, which are nearly all of it."""
    try:
        return {key: value for key, value in rollouts.heading(path).items() if key != "base_instructions"}
    except SwitchboardError:
        return {}
