import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import jeux
from jeux.search import store
from jeux.search.exact import Solver

GAME = jeux.load("marelles")


@pytest.fixture(autouse=True)
def builds(tmp_path, monkeypatch):
    """The tables built so far, in an empty folder."""
    made, build = [], store._built_apart
    monkeypatch.setenv("JEUX_CACHE", str(tmp_path / "tables"))
    monkeypatch.setattr(store, "_built_apart", lambda *order: made.append(order) or build(*order))
    return made


def kept(game=GAME):
    solver = Solver(game)
    solver.keep()
    return solver.value(game.start())


def test_many_ask_at_once_and_one_builds(builds):
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(kept, [GAME] * 8)) == {(0, 9)}
    assert len(builds) == 1


def test_another_process_reads_it_whatever_its_order_of_sets():
    game = jeux.load("marelles")
    path = store.folder() / "sets.table"
    store.built(path, Unreduced(), game.start())
    script = f"""
import pathlib, jeux
from jeux.search import store
s = jeux.load("marelles").start()._replace(pawns=(frozenset(["a1", "b1"]), frozenset(["a3", "b3"])))
print(store.stored(pathlib.Path({str(path)!r})).get((0, s))[0].turns)"""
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


def test_options_and_code_each_have_their_table_and_old_code_loses_its_own(monkeypatch):
    assert (kept(), kept(jeux.load("marelles", diagonals=False))) == ((0, 9), (None, 0))
    old = store.path_of(GAME)
    monkeypatch.setattr(store, "_version", lambda module: "corrected")
    kept()
    assert not old.exists()
    assert len(list(store.folder().glob("*.table"))) == 2


def test_a_folder_that_cannot_be_written_is_no_bar(tmp_path):
    (tmp_path / "tables").write_text("a file in its place")
    assert kept() == (0, 9)
