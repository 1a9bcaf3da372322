"""The pool of processes."""

import asyncio
import os
import time
from functools import partial

import psutil
import pytest

import jeux
from tests.browser.servers import eventually
from widgets.classe import workers
from widgets.classe.workers import Workers


def run(scene, size=1):
    async def with_workers():
        pool = Workers(size)
        try:
            return await scene(pool)
        finally:
            pool.rest(0)

    return asyncio.run(with_workers())


def test_it_is_bounded_and_gives_its_processes_back():
    async def scene(pool):
        return set(await asyncio.gather(*(pool.run(os.getpid) for _ in range(20))))

    pids = run(scene, 2)
    assert len(pids) == 2
    assert not any(map(psutil.pid_exists, pids))


def test_a_refusal_a_fault_and_a_death_are_told_apart_and_the_pool_goes_on():
    async def scene(pool):
        with pytest.raises(jeux.JeuxError, match="échecs"):
            await pool.run(partial(jeux.load, "échecs"))
        with pytest.raises(RuntimeError, match="ValueError"):
            await pool.run(partial(int, "x"))
        with pytest.raises(jeux.JeuxError, match="pas réussi"):
            await pool.run(partial(os._exit, 1))
        assert await pool.run(partial(print, "noise")) is None

    run(scene)


def test_long_work_that_is_called_off_is_stopped(monkeypatch):
    async def scene(pool):
        first = await pool.run(os.getpid)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(pool.run(partial(time.sleep, 600)), 0.1)
        assert await pool.run(os.getpid) != first
        assert eventually(lambda: not psutil.pid_exists(first))

    monkeypatch.setattr(workers, "GRACE", 0.1)
    run(scene)
