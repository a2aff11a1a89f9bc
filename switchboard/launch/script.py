"""The addon for a stock mitmdump. `switchboard proxy --mitmdump` prints the command that loads it."""

import os
import tempfile
from pathlib import Path

from mitmproxy import ctx

from switchboard.launch.standalone import Standalone, instructions


class Announcement:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="switchboard-")
        self._proxy = Standalone(os.environ, Path(self._folder.name))
        self.addons = [self._proxy.addon]

    def running(self) -> None:
        ctx.options.update(connection_strategy="lazy", tcp_timeout=86_400)
        for _, port, *_ in ctx.master.addons.get("proxyserver").listen_addrs()[:1]:
            print(instructions(self._proxy.connection(port)), flush=True)

    def done(self) -> None:
        self._folder.cleanup()


addons = [Announcement()]
