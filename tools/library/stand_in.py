"""Takes a CLI's place in a launch, and sends a list of requests: `stand_in.py REAL_CLI REQUESTS [ARGS]`."""

import http.client
import json
import os
import re
import sys
from pathlib import Path


def main(real: str, requests: str, *args: str) -> None:
    if "Derived" not in args:  # the launcher is asking for the version or the models
        os.execv(real, [real, *args])
    address = re.findall(r"http://(127\.0\.0\.1:\d+)/(?:claude|codex)", f"{args} {os.getenv('ANTHROPIC_BASE_URL')}")
    for method, path, headers, body in json.loads(Path(requests).read_bytes()):
        headers.pop("content-encoding", None)
        connection = http.client.HTTPConnection(address[0], timeout=30)
        connection.request(
            method, path, body.encode(), headers | {"x-switchboard-token": os.environ["SWITCHBOARD_TOKEN"]}
        )
        connection.getresponse().read()
        connection.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
