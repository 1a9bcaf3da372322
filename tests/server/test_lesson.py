"""A class at work, and a teacher who starts and stops."""

import asyncio
import json
import signal
from urllib.parse import urljoin

import pytest

from tests.browser.servers import classroom, eventually, have_ended
from tests.playing import SLUGS, plain
from tests.server.client import Tablet

FORKING = pytest.mark.parametrize("fork", ["1", "0"], ids=["forking", "not-forking"])


async def attendance(server):
    return json.loads((await Tablet("").fetch(urljoin(server.address, "/classe/etat"))).body)


def test_thirty_pupils_reload_browse_and_leave_and_their_kernels_go(tmp_path):
    async def pupil(server, rank):
        tablet, games = Tablet(server.address), [SLUGS[(rank + 5 * n) % len(SLUGS)] for n in range(3)]
        page = await tablet.open(games[0])
        for slug in games:
            old, page = page, await tablet.open(slug)  # a browser asks for the new page before it leaves the old
            await old.leave()
        return page

    async def scene(server):
        pages = await asyncio.gather(*(pupil(server, rank) for rank in range(30)))
        assert (await attendance(server))["pupils"] == 30
        eventually(lambda: len(server.kernels()) == 30)
        held = server.kernels()
        await asyncio.gather(*(page.leave() for page in pages))
        eventually(lambda: len(server.kernels()) == 30 and have_ended(held))
        assert (await attendance(server))["pupils"] == 0

    with classroom(tmp_path) as server:
        asyncio.run(scene(server))


def test_past_the_limit_the_class_is_full_and_nobody_is_disturbed(lesson):
    async def scene():
        pages = [await Tablet(lesson.address).open("huit-pions") for _ in range(4)]
        late, teacher = Tablet(lesson.address), Tablet(lesson.address)
        refusal = await late.fetch("hex")
        assert (refusal.code, "La classe est pleine" in refusal.body.decode()) == (503, True)
        await teacher.fetch(urljoin(lesson.address, "/classe"))
        pages.append(await teacher.open("huit-pions"))
        pages[0] = await pages[0].tablet.open("huit-pions")  # her second tab takes the place of her first
        assert all([await page.tap("a1") for page in pages])
        assert (await attendance(lesson))["pupils"] == 4
        await pages[1].leave()
        pages[1] = await late.open("hex")
        await asyncio.gather(*(page.leave() for page in pages))

    asyncio.run(scene())


def test_a_forgotten_tab_gives_way_to_a_pupil_who_has_none(lesson):
    async def scene():
        hoarder = Tablet(lesson.address)
        tabs = [await hoarder.open("huit-pions") for _ in range(4)]
        await tabs[0].tap("a1")
        late = await Tablet(lesson.address).open("hex")
        assert [(await hoarder.fetch(tab.kernel)).code for tab in tabs] == [200, 404, 200, 200]
        await asyncio.gather(*(page.leave() for page in [*tabs, late]))

    asyncio.run(scene())


@FORKING
def test_two_pupils_share_their_dice_only_if_the_link_says_so(tmp_path, fork):
    async def deals(server, link):
        found = set()
        for _ in range(4):
            page = await Tablet(server.address).open(link)
            found.add(page.match.state.hands)
            await page.leave()
        return found

    with classroom(tmp_path, "--eleves", "2", env={"JEUX_FORK": fork}) as server:
        assert [len(asyncio.run(deals(server, link))) for link in ("quinze", "quinze?graine=7")] == [4, 1]


@FORKING
@pytest.mark.parametrize("how", ["ctrl-c", "killed"])
def test_no_process_is_left_behind(tmp_path, fork, how):
    async def scene(server):
        page = await Tablet(server.address).open("hex?level=3")
        eventually(lambda: len(server.kernels()) == 2)
        family = [process for process in server.family() if how == "ctrl-c" or "builder" not in str(process.cmdline())]
        if how == "killed":
            family[0].send_signal(signal.SIGKILL)
        else:
            assert server.press_ctrl_c() == 0
        await page.socket.wait_closed()
        return family

    with classroom(tmp_path, "--eleves", "2", env={"JEUX_FORK": fork}) as server:
        family = asyncio.run(scene(server))
        assert eventually(lambda: have_ended(family))
        assert "Traceback" not in server.log


def test_code_and_port_outlive_a_restart_until_a_new_code_is_asked_for(tmp_path):
    with classroom(tmp_path, "--eleves", "1") as server:
        first = server.address
        with pytest.raises(AssertionError, match="celui de votre classe, est déjà utilisé"):
            classroom(tmp_path, port=None)
    with classroom(tmp_path, "hex", "size=5", "--graine", "7", "--eleves", "1", port=None) as server:
        assert server.address == f"{first}hex?size=5&graine=7"
        assert "a changé" not in server.log
        short = asyncio.run(Tablet(first).fetch("jeu", follow_redirects=False))
        assert urljoin(first, short.headers["Location"]) == server.address
    with classroom(tmp_path, "--nouveau-code", "--eleves", "1", port=None) as server:
        assert urljoin(server.address, "/") == urljoin(first, "/")
        assert asyncio.run(Tablet(first).fetch("")).code == 403
        assert "les anciens liens et QR codes ne fonctionnent plus" in plain(server.log)
