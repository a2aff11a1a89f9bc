"""A third coding CLI, for a made-up protocol. The test copies this package into `switchboard/agents/`."""

import json
import re
import sys

from switchboard.agents.agent import Agent
from switchboard.agents.launching import TOKEN_VARIABLE, Plan
from switchboard.agents.scrubbing import Dialect, names
from switchboard.agents.wire import Reply
from switchboard.core.catalog import Catalog, Model, Shipped
from switchboard.core.plain import PlainCli
from switchboard.core.terms import TIERS
from switchboard.core.turns import Kind, Turn

INSTALL = "echo"


class Toy(Agent):
    name, title = "toy", "Toy"
    launch = inspect = plain = transcripts = sample = sys.modules[__name__]
    catalog = Catalog(
        tuple(Model(f"toy-{tier}", "toy", tier, (1,), tier, 100_000) for tier in TIERS),
        "2026-12",
        tuple(Shipped(lineup, f"toy-{t}", t, f"toy-{t}", "low") for lineup in ("latest", "fixed") for t in TIERS),
    )
    dialect = Dialect(
        re.compile("$^"), *map(names, ("", "", "model effort id", "task")), re.compile("$^"), "", lambda _: None
    )

    def wire(self, upstream, options):
        return Wire(upstream)


def needs_proxy(args, env):
    return True


def plan(launch):
    return Plan(
        list(launch.args), {**launch.env, "TOY_URL": launch.url, TOKEN_VARIABLE: launch.token}, upstream(launch.env), {}
    )


def upstream(env):
    return env["TOY_UPSTREAM"]


def list_models(executable, env, scratch):
    return []


def find(conversation_id, env):
    return None


class Wire:
    usage, openings = None, ()

    def __init__(self, upstream):
        self._upstream = upstream

    def follow(self, plain: PlainCli):
        self._upstream = plain.upstream or self._upstream

    def detect(self, request):
        return Turn("toy", Kind.FIRST, "every request", request.body.get("id"), "1", task=request.body.get("task"))

    def upstream(self, request):
        return self._upstream + request.path

    def rewrite(self, request, turn, target, named=None):
        request.body.set("model", target.model.id)
        return ["model"]

    def reader(self, turn, target, headers, notice):
        return self

    def feed(self, chunk):
        return chunk

    def finish(self):
        return b""

    def error(self, message, *, retry=False):
        return Reply(400, {}, json.dumps(message).encode())
