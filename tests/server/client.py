"""A class's tablets and its teacher, without browsers: they do on the wire what their pages do."""

import asyncio
import json
import re
import time
from http.cookies import SimpleCookie
from itertools import count
from urllib.parse import urlencode, urljoin, urlsplit

import websockets
from tornado.httpclient import AsyncHTTPClient

import jeux

PATIENCE = 180
BEAT = 2


class Browser:
    def __init__(self, address):
        self.address, self.cookies = address, SimpleCookie()

    @property
    def headers(self):
        return {"Cookie": "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())}

    async def fetch(self, path, headers=(), **request):
        response = await AsyncHTTPClient(max_clients=500).fetch(
            path if "://" in path else self.address + path,
            headers=self.headers | dict(headers),
            raise_error=False,
            connect_timeout=PATIENCE,
            request_timeout=PATIENCE,
            **request,
        )
        for cookie in response.headers.get_list("Set-Cookie"):
            self.cookies.load(cookie)
        return response


def fetched(address, path="", **request):
    return asyncio.run(Browser(address).fetch(path, **request))


class Tablet(Browser):
    async def load(self, path):
        """A page that has connected, and not yet asked for its board."""
        response = await self.fetch(path)
        assert response.code == 200, response.body
        marks = dict(re.findall(r'data-(page|viewer)="(.*?)"', response.body.decode()))
        page = Page(self, response.effective_url, marks)
        await page.connect()
        return page

    async def open(self, path, memory=None):
        """A page with its board painted."""
        page = await self.load(path)
        await page.show_board(memory)
        return page


async def teachers_page(address, name):
    page = await Tablet(address).load(urljoin(address, f"/classe/{name}"))
    await page.until(lambda: page.states)
    return page


async def live_view(address):
    return await teachers_page(address, "suivi")


class Page:
    def __init__(self, tablet, address, marks):
        self.tablet, self.address, self.query = tablet, address, urlsplit(address).query
        self._marks = {"page": marks.get("page", ""), "pour": marks["viewer"], "lien": self.query}
        self.states, self.parts, self.replies = {}, {}, {}  # parts are by the name of their script
        self.line, self.heard, self.farewell, self.painted = "", 0, None, 0
        self._numbers, self._news = count(), asyncio.Event()

    async def connect(self, **details):
        query = urlencode(self._marks | {"ligne": self.line, "recu": self.heard})
        self.socket = await websockets.connect(
            urljoin(self.address, f"ligne?{query}").replace("http", "ws", 1),
            **{"additional_headers": self.tablet.headers} | details,
            max_size=None,
            open_timeout=PATIENCE,
            ping_interval=None,
            proxy=None,
        )
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        beating = asyncio.create_task(self._beat())
        try:
            while True:
                self._take(await self.socket.recv())
                self._news.set()
        except websockets.ConnectionClosed:
            self._news.set()
        finally:
            beating.cancel()

    async def _beat(self):
        while self.socket.close_code is None:
            await asyncio.sleep(BEAT)
            await asyncio.gather(self.socket.send(f"heard {self.heard}"), return_exceptions=True)

    def _take(self, message):
        if message.startswith("{"):
            signal = json.loads(message)
            self.line, self.farewell = signal.get("line", self.line), signal.get("reason")
            return
        self.heard += 1
        topic, part, text = message.split(" ", 2)
        if topic == "orders":
            self.painted = time.monotonic()
        elif topic == "state":
            self.states[int(part)] = json.loads(text)
        elif topic == "reply":
            self.replies[json.loads(text)["id"]] = json.loads(text)["reply"]
        elif topic == "open":
            self.parts[(opening := json.loads(text))["script"]] = int(part)
            if opening["overlay"] is not None:
                self.parts["overlay"] = opening["overlay"]

    async def until(self, check):
        async with asyncio.timeout(PATIENCE):
            while not check():
                assert not self._listening.done(), f"the line is closed: {self.farewell}"
                await self._news.wait()
                self._news.clear()

    async def ended(self):
        """Gives the reason, if the server gave one."""
        await asyncio.wait_for(self._listening, PATIENCE)
        return self.farewell

    async def post(self, script, event, **details):
        """To the part that follows the class, if there is no `script`."""
        text = json.dumps({"event": event, "id": (number := next(self._numbers)), **details})
        await self.socket.send(f"{self.parts[script] if script else 0} {text}\n".encode())
        return number

    async def send(self, script, event, **details):
        number = await self.post(script, event, **details)
        await self.until(lambda: number in self.replies)
        return self.replies.pop(number)

    async def order(self, event, **details):
        return await self.send("", event, **details)

    async def show_board(self, memory=None):
        await self.until(lambda: "table" in self.parts)
        await self.post("table", "hello", query=self.query, dashboard=True, memory=memory, resuming=True)
        await self.send("overlay", "ready", animated=True)
        assert self.painted

    @property
    def state(self):
        """Of the part that follows the class."""
        return self.states[0]

    @property
    def board(self):
        return self.states[self.parts["overlay"]]

    @property
    def controls(self):
        return self.states[self.parts["table"]]

    @property
    def match(self):
        return jeux.Match.load(self.controls["memory"]["record"])

    async def tap(self, name):
        """Gives the seconds until the board was painted, if it was."""
        start = time.monotonic()
        await self.send("overlay", "pick", picks=[name], epoch=self.board["epoch"])
        return self.painted - start if self.painted > start else None

    async def leave(self):
        await self.socket.close()
