"""Serve the three fakes until interrupted, and print the variables that point at them."""

import argparse
import contextlib
import sys
import time

from tools.fakes import FakeAnthropic, FakeJev, FakeOpenAI, FakeServer


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fakes", description=__doc__)
    for name in ("anthropic", "openai", "jev"):
        parser.add_argument(f"--{name}", type=int, default=0, metavar="PORT")
    ports = parser.parse_args()
    with (
        FakeAnthropic(port=ports.anthropic) as anthropic,
        FakeOpenAI(port=ports.openai) as openai,
        FakeJev(port=ports.jev) as jev,
        contextlib.suppress(KeyboardInterrupt),
    ):
        print(f"export SWITCHBOARD_CLAUDE_UPSTREAM={anthropic.url}")
        print(f"export SWITCHBOARD_CODEX_UPSTREAM={openai.base_url}")
        print(f"export SWITCHBOARD_BASE_URL={jev.url}")
        print("export SWITCHBOARD_PROVIDER=typesafe SWITCHBOARD_API_KEY=dummy", flush=True)
        while True:
            time.sleep(0.1)
            for fake in (anthropic, openai, jev):
                _log_answered(fake)


def _log_answered(fake: FakeServer) -> None:
    for request in [request for request in fake.requests if request.status]:
        fake.requests.remove(request)
        model = request.body.get("model") if isinstance(request.body, dict) else None
        fields = (request.status, request.method, request.path, model, request.rejection)
        print(*filter(None, fields), file=sys.stderr)


if __name__ == "__main__":
    main()
