"""A bare client, so that the fakes are tested without the product's."""

import contextlib
import http.client
import json
from dataclasses import dataclass


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def events(self):
        return [json.loads(line[6:]) for line in self.text.split("\n") if line.startswith("data: ")]


def post(fake, path, body, headers=None, timeout=10):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", fake.port, timeout=timeout)) as client:
        client.request("POST", path, body if isinstance(body, bytes) else json.dumps(body), headers or {})
        response = client.getresponse()
        return Reply(response.status, response.headers, response.read().decode())
