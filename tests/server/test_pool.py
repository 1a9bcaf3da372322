"""Where kernels cannot be forked, they are used again."""

import asyncio
import os

import pytest

from widgets.jupyter.server.kernels import pool
from widgets.jupyter.server.kernels.pool import Pool

LAY_A_TABLE = """
import widgets
table = widgets.Table("quinze", seed=1, level=1)
for event in (
    {"event": "ready", "animated": True},
    {"event": "hello", "query": "", "dashboard": True, "memory": None, "resuming": False},
    {"event": "seat", "players": [1, 1]},
):
    table.children[1]._handle_custom_msg(event, [])
"""
TRACES = """
import asyncio, comm, os
thinking = [task for task in asyncio.all_tasks() if "Table" in repr(task)]
os.getpid(), len(comm.get_comm_manager().comms), "table" in globals(), len(thinking)
"""


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())


async def traces(kernel):
    ((output,),) = await kernel.execute([TRACES])
    return [part.strip() for part in output["data"]["text/plain"].strip("()").split(",")]


def test_a_kernel_is_wiped_for_the_next_page_and_replaced_in_a_lull(monkeypatch):
    async def scene(kernels):
        async with kernels.lend() as kernel:
            fresh = await traces(kernel)
            assert await kernel.execute([LAY_A_TABLE]) == [[]]
            assert (await traces(kernel))[2:] == ["True", "1"]
        async with kernels.lend() as kernel:
            assert await traces(kernel) == fresh
        monkeypatch.setattr(pool, "LULL", 0)
        while kernel.is_alive:
            kernels.tend()
            await asyncio.sleep(0.05)
        async with kernels.lend() as kernel:
            assert (await traces(kernel))[0] != fresh[0]

    run(scene)


def test_a_kernel_that_is_stuck_is_not_lent_again(monkeypatch):
    async def scene(kernels):
        async with kernels.lend() as stuck:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(stuck.execute(["import time; time.sleep(600)"]), 0.2)
        async with kernels.lend() as kernel:
            assert (kernel is stuck, stuck.is_alive) == (False, False)

    monkeypatch.setattr(pool, "WIPING", 0.2)
    run(scene)


def run(scene):
    async def with_pool():
        kernels = Pool(1, spare=0, forking=False)
        try:
            await asyncio.wait_for(scene(kernels), 120)
        finally:
            kernels.close()

    asyncio.run(with_pool())
