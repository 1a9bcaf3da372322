import re
from collections import Counter
from functools import cache
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.svg import svg
from jeux.familles.casse_tete.solitaire.board import FIGURES, HOLES, JUMPS
from jeux.familles.casse_tete.solitaire.search import PAGODAS, last_holes, way_to_one
from jeux.search.backtracking import Effort
from jeux.search.graph import OutOfReachError
from tests.playing import asked, hints, plain, played, reachable, refusal

GAME = jeux.load("solitaire")
CROSS = jeux.load("solitaire", figure="cross")
VARIANTS = [{"figure": "cross"}, {"figure": "trio"}, {"figure": "pyramid"}, {"empty": "c1"}]

SOLUTION = (
    "f4-d4 e2-e4 g3-e3 d3-f3 b3-d3 g5-g3 c1-c3 g3-e3 c4-c2 e1-c1 c6-c4 a5-c5 c1-c3 c4-c6 a3-a5 c7-c5 d5-b5 d7-d5 "
    "a5-c5 d5-b5 f5-d5 e7-e5 e4-e2 c3-e3 e2-e4 d5-d3 e5-e3 e3-c3 b5-b3 b3-d3 d2-d4"
)
SHORTEST_DEFEAT = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"
IN_DOUBT = "d2-d4 d5-d3 f4-d4 d3-d5"


def after(jumps, game=GAME):
    return played(game, *(jump.replace("-", " ") for jump in jumps.split()))


def words(match):
    return [plain(hint.text) for hint in hints(match)]


# The rules once more, from the names of the holes alone.

LINES = [
    line
    for a, b, c in [*zip("abcde", "bcdef", "cdefg", strict=True), *zip("12345", "23456", "34567", strict=True)]
    for across in ("1234567" if a.isalpha() else "abcdefg")
    if set(line := [k + across if a.isalpha() else across + k for k in (a, b, c)]) <= set(HOLES)
]
LINES += [line[::-1] for line in LINES]


def sequels(pawns):
    return {(a, c): pawns - {a, b} | {c} for a, b, c in LINES if a in pawns and b in pawns and c not in pawns}


@cache
def endings(pawns):
    """How many sequences of jumps leave one pawn, in each hole."""
    return Counter(pawns) if len(pawns) == 1 else sum(map(endings, sequels(pawns).values()), Counter())


def test_the_board_and_its_first_jumps():
    assert (len(HOLES), len(JUMPS)) == (33, 76)
    assert set(HOLES) - GAME.start().pawns == {"d4"}
    assert sorted(GAME.moves(GAME.start())) == [("b4", "d4"), ("d2", "d4"), ("d6", "d4"), ("f4", "d4")]


def test_the_empty_hole_is_only_for_the_full_board():
    assert set(HOLES) - jeux.load("solitaire", empty="c1").start().pawns == {"c1"}
    assert jeux.load("solitaire", figure="cross", empty="d5").start().pawns == {"d6", "c5", "d5", "e5", "d4", "d3"}
    with pytest.raises(jeux.JeuxError):
        jeux.load("solitaire", empty="a1")


def test_positions_after_each_jump():
    """Without turned or mirrored copies: OEIS A112737."""

    def shape(s):
        points = [(HOLES[hole][0] - 3, HOLES[hole][1] - 3) for hole in set(HOLES) - s.pawns]
        mirrors = [[(i * x, j * y) for x, y in points] for i in (1, -1) for j in (1, -1)]
        return min(tuple(sorted(point[::k] for point in mirror)) for mirror in mirrors for k in (1, -1))

    layers = [{GAME.start()}]
    for _ in range(6):
        layers.append({GAME.play(s, move) for s in layers[-1] for move in GAME.moves(s)})
    assert [len(layer) for layer in layers[1:5]] == [4, 12, 60, 296]
    assert [len(set(map(shape, layer))) for layer in layers[1:]] == [1, 2, 8, 39, 171, 719]
    assert [any(map(GAME.is_over, layer)) for layer in layers] == [False] * 6 + [True]


