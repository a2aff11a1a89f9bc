"""Keeps the proxy's socket open for whoever has its address, restarts a dead proxy, and cleans up afterwards.

Run as `python -m switchboard.launch.supervisor SOCKET_FD STDERR_FD FOLDER CLI_PID HOST_MODULE`, with the
configuration on standard input.
"""

import json
import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from switchboard.launch.failing import explain
from switchboard.launch.saved_model import ModelGuard
from switchboard.store.home import home_folder
from switchboard.store.log import SEE_LOG, Log

POLL_SECONDS = 0.05
STOP_SECONDS = 5  # time for the proxy to finish its saves
MAX_RESTART_DELAY = 2
MAX_BACKGROUND_POLL_SECONDS = 5
_STEADY_SECONDS = 30  # a proxy that has run for this long did not die of starting
_DEATHS_TO_EXPLAIN = 4
# Left alone, glibc gives each large body's memory back and faults it in again, which costs more than parsing it.
_HEAP = {"MALLOC_MMAP_THRESHOLD_": str(32 << 20), "MALLOC_TRIM_THRESHOLD_": str(64 << 20)}


class LaunchFolder:
    """The files that the CLI was given. They are put back if a cleaner of temporary folders takes them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._files = {file: file.read_bytes() for file in path.iterdir() if file.is_file()}

    def restore(self) -> None:
        for file, content in self._files.items():
            with suppress(OSError):
                if not file.exists():
                    self.path.mkdir(mode=0o700, exist_ok=True)
                    if self.path.lstat().st_uid == os.getuid():  # anyone could have taken the name meanwhile
                        file.touch(mode=0o600, exist_ok=False)
                        file.write_bytes(content)


class Supervisor:
    def __init__(self, listener: socket.socket, stderr: int, folder: Path, cli: int, host_module: str) -> None:
        self._listener, self._stderr, self._path, self._cli, self._module = listener, stderr, folder, cli, host_module
        self._log = Log(home_folder(os.environ))
        self._proxy: subprocess.Popen[bytes] | None = None
        self._started = 0.0
        self._deaths = 0  # in a row
        self._untidy = False
        self._guard: ModelGuard | None = None

    def run(self) -> None:
        self._spawn()
        try:
            self._config = sys.stdin.buffer.read()
            if self._config:  # a launch that failed sends none
                self._folder, self._settings = LaunchFolder(self._path), json.loads(self._config)
                self._configure()
                if model_file := self._settings.get("modelFile"):
                    self._guard = ModelGuard(self._settings["tool"], model_file, home_folder(os.environ))
                self._serve_the_cli()
                self._serve_background_sessions()
        finally:
            if self._guard:
                self._guard.close()
            self._stop()

    def _keep_files(self) -> None:
        self._folder.restore()
        if self._guard:
            self._guard.look()

    def _serve_the_cli(self) -> None:
        while os.getppid() == self._cli:
            self._keep_files()
            if not self._is_running():
                self._start()
            time.sleep(POLL_SECONDS)
        os.close(self._stderr)
        self._cli = 0
        if self._proxy:
            self._proxy.send_signal(signal.SIGHUP)
        self._keep_files()

    def _serve_background_sessions(self) -> None:
        """Serve the sessions that outlive the CLI. A proxy ends when it is idle, and starts when somebody connects."""
        from switchboard.launch.background import BackgroundSessions

        background, pause = (
            BackgroundSessions(self._settings["tool"], self._settings["token"], self._path, os.environ),
            POLL_SECONDS,
        )
        while background.remain():
            next_look, pause = time.monotonic() + pause, min(MAX_BACKGROUND_POLL_SECONDS, pause * 1.5)
            while (left := next_look - time.monotonic()) > 0:
                self._keep_files()
                if self._is_running():
                    time.sleep(POLL_SECONDS)
                elif select.select([self._listener], [], [], min(left, 1))[0]:
                    self._start()

    def _is_running(self) -> bool:
        if self._proxy and (status := self._proxy.poll()) is not None:
            self._proxy = None
            died = bool(self._cli) or status not in (0, -signal.SIGHUP)
            if not died or time.monotonic() - self._started >= _STEADY_SECONDS:
                self._deaths = 0
            if died:
                self._deaths += 1
                self._untidy = True
                self._log.write("proxy-died", tool=self._settings["tool"], status=status, times=self._deaths)
        return self._proxy is not None

    def _start(self) -> None:
        """Start a new proxy after a pause. If they keep dying before they can say why, answer the CLI for them."""
        delay = min(MAX_RESTART_DELAY, POLL_SECONDS * (2 ** min(self._deaths, 8) - 1))
        if self._deaths < _DEATHS_TO_EXPLAIN:
            time.sleep(delay)
        elif time.monotonic() - self._started < MAX_RESTART_DELAY:
            cause = f"It keeps ending as it starts. {SEE_LOG} Run `switchboard doctor`, or reinstall Switchboard."
            explain(self._listener, self._settings["tool"], cause, MAX_RESTART_DELAY)
        self._log.write("proxy-restart", tool=self._settings["tool"])
        self._spawn()
        self._configure()

    def _spawn(self) -> None:
        descriptors = [self._listener.fileno(), *([self._stderr] if self._cli else [])]
        arguments = map(str, (self._path, self._cli, *descriptors))
        self._started = time.monotonic()
        try:
            command = [sys.executable, "-P", "-m", self._module, *arguments]
            self._proxy = subprocess.Popen(
                command, stdin=subprocess.PIPE, pass_fds=descriptors, env=_HEAP | dict(os.environ)
            )
        except OSError as error:  # an upgrade has removed this Python
            self._deaths += 1
            self._log.exception("starting", error)

    def _configure(self) -> None:
        if self._proxy and self._proxy.stdin:
            with suppress(BrokenPipeError), self._proxy.stdin as pipe:
                pipe.write(self._config)

    def _stop(self) -> None:
        if self._proxy:
            self._proxy.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._proxy.wait(STOP_SECONDS)
            self._proxy.kill()
            self._untidy |= self._proxy.wait() == -signal.SIGKILL
        if self._untidy:
            from switchboard.store.conversations import ConversationStore

            ConversationStore(home_folder(os.environ)).sweep()


def main(listener: str, stderr: str, folder: str, cli: str, host_module: str) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        Supervisor(socket.socket(fileno=int(listener)), int(stderr), Path(folder), int(cli), host_module).run()
    except Exception as error:
        Log(home_folder(os.environ)).exception("supervising", error)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
