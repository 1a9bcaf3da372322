"""`jeux`: Voilà's own server, with a warm kernel, under our addresses and guards."""

import asyncio
import struct
import time

import pytest
import websockets

from tests.browser.servers import dashboards, eventually, have_ended
from tests.server.client import fetched
from tests.server.folders import edited_copy
from tests.server.voila import Tablet
from widgets.serving.running import LONGEST_MESSAGE


def test_a_foreign_host_is_refused(voila):
    hosts = ("localhost:1", "[::1]:1", "example.org", "127.0.0.1.example.org", "192.168.1.20")
    assert [fetched(voila.address, headers={"Host": host}).code for host in hosts] == [200, 200, 403, 403, 403]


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
        "voila/templates/jeux/conf.json",
    ],
)
def test_no_listing_and_no_file(voila, path):
    assert fetched(voila.address, path).code in (403, 404)


def test_a_typed_address_is_led_to_its_page(voila):
    assert fetched(voila.address, "Hex/?size=5", follow_redirects=False).headers["Location"] == "/hex?size=5"


def test_a_page_gets_a_kernel_that_was_waiting_and_runs_no_code_in_it(voila, tmp_path):
    async def scene():
        page = await Tablet(voila.address).load("huit-pions")
        for details in ({"subprotocols": None}, {"subprotocols": ["v0"]}, {"origin": "http://example.org"}):
            with pytest.raises(websockets.InvalidStatus):
                await page.connect(**details)
        await page.connect()
        await page.show_board()
        code, state = f"open({str(tmp_path / 'ran')!r}, 'w')", {"_model_name": "ButtonModel"}
        refused = [
            await page.send("execute_request", code=code, silent=False),
            await page.send("execute_request", channel="control", code=code, silent=False),
            await page.send("complete_request", code="import o", cursor_pos=8),
            await page.send("comm_open", comm_id="mine", target_name="jupyter.widget", data={"state": state}),
        ]
        last = await page.send("kernel_info_request")
        while (answered := (await page.receive())[0]) != last:
            assert answered not in refused
        assert await page.tap("a1")
        await page.socket.close()

    waiting = eventually(voila.kernels)
    asyncio.run(scene())
    assert not (tmp_path / "ran").exists()
    assert eventually(lambda: any(have_ended([kernel]) for kernel in waiting))


@pytest.mark.parametrize(
    "frame",
    [
        struct.pack("<Q", 10**18),
        pytest.param(b"0" * (LONGEST_MESSAGE + 1), marks=pytest.mark.exhaustive),
        pytest.param("{}", marks=pytest.mark.exhaustive),
        pytest.param(struct.pack("<7Q", 6, *[56] * 6), marks=pytest.mark.exhaustive),
    ],
    ids=["endless", "oversized", "text", "hollow"],
)
def test_a_bad_message_ends_its_own_page_only(voila, frame):
    async def scene():
        other, page = [await Tablet(voila.address).open("huit-pions") for _ in range(2)]
        await page.socket.send(frame)
        await asyncio.wait_for(page.socket.wait_closed(), 30)
        assert await other.tap("a1")
        await other.leave()

    asyncio.run(scene())


@pytest.mark.exhaustive
def test_a_spare_that_has_died_is_not_lent(voila):
    async def scene():
        page = await Tablet(voila.address).open("huit-pions")
        assert await page.tap("a1")
        await page.leave()

    for kernel in eventually(voila.kernels):
        kernel.kill()
    time.sleep(0.5)
    asyncio.run(scene())


def test_her_copy_is_served_and_a_cell_that_fails_is_named(tmp_path):
    with dashboards(tmp_path, arguments=["--dossier", edited_copy(tmp_path)]) as server:
        assert "Dans notre classe" in fetched(server.address, "quinze").body.decode()
        for name in ("photo.png", ".cachee.png"):
            (tmp_path / "Mes carnets" / name).touch()
        assert [fetched(server.address, f"voila/files/{name}.png").code for name in ("photo", ".cachee")] == [200, 403]
        page = fetched(server.address, "hex").body.decode()
        assert "La cellule de code n°&nbsp;2 du carnet échoue" in page
        assert "taille" in page
        assert "Traceback" not in page + server.log
