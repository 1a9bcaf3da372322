"""The results' file: its rights, its format, a kill in mid-write, and damage."""

import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from jeux.classe.results.grid import grid
from jeux.classe.results.ledger import Answer, Ledger
from jeux.engine.errors import JeuxError
from tests.playing import ROOT

WRITER = """
import itertools, pathlib, sys
from jeux.classe.results.ledger import Answer, Ledger
ledger = Ledger(pathlib.Path(sys.argv[1]), lambda *_: None)
for n in itertools.count(int(sys.argv[2])):
    ledger.write([1, 2], Answer(f"{n}", n, "quinze", "CE1", "complements", True, 1, False))
    print(n, flush=True)
"""


def answer(n):
    return Answer(f"{n}", n, "quinze", "CE1", "complements", True, 1, True)


@pytest.fixture
def path(tmp_path):
    ledger = Ledger(tmp_path / "bilan.sqlite", print)
    ledger.enrol([("Léa", None), ("Tom", None)])
    ledger.turn(is_on=True)
    return ledger.path


def opened(path):
    warnings = {}
    return Ledger(path, warnings.__setitem__), warnings


def test_it_is_one_file_that_her_account_alone_can_read(path):
    opened(path)[0].write([1], answer(1))
    assert (list(path.parent.iterdir()), stat.S_IMODE(path.stat().st_mode)) == ([path], 0o600)
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)


def test_format_1_opens_whole(tmp_path):
    ledger, warnings = opened(
        shutil.copy(ROOT / "tests/fixtures/classe/bilan-format-1.sqlite", tmp_path / "bilan.sqlite")
    )
    rows = grid(ledger.names, ledger.evidence())["rows"]
    assert (ledger.is_on, warnings) == (True, {})
    assert [(row["name"], row["cells"][0]["words"]) for row in rows] == [
        ("Léa", "Sans aide"),
        ("Tom", "Avec aide"),
        ("", "Pas encore"),
    ]


@pytest.mark.slow
def test_a_kill_in_mid_write_loses_no_answer_that_was_acknowledged(path):
    for attempt in range(5):
        with subprocess.Popen(
            [sys.executable, "-c", WRITER, path, f"{1000 * attempt}"], stdout=subprocess.PIPE, cwd=ROOT
        ) as writer:
            acknowledged = [int(writer.stdout.readline()) for _ in range(5 + attempt)]
            writer.kill()
            acknowledged += map(int, writer.stdout)
        ledger, warnings = opened(path)
        kept = [{each.at for each in ledger.evidence() if each.pupil == pupil} for pupil in (1, 2)]
        assert (kept[0] == kept[1] >= set(acknowledged), warnings) == (True, {})


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"Bonjour" * 999,
        lambda data: data[:4096] + bytes(len(data) - 4096),
    ],
    ids=["empty", "cut", "text", "zeroed"],
)
def test_a_damaged_file_is_set_aside_and_reported_and_never_overwritten(path, damage):
    broken = damage(path.read_bytes())
    for times in (1, 2):
        path.write_bytes(broken)
        ledger, warnings = opened(path)
        asides = list(path.parent.glob("*.abime-*"))
        assert [aside.read_bytes() for aside in asides] == [broken] * times
        assert (ledger.is_on, f"{max(asides)}" in warnings["bilan"]) == (False, True)
        ledger.enrol([("Zoé", None)])
        assert opened(path)[0].names == {1: "Zoé"}


def test_damage_while_the_class_runs_is_not_acknowledged(path):
    ledger, warnings = opened(path)
    path.write_bytes(b"Bonjour" * 999)
    with pytest.raises(JeuxError):
        ledger.write([1], answer(1))
    assert ("abîmé" in warnings["bilan"], path.exists()) == (True, False)


@pytest.mark.parametrize("order", ["PRAGMA user_version = 2", "BEGIN EXCLUSIVE"], ids=["newer", "locked"])
def test_a_file_that_is_newer_or_in_use_is_left_alone(path, order):
    ledger, warnings = opened(path)
    with closing(sqlite3.connect(path)) as other:
        other.execute(order)
        before = path.read_bytes()
        with pytest.raises(JeuxError):
            ledger.write([1], answer(1))
        assert (path.read_bytes(), "abîmé" in warnings["bilan"], list(path.parent.iterdir())) == (before, False, [path])
