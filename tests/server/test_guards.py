"""What a page, or anything else on the classroom's network, cannot do."""

import asyncio
import json
from urllib.parse import urljoin, urlsplit

import pytest
import websockets

from tests.browser.servers import classroom
from tests.playing import plain
from tests.server.client import Browser, Page, Tablet, fetched, live_view
from widgets.classe.code import FREE_GUESSES
from widgets.classe.sockets import BURST
from widgets.serving.running import LONGEST_MESSAGE

ON_THE_NETWORK = {"Host": "192.168.1.20:8800"}  # as a tablet names the server; the connection stays on loopback
HER_PATHS = ("", "/quinze", "/suivi", "/accueil", "/ligne", "/sonde", "/Suivi/")


def code_of(server):
    return server.address.split("/")[-2]


def test_without_the_code_nothing_is_served(lesson):
    root = urljoin(lesson.address, "/")
    static = fetched(root, "classe").body.decode().partition('rel="icon" href="')[2].partition('"')[0]
    assert fetched(root, static[1:]).code == 200
    for path in ("", "quinze", "voila/render/cartes/15-quinze.ipynb", "favicon.ico", "classe/telephone/x"):
        response = fetched(root, path)
        assert response.code == 403 or "n'est plus valable" in plain(response.body.decode())
        assert code_of(lesson).encode() not in response.body


def test_the_code_is_taken_in_any_case_from_the_link_or_the_form(lesson):
    root, code = urljoin(lesson.address, "/"), code_of(lesson)
    for path, goal in (
        (code.lower(), ""),
        (f"{code.lower()}/hex?size=5", "hex?size=5"),
        (f"?code=+{code[:2].lower()}+{code[2:]}", ""),
        (f"hex?size=5&code={code}", "hex?size=5"),
        (f"AAAAA/hex?code={code}", "hex"),
        (f"{code}/JEU", ""),
    ):
        assert fetched(root, path, follow_redirects=False).headers["Location"] == f"/{code}/{goal}"


def test_guesses_are_slowed_but_pupils_already_in_are_not(tmp_path):
    async def scene(server):
        pupil, guesser = Tablet(server.address), Tablet(urljoin(server.address, "/"))
        await pupil.open("huit-pions")
        answers = await asyncio.gather(*(guesser.fetch(f"AAA{n:02}/") for n in range(40)))
        assert FREE_GUESSES <= [answer.code for answer in answers].count(403) <= FREE_GUESSES + 2
        right = await guesser.fetch(server.address)
        assert (right.code, "Trop d'essais" in plain(right.body.decode())) == (429, True)
        assert (await pupil.fetch("")).code == 200

    with classroom(tmp_path) as server:
        asyncio.run(scene(server))


