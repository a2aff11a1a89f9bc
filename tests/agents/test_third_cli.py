"""A third CLI is one package and one registration."""

import json
import shutil
import sys
from pathlib import Path

from tests.proxy.client import wait_until
from tools.fakes import FakeServer
from tools.harness import REPOSITORY

CLI = """
import http.client, json, os, sys, urllib.parse
url = urllib.parse.urlsplit(os.environ["TOY_URL"])
proxy, body = http.client.HTTPConnection(url.netloc), json.dumps({"id": "first", "task": sys.argv[1]})
proxy.request("POST", url.path + "/ask", body, {"x-switchboard-token": os.environ["SWITCHBOARD_TOKEN"]})
print(proxy.getresponse().read().decode())
"""


class Provider(FakeServer):
    def respond(self, exchange):
        exchange.json(200, {"answeredBy": exchange.request.body["model"]})


def test_it_is_launched_routed_recorded_and_listed(sandbox, tmp_path):
    package = shutil.copytree(REPOSITORY / "switchboard", tmp_path / "switchboard")
    shutil.copytree(Path(__file__).with_name("toy"), package / "agents" / "toy")
    registry = package / "agents" / "__init__.py"
    registered = registry.read_text().replace("Codex())", "Codex(), Toy())")
    registry.write_text(registered.replace("\nAGENTS", "from switchboard.agents.toy import Toy\nAGENTS"))
    sandbox.stub("toy", f"#!{sys.executable} -S\n{CLI}")
    cassette = tmp_path / "toy.yaml"
    with Provider() as provider:
        untraced = dict.fromkeys(name for name in sandbox.env if name.startswith("COVERAGE_"))
        env = {**untraced, "PYTHONPATH": str(tmp_path), "TOY_UPSTREAM": provider.url}
        result = sandbox.run("record", str(cassette), "toy", "Find the race @tier:complex", env=env)
    assert json.loads(result.stdout) == {"answeredBy": "toy-complex"}, result.stderr
    wait_until(lambda: "/stopped" in cassette.read_text())
    replayed = json.loads(sandbox.run("--json", "replay", str(cassette), env=env).stdout)
    assert replayed["ok"] and "toy-complex" in json.dumps(replayed)
    (listed,) = json.loads(sandbox.run("--json", "history", env=env).stdout)["conversations"]
    assert (listed["tool"], listed["tier"], listed["model"]) == ("toy", "complex", "toy-complex")
