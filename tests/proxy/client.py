"""Requests shaped like each CLI's, and a bare client that sends them to a proxy."""

import http.client
import json
import time
from dataclasses import dataclass
from urllib.parse import urlsplit

TOOLS = ["claude", "codex"]
OUR_ERROR = {"claude": 409, "codex": 400}


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "The condition never held."
        time.sleep(0.01)
    return result


def shaped(tool, *prompts, session="s1", subagent=False):
    """The path, headers and body of a turn whose history is `prompts`."""
    turn_id = f"turn-{len(prompts)}"
    if tool == "claude":
        messages = []
        for prompt in prompts:
            messages += [{"role": "user", "content": prompt}, {"role": "assistant", "content": "Scripted reply."}]
        body = {"model": "switchboard", "max_tokens": 32000, "stream": True, "messages": messages[:-1]}
        body |= {"tools": [{"name": "Read", "input_schema": {"type": "object"}}], "output_config": {"effort": "high"}}
        headers = {
            "x-api-key": "dummy",
            "x-claude-code-session-id": session,
            "x-claude-code-prompt-id": turn_id,
            "x-claude-code-request-class": "subagent" if subagent else "main",
        }
        return "/v1/messages?beta=true", headers, body
    items = []
    for number, prompt in enumerate(prompts, 1):
        marks = {"content_item_kinds": ["user.text"], "turn_id": f"turn-{number}"}
        said = {"type": "message", "role": "user", "content": [{"type": "input_text", "text": prompt}]}
        items.append({**said, "internal_chat_message_metadata_passthrough": marks})
        items.append({"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]})
    identity = {"thread_id": session, "turn_id": turn_id, "thread_source": "user", "history_initialization": "new"}
    body = {
        "model": "switchboard",
        "stream": True,
        "store": False,
        "input": items[:-1],
        "reasoning": {"effort": "auto"},
    }
    body["client_metadata"] = {"x-codex-turn-metadata": json.dumps(identity)}
    return "/v1/responses", {"authorization": "Bearer dummy"}, body


@dataclass
class Client:
    url: str  # one tool's base URL
    token: str

    @property
    def tool(self):
        return urlsplit(self.url).path.split("/")[1]

    def connect(self):
        return http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=60)

    def open(self, path, body=None, headers=None, method="POST", connection=None):
        """The response, with its body unread."""
        connection = connection or self.connect()
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = {"x-switchboard-token": self.token, **(headers or {})}
        target = path if "://" in path else f"/{self.tool}{path}"
        connection.request(method, target, data, {name: value for name, value in headers.items() if value is not None})
        response = connection.getresponse()
        response.connection = connection
        return response

    def send(self, *args, connection=None, **options):
        response = self.open(*args, connection=connection, **options)
        try:
            response.data = response.read()
        finally:
            if connection is None:
                response.connection.close()
        response.text = response.data.decode(errors="replace")
        return response

    def turn(self, *prompts, headers=None, read=True, connection=None, **shape):
        path, own, body = shaped(self.tool, *prompts, **shape)
        return (self.send if read else self.open)(path, body, {**own, **(headers or {})}, connection=connection)

    def status_line(self, session="s1"):
        return self.send("/switchboard/status", {"session_id": session}).text
