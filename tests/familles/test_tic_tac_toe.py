import re
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.search.exact import solver
from jeux.table.picking import extended
from tests.playing import asked, plain, playing_at, reachable, refusal, share_of_points

GAME = jeux.load("tic-tac-toe")
VARIANTS = [{"diagonals": False}, {"misere": True}]


played = playing_at("tic-tac-toe")


def test_the_positions():
    finals = [GAME.outcome(s).winners for s in reachable(GAME) if not GAME.moves(s)]
    assert len(GAME.moves(GAME.start())) == 9
    assert sum(len(s.cells[0]) == len(s.cells[1]) == 1 for s in reachable(GAME)) == 72
    assert (len(reachable(GAME)), len(finals), finals.count(())) == (5478, 958, 16)
    assert len(set(map(GAME.essence, reachable(GAME)))) == 765


def test_the_complete_games():
    @cache
    def endings(s):
        if not GAME.moves(s):
            return Counter([GAME.outcome(s).winners])
        return sum((endings(GAME.play(s, move)) for move in GAME.moves(s)), Counter())

    assert endings(GAME.start()) == {(0,): 131_184, (1,): 77_904, (): 46_080}
    assert endings(GAME.start()).total() == 255_168


def drawing_cells(moves, **options):
    match = played(moves, **options)
    return " ".join(cell for (cell,), sign in solver(match.game).signs(match.state).items() if sign == 0)


def test_known_values():
    assert jeux.solve(GAME).winners == ()
    assert drawing_cells("") == "a1 a2 a3 b1 b2 b3 c1 c2 c3"
    assert [drawing_cells(first) for first in ("a1", "b2", "b1")] == ["b2", "a1 a3 c1 c3", "a1 b2 b3 c1"]


def test_what_the_teachers_note_says_of_the_options():
    assert jeux.solve(jeux.load("tic-tac-toe", diagonals=False)).winners == ()
    assert drawing_cells("", misere=True) == "b2"


def test_a_line_wins_even_on_the_ninth_mark():
    outcome = played("a1 a2 b2 b1 c1 a3 b3 c2 c3").outcome
    assert (outcome.winners, outcome.reason) == ((0,), "Trois croix sont alignées en a1, b2 et c3.")
    assert played("a1 a2 b2 b1 c1 a3 b3 c2 c3", diagonals=False).outcome.winners == ()


def test_in_misere_the_line_loses():
    assert played("a1 b1 a2 b2 c3 b3").outcome.winners == (1,)
    assert played("a1 b1 a2 b2 c3 b3", misere=True).outcome.winners == (0,)


def test_refusals():
    s = played("a1 b2").state
    assert refusal(GAME, s, "b2") == "La case b2 est déjà prise par un rond."
    assert refusal(GAME, s, "ronds") == "C'est au tour des croix."
    with pytest.raises(jeux.JeuxError, match="finie"):
        played("a1 b1 a2 b2 a3 b3")


def test_a_piece_may_be_taken_from_its_tray_and_put_back():
    s = GAME.start()
    assert extended(GAME, s, (), "croix") == ("croix",)
    assert [extended(GAME, s, ("croix",), pick) for pick in ("b2", "croix")] == [("b2",), ()]


def test_the_aid_shows_both_sides_threats_only_on_request():
    s = played("a1 b1 a2 b2").state
    bare, aided = (GAME.scene(s, View(0, marks=frozenset(marks))) for marks in ((), ("menaces",)))
    assert (bare.remark, aided.remark) == ("", "Pour finir une ligne, il manque une croix en a3 ; un rond en b3.")
    assert len(aided.shapes) == len(bare.shapes) + 2


@pytest.mark.parametrize(
    ("moves", "options", "clue"),
    [
        ("a1 b1 a2 b2", {}, "l'une de tes lignes"),
        ("a1 b1 a2", {}, "une croix à ton adversaire"),
        ("a1 a2 b2 c3", {}, "deux menaces"),
        ("a1 b1 a2 b2", {"misere": True}, "En a3, tu ferais une ligne"),
    ],
)
def test_the_middle_hint(moves, options, clue):
    match = played(moves, **options)
    assert clue in plain(match.game.hints(match.state, Random(0), Budget())[1].text)


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 100) > 0.65
    assert share_of_points(GAME, 3, 2, 100) > 0.65


# The questions, answered on a magic square: three cells are in line when their numbers make 15.

MAGIC = dict(zip(("a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"), (2, 7, 6, 9, 5, 1, 4, 3, 8), strict=True))
LINES = [set(cells) for cells in combinations(MAGIC, 3) if sum(map(MAGIC.get, cells)) == 15]