@pytest.mark.slow
@pytest.mark.parametrize(("figure", "sequences"), [("cross", 2), ("plus", 16), ("pyramid", 5_071_224)])
def test_ways_to_the_centre(figure, sequences):
    game = jeux.load("solitaire", figure=figure)

    @cache
    def ways(s):
        return (s.pawns == {"d4"}) + sum(ways(game.play(s, move)) for move in game.moves(s))

    assert ways(game.start()) == sequences


def test_one_pawn_wins_anywhere_and_the_centre_is_praised():
    centre, tip = after(SOLUTION).outcome, after(SOLUTION.replace("d2-d4", "d3-d1")).outcome
    assert centre.winners == tip.winners == (0,)
    assert "au centre" in centre.reason
    assert plain(tip.reason) == "Il ne reste qu'une bille, en d1."


def test_a_dead_end_gives_the_score():
    outcome = after(SHORTEST_DEFEAT).outcome
    assert (outcome.winners, outcome.headline) == ((), "Il reste 26 billes.")


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        ("c5 e3", "en diagonale"),
        ("c5 c3", "pas de bille à sauter en c4"),
        ("c5 e5", "e5 est déjà pris"),
        ("c5 c4", "exactement deux trous"),
        ("c5 f5", "exactement deux trous"),
        ("d5 e5", "le trou vide derrière elle"),
        ("a4", "a4 est vide"),
        ("d3", "il faut un trou vide"),
        ("z9", "Touche une bille"),
    ],
)
def test_refusals(picks, reason):
    assert reason in refusal(CROSS, CROSS.start(), picks)


def test_the_scene_counts_the_pawns_left_and_removed():
    picture = svg(GAME.scene(after("f4-d4 e2-e4").state, View(0)))
    assert ">30 billes<" in picture
    assert ">2 retirées<" in picture


# The search and the hints


def test_no_jump_adds_to_a_pagoda():
    assert all(pagoda[a] + pagoda[b] >= pagoda[c] for pagoda in PAGODAS for a, b, c in LINES)


def test_where_the_last_pawn_can_stand():
    assert set(last_holes(GAME.start().pawns)) == {"a4", "d1", "d4", "d7", "g4"}


@pytest.mark.slow
def test_the_search_agrees_with_trying_everything():
    rng, cases = Random(0), [s.pawns for s in reachable(jeux.load("solitaire", figure="fireplace"))]
    for last in HOLES:
        pawns = frozenset({last})
        while len(pawns) < 9 and (backwards := sequels(frozenset(HOLES) - pawns)):
            pawns = frozenset(HOLES) - rng.choice(list(backwards.values()))
        cases += [pawns, *sequels(pawns).values()]
    assert {bool(endings(pawns)) for pawns in cases} == {True, False}
    for pawns in cases:
        way, possible = way_to_one(pawns, Effort()), endings(pawns)
        assert (way is not None) == bool(possible)
        if way:
            for move in way:
                pawns = sequels(pawns)[move]
            assert len(pawns) == 1
            assert pawns == {"d4"} or "d4" not in possible


@pytest.mark.parametrize("figure", FIGURES)
def test_following_the_hints_finishes_each_figure(figure):
    match = played(jeux.load("solitaire", figure=figure))
    while not match.outcome:
        last = hints(match)[-1]
        assert last.proved
        match.play(last.move)
    assert match.outcome.winners == (0,)


def test_a_hint_finds_a_way_whichever_hole_is_empty():
    for hole in HOLES:
        assert words(played(jeux.load("solitaire", empty=hole)))[0] == "On peut finir avec une seule bille."


def test_the_stages_of_a_hint():
    assert words(after("d5-f5", CROSS)) == [
        "On peut encore finir avec une seule bille.",
        "Cherche un saut qui retire la bille d4.",
        "Fais sauter la bille d3 par-dessus d4, jusqu'en d5.",
    ]
    spoiled = after("d5-f5 d4-d2", CROSS)
    assert words(spoiled) == [
        "On ne peut plus finir avec une seule bille. Quoi que tu fasses, la bille c5 restera là.",
        "C'est ton coup n° 2 qui a tout bloqué : « La bille d4 saute par-dessus d3 et arrive en d2. »",
        "Reviens avant ton coup n° 2, puis fais sauter la bille d3 par-dessus d4, jusqu'en d5.",
    ]
    assert [hint.back for hint in hints(spoiled)] == [None, 1, 1]


