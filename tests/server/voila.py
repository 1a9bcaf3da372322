"""A tablet without a browser: it does on the wire what a Voilà page does."""

import asyncio
import json
import re
import time
import uuid
from urllib.parse import urljoin, urlsplit

import websockets
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from tests.server.client import PATIENCE, Browser
from widgets.jupyter.server.channels import SUBPROTOCOL

XSRF = "0" * 32  # plain Voilà frees a kernel only if the cookie and the form agree


class Tablet(Browser):
    def __init__(self, address):
        super().__init__(address)
        self.cookies["_xsrf"] = XSRF

    async def load(self, path):
        """A page that has yet to connect."""
        response = await self.fetch(path)
        assert response.code == 200, response.body
        return Page(self, urlsplit(path).query, response.body.decode())

    async def open(self, path):
        """A page with its board painted."""
        page = await self.load(path)
        await page.connect()
        await page.show_board()
        return page


class Page:
    def __init__(self, tablet, query, html):
        self.tablet, self.query = tablet, query
        kernel, base = (re.search(rf'"{key}": "(.*?)"', html)[1] for key in ("kernelId", "baseUrl"))
        self.kernel = urljoin(tablet.address, f"{base}api/kernels/{kernel}")
        self._shutdown = urljoin(tablet.address, f"{base}voila/api/shutdown/{kernel}")
        self.models = {}

    async def connect(self, **details):
        self.socket = await websockets.connect(
            f"{self.kernel.replace('http', 'ws', 1)}/channels?session_id={uuid.uuid4()}",
            **{"subprotocols": [SUBPROTOCOL], "additional_headers": self.tablet.headers} | details,
            max_size=None,
            max_queue=None,
            open_timeout=PATIENCE,
            ping_interval=None,
            proxy=None,
        )

    async def send(self, kind, channel="shell", **content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "tablet", "username": "", "version": "5.3"}
        parts = header | {"date": "2026-01-01T00:00:00Z"}, {}, {"version": "1.0.0"}, content
        await self.socket.send(serialize_msg_to_ws_v1([json.dumps(part).encode() for part in parts], channel))
        return header["msg_id"]

    async def receive(self):
        """The id of the request that the next message answers, and its content. It keeps the widgets' states."""
        _, parts = deserialize_msg_from_ws_v1(await asyncio.wait_for(self.socket.recv(), PATIENCE))
        _, parent, _, content = map(json.loads, parts[:4])
        match content.get("data"):
            case {"method": "update_states", "states": states}:
                self.models = {comm: model["state"] for comm, model in states.items()}
            case {"method": "update", "state": state}:
                self.models[content["comm_id"]].update(state)
        return parent.get("msg_id"), content

    async def show_board(self):
        await self.send("kernel_info_request")
        control = uuid.uuid4().hex
        await self.send("comm_open", comm_id=control, target_name="jupyter.widget.control", data={})
        await self.send("comm_msg", comm_id=control, data={"method": "request_states"})
        while not self.models:
            await self.receive()
        await self.send("comm_close", comm_id=control, data={})
        self._controls, self._overlay = (self._model("_esm", text) for text in ("jeux-toolbar", "jeux-overlay"))
        self._canvases = self._model("_model_name", "CanvasManagerModel")
        await self.event(self._controls, "hello", query=self.query, dashboard=True, memory=None, resuming=False)
        assert await self.event(self._overlay, "ready", animated=True)

    def _model(self, name, text):
        (comm,) = (comm for comm, state in self.models.items() if text in state.get(name, ""))
        return comm

    async def event(self, comm, event, **details):
        """Waits for the reply, and gives the seconds until the board was painted, if it was."""
        start, painted, number = time.monotonic(), None, uuid.uuid4().hex
        said = {"method": "custom", "content": {"event": event, "id": number, **details}}
        await self.send("comm_msg", comm_id=comm, data=said)
        while True:
            _, content = await self.receive()
            if content.get("comm_id") == self._canvases:
                painted = time.monotonic() - start
            elif content.get("comm_id") == comm and content["data"].get("content", {}).get("id") == number:
                return painted

    @property
    def board(self):
        return json.loads(self.models[self._overlay]["state"])

    async def tap(self, name):
        return await self.event(self._overlay, "pick", picks=[name], epoch=self.board["epoch"])

    async def leave(self):
        await self.socket.close()
        await self.tablet.fetch(self._shutdown, method="POST", body=f"_xsrf={XSRF}")