def cells_in(text):
    return re.findall(r"[abc]\d", text)


def sides(question):
    """The cells of the side that the question asks about, then the other's."""
    crosses, noughts = (set(cells_in(part)) for part in question.picture.description.split("Croix")[1].split("Ronds"))
    return (noughts, crosses) if "poser un rond" in question.text else (crosses, noughts)


def gaps(mine, theirs):
    return {cell for line in LINES if len(line - mine) == 1 for cell in line - mine - theirs}


def test_questions_on_counting_lines():
    for q in asked(GAME, "lines_through"):
        number = MAGIC[cells_in(q.text)[0]]
        assert q.answer == (4 if number == 5 else 2 if number % 2 else 3)
    assert {q.answer for q in asked(jeux.load("tic-tac-toe", diagonals=False), "lines_through")} == {2}
    for q in asked(GAME, "open_lines"):
        assert q.answer == sum(not line & sides(q)["aucun rond" in q.text] for line in LINES)


def test_questions_on_threats():
    for q in asked(GAME, "completing_cell"):
        assert set(filter(q.accepts, MAGIC)) == gaps(*sides(q))
    for q in asked(GAME, "double_threat"):
        mine, theirs = sides(q)
        forks = {cell for cell in MAGIC.keys() - mine - theirs if len(gaps(mine | {cell}, theirs)) > 1}
        assert set(filter(q.accepts, MAGIC)) == forks


def test_the_question_on_the_first_reply():
    known = {"a1": {"b2"}, "b2": {"a1", "a3", "c1", "c3"}, "b1": {"a1", "c1", "b2", "b3"}}
    questions = asked(GAME, "safe_replies", 60)
    assert {cells_in(q.text)[0]: set(q.answer) for q in questions}.items() >= known.items()
    for q in questions:
        mistake, attack, parry, fork = cells_in(q.explanation)[-4:]
        crosses, noughts = {*cells_in(q.text), attack, fork}, {mistake, parry}
        assert (len(gaps(crosses, noughts)), gaps(noughts, crosses)) == (2, set())


def test_where_aligning_loses_no_question_says_to_align():
    game = jeux.load("tic-tac-toe", misere=True)
    questions = {q.kind: q for q in game.questions(Random(0), played("a1 b1 a2 c2", misere=True).state)}
    assert (questions["completing_cell"].own, questions["completing_cell"].answer) == (True, "a3")
    assert "il ne faut surtout pas poser une croix" in questions["completing_cell"].text
    assert not {"double_threat", "safe_replies"} & questions.keys()


@pytest.mark.parametrize(
    ("kind", "misere", "diagonals"),
    [
        ("forcing_cell", True, True),
        ("winning_cell", True, True),
        ("winning_cell", False, False),
        ("winning_cell", False, True),
    ],
)
def test_questions_on_a_sure_win_in_a_variant(kind, misere, diagonals):
    lines = [line for line in LINES if diagonals or len({*"".join(line)}) == 4]

    def result(mine, theirs):
        """For the side that has just played."""
        if any(line <= mine for line in lines):
            return -1 if misere else 1
        return -max((result(theirs | {cell}, mine) for cell in MAGIC.keys() - mine - theirs), default=0)

    for q in asked(jeux.load("tic-tac-toe", misere=misere, diagonals=diagonals), kind, 6):
        mine, theirs = sides(q)
        assert all(q.accepts(cell) == (result(mine | {cell}, theirs) > 0) for cell in MAGIC.keys() - mine - theirs)
        assert cells_in(q.explanation)[0] == q.answer


def test_the_cell_to_block_is_the_only_one_that_does_not_lose_at_once():
    for q in asked(GAME, "blocking_cell"):
        mine, theirs = sides(q)
        assert not gaps(mine, theirs)
        assert set(filter(q.accepts, MAGIC)) == gaps(theirs, mine) == {q.answer}


def test_symmetric_cells_count_as_one_choice():
    def distances(cell, axis):
        return tuple((ord(cell[0]) - ord(end[0])) ** 2 + (int(cell[1]) - int(end[1])) ** 2 for end in axis)

    for q in asked(GAME, "different_moves"):
        pieces, axis = (cells_in(part) for part in q.picture.description.split("Croix")[1].split("Une droite"))
        empty = {distances(cell, axis) for cell in MAGIC.keys() - pieces}
        assert q.answer == len(empty)
        assert empty.isdisjoint(distances(cell, axis) for cell in pieces)
