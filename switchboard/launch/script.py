"""The addon for a plain `mitmdump -s`. `switchboard proxy --mitmdump` prints the command that loads it."""

import os
import tempfile
from pathlib import Path

from mitmproxy import ctx
from mitmproxy.proxy.mode_specs import ProxyMode

from switchboard.launch.spawning import listen
from switchboard.launch.standalone import Standalone, instructions
from switchboard.proxy.server import ListeningAddon


class Script:
    """Takes mitmdump's port, and listens there as a launch does: on loopback, whatever the mode."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="switchboard-")
        self._proxy = Standalone(os.environ, Path(self._folder.name))
        self._listener: ListeningAddon | None = None
        self.addons = [self._proxy.addon]

    async def running(self) -> None:
        ctx.options.update(server=False)
        await ctx.master.addons.get("proxyserver").setup_servers()  # closes mitmdump's own sockets
        socket = listen(ProxyMode.parse(ctx.options.mode[0]).listen_port(ctx.options.listen_port) or 0)
        self._listener = ListeningAddon(socket, self._proxy.log)
        await self._listener.running()
        await self._listener.started
        print(instructions(self._proxy.connection(socket.getsockname()[1])), flush=True)

    async def done(self) -> None:
        if self._listener:
            await self._listener.done()
        self._folder.cleanup()


addons = [Script()]
