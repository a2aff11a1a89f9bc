"""A turn of stub_cli.sh, for where a test needs a provider that misbehaves. Its task is Python code, which it runs."""

import json
import os
import sys
import time
from pathlib import Path


def emit(**event):
    print(json.dumps(event), flush=True)


def reply(text="Done.", **fields):
    usage = {"input_tokens": 100, "output_tokens": 5}
    if TOOL == "claude":
        emit(**{"type": "result", "subtype": "success", "result": text, "usage": usage, **fields})
    else:
        emit(type="item.completed", item={"type": "agent_message", "text": text})
        emit(type="turn.completed", usage=usage)


def on_paid_usage():
    info = {"status": "rejected", "rateLimitType": "five_hour", "isUsingOverage": True}
    emit(type="rate_limit_event", rate_limit_info={**info, "resetsAt": int(time.time()) + 3600})


def limit(window="five_hour", seconds=3600):
    reset = seconds and int(time.time()) + seconds
    if TOOL == "codex":
        return emit(type="turn.failed", error={"message": "You've hit your usage limit."})
    emit(type="rate_limit_event", rate_limit_info={"status": "rejected", "rateLimitType": window, "resetsAt": reset})
    return reply("Limit.", is_error=True, api_error_status=429)


def refuse():
    """As each CLI ends when its provider does not serve the model."""
    if TOOL == "codex":
        return emit(type="turn.failed", error={"message": "The requested model 'gpt' does not exist."})
    emit(type="assistant", error="model_not_found")
    return reply("There's an issue with the selected model.", is_error=True, api_error_status=404)


def say(text):
    emit(type="assistant", message={"content": [{"type": "text", "text": text}]})


def write(path, text):
    """As with Claude Code's own tool."""
    call = {"type": "tool_use", "id": path, "name": "Write", "input": {"file_path": path}}
    emit(type="assistant", message={"content": [call]})
    found = Path(path).read_text() if os.path.exists(path) else None
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(text)
    result = {"type": "create" if found is None else "update", "content": text, "originalFile": found}
    emit(type="user", message={"content": [{"type": "tool_result", "tool_use_id": path}]}, tool_use_result=result)


def daemon():
    """A descendant that leaves the session, loses its parent, closes its pipes and ignores SIGTERM."""
    pid_file = Path.home() / "daemon"
    os.system(f"""{sys.executable} -S -c '
import os, signal, time
os.setsid(); signal.signal(signal.SIGTERM, signal.SIG_IGN)
open("{pid_file}.new", "w").write(str(os.getpid())); os.rename("{pid_file}.new", "{pid_file}"); time.sleep(300)
' </dev/null >/dev/null 2>&1 &""")
    while not pid_file.exists():
        time.sleep(0.01)


def hang():
    (Path.home() / "hanging").touch()
    time.sleep(300)


def main(args):
    prompt = sys.stdin.read()
    (Path.home() / "turn.json").write_text(json.dumps({"args": args, "env": dict(os.environ), "prompt": prompt}))
    script = min(Path.home().glob("script-*"), default=None)  # for a turn whose task is not the test's own
    code = script.read_text() if script else prompt.rpartition("The new message:\n\n")[2]
    if script:
        script.unlink()
    exec(code)


if __name__ == "__main__":
    TOOL = sys.argv.pop(1)
    main(sys.argv[1:])
