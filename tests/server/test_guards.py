"""What a page, or anything else on the classroom's network, cannot do."""

import asyncio
import json
import struct
from urllib.parse import urljoin

import pytest
import websockets

from tests.browser.servers import classroom, dashboards
from tests.playing import plain
from tests.server.client import Tablet
from widgets.classe.code import FREE_GUESSES
from widgets.jupyter.server.channels import LONGEST_MESSAGE


def fetched(address, path="", **request):
    return asyncio.run(Tablet(address).fetch(path, **request))


def pupils(server):
    return json.loads(fetched(urljoin(server.address, "/classe/etat")).body)["pupils"]


def test_without_the_code_nothing_is_served_and_no_kernel_is_lent(lesson):
    root, before = urljoin(lesson.address, "/"), pupils(lesson)
    static = fetched(root, "classe").body.decode().partition('rel="icon" href="')[2].partition('"')[0]
    assert fetched(root, static[1:]).code == 200
    for path in ("", "quinze", "voila/render/cartes/15-quinze.ipynb", static.split("/", 2)[2], "favicon.ico"):
        response = fetched(root, path)
        assert (response.code, b'name="code"' in response.body, b"kernelId" in response.body) == (403, True, False)
    assert pupils(lesson) == before


def test_the_code_is_taken_in_any_case_from_the_link_or_the_form(lesson):
    root, code = urljoin(lesson.address, "/"), lesson.address.split("/")[-2]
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
        await pupil.fetch("")
        answers = await asyncio.gather(*(guesser.fetch(f"AAA{n:02}/") for n in range(40)))
        assert FREE_GUESSES <= [answer.code for answer in answers].count(403) <= FREE_GUESSES + 2
        right = await guesser.fetch(server.address)
        assert (right.code, "Trop d'essais" in plain(right.body.decode())) == (429, True)
        assert (await pupil.fetch("")).code == 200

    with classroom(tmp_path, "--eleves", "1") as server:
        asyncio.run(scene(server))


def test_the_projected_page_is_not_opened_under_another_name(lesson):
    for path in ("/classe", "/classe/quinze", "/classe/etat", "//classe"):
        response = fetched(urljoin(lesson.address, "/")[:-1], path, headers={"Host": "192.168.1.20:8800"})
        assert (response.code, lesson.address.split("/")[-2].encode() in response.body) == (403, False)


def test_plain_jeux_refuses_a_foreign_host(tmp_path):
    with dashboards(tmp_path) as server:
        hosts = ("localhost:1", "[::1]:1", "example.org", "127.0.0.1.example.org", "192.168.1.20")
        assert [fetched(server.address, headers={"Host": host}).code for host in hosts] == [200, 200, 403, 403, 403]


@pytest.mark.parametrize(
    "path",
    [
        "api/kernels",
        "api/sessions",
        "api/contents",
        "voila/api/contents",
        "voila/files/cartes/15-quinze.ipynb",
        "voila/files/../README.md",
        "voila/files/%2e%2e/docs/images/fourmis.png",
        "voila/render/../README.md",
    ],
)
def test_no_listing_and_no_file(lesson, path):
    assert fetched(lesson.address, path).code == 404


def test_a_page_runs_no_code_and_makes_no_widget(lesson, tmp_path):
    async def scene():
        page = await Tablet(lesson.address).open("huit-pions")
        code, state = f"open({str(tmp_path / 'ran')!r}, 'w')", {"_model_name": "ButtonModel"}
        refused = [
            await page.send("execute_request", code=code, silent=False),
            await page.send("execute_request", channel="control", code=code, silent=False),
            await page.send("complete_request", code="import o", cursor_pos=8),
            await page.send("comm_open", comm_id="mine", target_name="jupyter.widget", data={"state": state}),
        ]
        last = await page.send("kernel_info_request")
        while (message := (await page.receive())[0]).answers != last:
            assert message.answers not in refused
        assert await page.tap("a1")
        await page.leave()

    asyncio.run(scene())
    assert not (tmp_path / "ran").exists()


def test_a_socket_needs_the_subprotocol_and_the_pages_own_origin(lesson):
    async def scene():
        page = await Tablet(lesson.address).load("huit-pions")
        for details in ({"subprotocols": None}, {"subprotocols": ["v0"]}, {"origin": "http://example.org"}):
            with pytest.raises(websockets.InvalidStatus):
                await page.connect(**details)
        await page.connect()
        await page.show_board()
        await page.leave()

    asyncio.run(scene())


@pytest.mark.parametrize(
    "frame",
    [b"0" * (LONGEST_MESSAGE + 1), "{}", b"", struct.pack("<Q", 10**18), struct.pack("<7Q", 6, *[56] * 6)],
    ids=["oversized", "text", "empty", "endless", "hollow"],
)
def test_a_bad_message_ends_its_own_page_only(lesson, frame):
    async def scene():
        other, page = [await Tablet(lesson.address).open("huit-pions") for _ in range(2)]
        await page.socket.send(frame)
        await asyncio.wait_for(page.socket.wait_closed(), 30)
        assert await other.tap("a1")
        await other.leave()

    asyncio.run(scene())
