import os
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import jeux
from jeux.search import cache, store
from jeux.search.exact import Solver, packed_table
from jeux.search.halting import only_while

GAME = jeux.load("marelles")
BUILD = store._built_apart


@pytest.fixture(autouse=True)
def builds(tmp_path, monkeypatch):
    """The tables built so far, in an empty folder and in this process."""

    made = []
    monkeypatch.setenv("JEUX_CACHE", str(tmp_path / "tables"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(store, "_built_apart", lambda job: made.append(job) or job())
    monkeypatch.setattr(store, "PAUSES", (0, 0, 0))
    monkeypatch.setattr(store, "POLL", 0.005)
    return made


def kept(game=GAME):
    solver = Solver(game)
    solver.keep()
    return solver.value(game.start())


def ladders(*lengths):
    """Games with tables of one size and different names."""
    return [jeux.load("echelle", length=length) for length in lengths]


def on_disk(games):
    return [store.path_of(game).exists() for game in games]


def test_many_ask_at_once_and_one_builds(builds):
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(kept, [GAME] * 8)) == {(0, 9)}
    assert len(builds) == 1


def test_another_process_reads_it_whatever_its_order_of_sets():
    store.built(GAME, partial(packed_table, Unreduced()))
    script = """
import jeux
from jeux.search import store
game = jeux.load("marelles")
s = game.start()._replace(pawns=(frozenset(["a1", "b1"]), frozenset(["a3", "b3"])))
print(store.stored(game).get((0, s))[0].turns)"""
    for seed in "12":
        assert (
            subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}) == b"1\n"
        )


class Unreduced(type(GAME)):
    def essence(self, s):
        return s


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-12], lambda data: data[:-1] + b"\xff", lambda data: b"not a table"],
    ids=["emptied", "cut", "altered", "foreign"],
)
def test_a_damaged_table_is_built_again(builds, damage):
    kept()
    path = store.path_of(GAME)
    whole = path.read_bytes()
    path.unlink()
    path.write_bytes(damage(whole))
    assert (kept(), len(builds), path.read_bytes()) == ((0, 9), 2, whole)


def test_options_have_each_their_table():
    assert (kept(), kept(jeux.load("marelles", diagonals=False))) == ((0, 9), (None, 0))


@pytest.mark.parametrize("mended", ["engine/verdicts.py", "search/graph.py", "familles/alignements/board.py"])
def test_mended_code_never_meets_an_old_table(mended, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_PACKAGE", tmp_path)
    monkeypatch.setattr(store, "_version", store._version.__wrapped__)
    (source := tmp_path / mended).parent.mkdir(parents=True)
    source.write_text("wrong")
    old = store.path_of(GAME)
    source.write_text("right")
    assert store.path_of(GAME) != old


@pytest.mark.skipif(sys.platform == "win32", reason="these are the folders of Linux and macOS")
def test_the_folder_is_the_documented_one(monkeypatch, tmp_path):
    monkeypatch.delenv("JEUX_CACHE")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    assert store.folder() == Path.home() / ".cache" / "jeux-de-classe"
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert store.folder() == tmp_path / "jeux-de-classe"


def test_there_are_as_many_builders_as_cores_and_no_more(monkeypatch):
    def build(*order):
        busy.append(order)
        pair.wait()
        seen.append(len(busy))
        data = quick(*order)
        busy.pop()
        return data

    busy, seen, pair, quick = [], [], threading.Barrier(2, timeout=30), store._built_apart
    monkeypatch.setattr(store, "CORES", 2)
    monkeypatch.setattr(store, "_built_apart", build)
    monkeypatch.setattr(store, "digest", lambda data, numbers={}: f"{numbers.setdefault(data, len(numbers)):02}")
    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(kept, ladders(*range(8, 14))))) == 1
    assert max(seen) == 2


def test_a_table_that_is_no_longer_wanted_leaves_the_queue(builds, monkeypatch):
    monkeypatch.setattr(store, "CORES", 1)
    with store._one_of(["core-0"]), only_while(lambda: False):
        kept()
    assert not builds


def test_the_least_recently_used_table_makes_room(monkeypatch):
    first, second, third, fourth = games = ladders(8, 9, 10, 11)
    playing = Solver(first)
    playing.keep()
    monkeypatch.setattr(cache, "CAPACITY", 3 * store.path_of(first).stat().st_size)
    monkeypatch.setattr(store, "RECENT", 0)
    for game in (second, third):
        kept(game)
    for age, game in enumerate(games[:3]):
        os.utime(store.path_of(game), (age, age))
    playing.value(first.start())
    kept(fourth)
    assert on_disk(games) == [True, False, True, True]


def test_a_table_that_windows_will_not_delete_is_passed_over(monkeypatch):
    def unlink(path, **how):
        if path == store.path_of(games[0]):
            raise PermissionError
        delete(path, **how)

    games, delete = ladders(8, 9, 10), Path.unlink
    monkeypatch.setattr(cache, "CAPACITY", 0)
    monkeypatch.setattr(Path, "unlink", unlink)
    for game in games:
        kept(game)
    assert on_disk(games) == [True, False, True]


def test_a_folder_that_cannot_be_written_costs_one_build_and_a_warning(builds, tmp_path, caplog):
    (tmp_path / "tables").write_text("a file in its place")
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(kept, [GAME] * 8)) == {(0, 9)}
    (warning,) = caplog.messages
    assert len(builds) == 1
    assert f"Impossible d'écrire dans le dossier {tmp_path / 'tables'}" in warning


@pytest.mark.skipif(sys.platform == "win32", reason="its temporary folder is the user's own")
def test_a_spare_folder_that_others_may_write_is_not_used(tmp_path):
    (tmp_path / "tables").write_text("a file in its place")
    (spare := cache._spare()).mkdir()
    spare.chmod(0o777)
    assert (kept(), list(spare.iterdir())) == ((0, 9), [])


def test_a_builder_that_dies_is_tried_again_and_then_given_up(monkeypatch):
    def build(*order):
        with monkeypatch.context() as dying:
            if next(deaths):
                dying.setattr(store, "_BUILDER", [sys.executable, "-c", "raise MemoryError"])
            return BUILD(*order)

    deaths = iter([True] * 4 + [False])
    monkeypatch.setattr(store, "_built_apart", build)
    with pytest.raises(jeux.JeuxError, match="pas réussi à calculer"):
        kept()
    assert kept() == (0, 9)