def test_a_hint_in_doubt_says_so_and_leads_back_without_guessing():
    stages = hints(after(IN_DOUBT))
    assert "je ne sais pas" in stages[0].text
    assert [(hint.proved, hint.move) for hint in stages] == [(False, None), (True, None), (True, None)]
    kept = " ".join(IN_DOUBT.split()[: stages[-1].back])
    assert words(after(kept))[0] == "On peut encore finir avec une seule bille."


def test_a_hint_blames_no_move_without_proof():
    verdict, blame, _ = words(after("d2-d4 f3-d3 c3-e3 c5-c3 a5-c5 d5-d3 f4-d4 d4-d2"))
    assert verdict.startswith("On ne peut plus")
    assert "je ne sais pas quel coup" in blame


def test_a_way_once_shown_is_kept_where_the_search_cannot_find_it_afresh(monkeypatch):
    def search(pawns, effort):
        if len(pawns) in too_hard:
            raise OutOfReachError
        return way_to_one(pawns, effort)

    too_hard, module = (28, 29), "jeux.familles.casse_tete.solitaire.hints"
    monkeypatch.setattr(f"{module}.way_to_one", search)
    monkeypatch.setattr(f"{module}.is_plainly_solvable", lambda pawns, _: len(pawns) > max(too_hard))
    match, found_afresh = played(jeux.load("solitaire", empty="d3")), []
    while not match.outcome:
        found_afresh.append(match.game.hints(match.state, Random(0), Budget())[0].proved)
        last = hints(match)[-1]
        assert last.proved
        match.play(last.move)
    assert match.outcome.winners == (0,)
    assert found_afresh.count(False) == len(too_hard)


# The questions, answered from the words that describe their pictures.


def shown(question):
    return frozenset(re.findall(r"[a-g]\d", question.picture.description.partition("Billes")[2]))


def test_questions_that_count():
    assert all(q.answer == len(shown(q)) for q in asked(GAME, "pawns_left"))
    assert all(q.answer == 32 - len(shown(q)) for q in asked(GAME, "pawns_removed"))
    assert all(q.answer == 6 - len(shown(q)) for q in asked(CROSS, "pawns_removed"))
    assert all(q.answer == len(sequels(shown(q))) for q in asked(GAME, "possible_jumps"))
    assert all(q.answer == len(way_to_one(shown(q), Effort())) for q in asked(GAME, "jumps_to_go", 10))


def test_questions_on_jumps():
    for q in asked(GAME, "who_can_jump"):
        assert set(q.answer) == {start for start, _ in sequels(shown(q))}
    for q in asked(GAME, "good_jump"):
        assert 4 <= len(shown(q)) <= 7
        assert all(q.accepts(move) == bool(endings(pawns)) for move, pawns in sequels(shown(q)).items())


def test_the_question_on_a_pawn_and_its_holes():
    for q in asked(GAME, "reachable_holes"):
        holes = set(shown(q))
        for _ in range(5):
            holes |= {c for a, _, c in LINES if a in holes}
        assert q.accepts(holes)
        assert q.accepts(holes - shown(q))
        assert not q.accepts(sorted(holes - shown(q))[1:])


def test_the_missing_pawns_make_the_board_read_the_same_from_both_sides():
    for q in asked(GAME, "mirrored_pawns"):
        lines = [[column + row for column in "abcdefg"] for row in "1234567"]
        lines = lines if "colonne d" in q.picture.description else list(zip(*lines, strict=True))
        facing = {hole: other for line in lines for hole, other in zip(line, line[::-1], strict=True)}
        assert set(q.answer) == {facing[hole] for hole in shown(q)} - shown(q)