@pytest.mark.parametrize(
    "headers",
    [
        ON_THE_NETWORK,
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Referer": "https://example.org/"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_no_tablet_and_no_foreign_page_reaches_her_routes(lesson, headers):
    for path in HER_PATHS:
        response = fetched(urljoin(lesson.address, f"/classe{path}"), headers=headers)
        assert (response.code, code_of(lesson).encode() in response.body) == (403, False)
        assert "Set-Cookie" not in response.headers
    assert fetched(lesson.address, "jeu", follow_redirects=False).headers["Location"] == f"/{code_of(lesson)}/"


def test_a_phone_is_let_in_by_one_code_once_and_until_she_revokes_it(lesson):
    async def scene():
        view, phone, other = await live_view(lesson.address), Tablet(lesson.address), Browser(lesson.address)
        suivi = urljoin(lesson.address, "/classe/suivi")
        invitation = urljoin(suivi, urlsplit((await view.order("invite"))["link"]).path)

        async def code(device, address, **request):
            return (await device.fetch(address, ON_THE_NETWORK, follow_redirects=False, **request)).code

        assert [await code(other, invitation), await code(other, suivi)] == [200, 403]  # a scanner's preview
        for device in (phone, other):
            await code(device, invitation, method="POST", body="")
        assert [await code(phone, suivi), await code(other, suivi)] == [200, 403]
        assert await code(phone, urljoin(suivi, "/classe")) == 403

        hers = Page(phone, "http://192.168.1.20:8800/classe/suivi", {"page": "console", "viewer": "teacher"})
        await hers.connect(host="127.0.0.1", port=urlsplit(suivi).port)
        assert "depuis l'ordinateur" in plain((await hers.order("invite"))["error"])
        await view.until(lambda: view.state["phones"])
        await view.order("revoke", number=view.state["phones"][0][0])
        assert (await hers.ended(), await code(phone, suivi)) == ("stale", 403)

    asyncio.run(scene())


def test_a_tablet_gets_neither_her_notes_nor_any_answer(lesson):
    async def scene():
        pupil, teacher = Tablet(lesson.address), (await live_view(lesson.address)).tablet
        for path, hers in (("quinze?enseignant", "Pour l’enseignant"), ("guide", "Préparer"), ("", "Mode enseignant")):
            pages = [(await device.fetch(path)).body.decode() for device in (teacher, pupil)]
            assert [hers in page for page in pages] == [True, False]

        page = await pupil.load("quinze?enseignant")
        await page.until(lambda: "table" in page.parts)
        answers = {"parts": ["enseignant", "exercices"], "year": "", "number": "1", "looks": {}}
        assert "rien à imprimer" in (await page.send("table", "print", **answers))["error"]
        await page.send("table", "hello", query="amp;Enseignant", dashboard=False, memory=None, resuming=False)
        assert not page.controls["teacher"]
        assert [name for name, _ in (await page.send("table", "printing"))["parts"]] == ["regle", "materiel"]

        impostor = Page(pupil, f"{lesson.address}quinze", {"page": "quinze", "viewer": "teacher"})
        await impostor.connect()
        assert (await impostor.ended(), impostor.heard) == ("stale", 0)

    asyncio.run(scene())


@pytest.mark.parametrize(
    "path", ["api/kernels", "static/0/../../README.md", "static/0/%2e%2e/memory.py", "../README.md"]
)
def test_no_listing_and_no_file(lesson, path):
    assert fetched(lesson.address, path).code == 404


def test_a_line_is_its_own_tablets_and_its_own_origins(lesson):
    async def scene():
        page, thief = [await Tablet(lesson.address).open("huit-pions") for _ in range(2)]
        with pytest.raises(websockets.InvalidStatus):
            await page.connect(origin="http://example.org")
        await thief.leave()
        thief.line, thief.heard = page.line, page.heard
        await thief.connect()
        assert await thief.ended() == "stale"
        assert await page.tap("a1")

    asyncio.run(scene())


def event(part, **details):
    return f"{part} {json.dumps({'id': 1} | details)}\n".encode()


STREAMS = {
    "oversized": [b"0" * (LONGEST_MESSAGE + 1)],
    "empty": [b""],
    "not text": [b"1 \xff\n"],
    "not an object": [b"1 []\n"],
    "nested": [b"1 " + b"[" * 100_000],
    "no such part": [event(99, event="undo")],
    "no such event": [event(1, event="close")],
    "the teacher's event": [event(0, event="pause", message="")],
    "a wrong type": [event(1, event="go", played="0")],
    "a missing detail": [event(1, event="go")],
    "a false count": ["heard 999"],
    "too rapid": [event(0, event="touch")] * 10 * BURST,
}


@pytest.mark.parametrize("stream", STREAMS)
def test_a_bad_stream_ends_its_own_page_only(lesson, stream):
    async def scene():
        other, page = [await tablet.open("huit-pions") for tablet in [Tablet(lesson.address)] * 2]
        await asyncio.gather(*map(page.socket.send, STREAMS[stream]), return_exceptions=True)
        assert await page.ended() in ("ended", None)
        assert await other.tap("a1")
        assert other.state["pause"] is None

    asyncio.run(scene())
