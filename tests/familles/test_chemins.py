import re
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.familles.crayon.chemins.boards import ranks
from jeux.familles.crayon.chemins.shape import shape
from jeux.search.exact import is_tabled, solver
from jeux.table.picking import extended
from jeux.table.setup import Setup
from tests.playing import asked, plain, playing_at, random_moves, refusal, share_of_points

GAME = jeux.load("chemins")
KITE = {"nodes": ("A(0;0)", "B(2;0)", "C(2;2)", "D(0;2)", "E(4;1)"), "segments": ("AB", "BC", "AC", "BD", "CE", "EB")}
OCTAGON = [(1, 0), (2, 0), (3, 1), (3, 2), (2, 3), (1, 3), (0, 2), (0, 1)]
VARIANTS = [{"network": "maison"}, {"rows": 5, "columns": 5, "last_loses": False}, KITE]


played = playing_at("chemins", ",")


def winning_openings(**options):
    game = jeux.load("chemins", **options)
    return {"-".join(move) for move, sign in solver(game).signs(game.start()).items() if sign == 1}


def steps(free, end):
    return {near: free - {segment} for segment in free if end in segment for near in segment - {end}}


@cache
def wins(free, end, last_loses=True):
    """By trying every trail, on plain sets of segments."""
    ways = steps(free, end)
    return not all(wins(rest, near, last_loses) for near, rest in ways.items()) if ways else last_loses


def test_the_default_network():
    assert (len(GAME.board.edges), len(GAME.moves(GAME.start()))) == (23, 46)
    assert jeux.solve(GAME).winners == (0,)
    assert len(winning_openings()) == 16
    assert GAME.board.neighbours["a1"] == ["a2", "b1", "b2"]


def test_the_house_and_the_envelope():
    assert [len(jeux.load("chemins", network=name).board.edges) for name in ("maison", "enveloppe")] == [6, 10]
    assert winning_openings(network="maison") == {"C-B", "C-D", "C-E", "D-A", "D-C", "D-E"}
    assert winning_openings(network="enveloppe") == {"A-B", "A-D", "A-F", "B-A", "B-C", "B-F"}


def test_the_grids():
    small, middle, large = (winning_openings(network="grid", rows=n, columns=n) for n in (2, 3, 4))
    assert (len(small), len(middle), len(large)) == (8, 12, 24)
    assert {move[:2] for move in middle} == {"a2", "b1", "b3", "c2"}


@pytest.mark.parametrize("options", [{"columns": 3}, {"columns": 3, "last_loses": False}, KITE])
def test_merging_like_networks_changes_no_result(options):
    game = jeux.load("chemins", **options)
    solver(game).prepare()
    for seed in range(30):
        match, free = jeux.Match(game, 0), frozenset(map(frozenset, game.board.edges))
        for move in random_moves(match, seed):
            s = match.state
            free -= {frozenset((s.end or move[0], move[-1]))}
            assert (solver(game).after(s, move).winner != s.turn) == wins(free, move[-1], game.last_loses)


def test_twins_have_one_essence():
    def essence(moves, **options):
        match = played(moves, **options)
        return match.game.essence(match.state)

    assert essence("a1 b1,c2") == essence("d3 c3,b2") != essence("a1 b1,b2")
    assert essence("A B,C,E,D,C", network="maison") == essence("a1 b1,b2,a2,a1", network="grid", rows=2, columns=2)
    assert essence("E C,B", network="maison") != essence("a1 b1", network="grid", rows=2, columns=2)
    assert essence("D C,E,D", network="maison") == essence("a1 b1", network="grid", rows=2, columns=2)


def test_an_essence_does_not_depend_on_the_order_of_the_nodes():
    """The table is built from one position of each essence, and must hold what follows all the others."""
    rng = Random(0)
    for seed in range(40):
        match = jeux.Match(GAME, 0)
        for _ in random_moves(match, seed):
            free, new, end = match.state.free, rng.sample(range(12), 12), rng.randrange(12)
            renamed = tuple(sum(1 << new[near] for near in ranks(free[new.index(node)])) for node in range(12))
            assert shape(renamed, new[end]) == shape(free, end)


def test_the_stuck_player_wins_even_if_segments_remain():
    assert played("D E,C,D,A,B,C", network="maison").outcome.winners == (0,)
    assert played("B E,C,A,B,D", **KITE).outcome.winners == (1,)
    assert played("B E,C,A,B,D", last_loses=False, **KITE).outcome.winners == (0,)
    assert played("B E,C,A,B,D", **KITE).outcome.reason.startswith("Noir a colorié le dernier")


def test_refusals():
    s = played("a1 b1,b2").state
    assert "repartir du nœud entouré" in refusal(GAME, s, "c1 c2")
    assert "repartir du nœud entouré" in refusal(GAME, s, "c1-c2")
    assert "déjà colorié" in refusal(GAME, s, "b1")
    assert "déjà colorié" in refusal(GAME, s, "a1-b1")
    assert "Aucun segment ne relie b2 et c1" in refusal(GAME, s, "c1")
    assert "Aucun segment ne relie a1 et c1" in extended(GAME, GAME.start(), ("a1",), "c1").text
    assert "Dans quel sens" in refusal(GAME, GAME.start(), "a1-b1")


def test_a_segment_may_be_touched_or_drawn_from_the_ringed_node():
    s = played("a1 b1").state
    assert extended(GAME, s, (), "b1") == ("b1",)
    assert {extended(GAME, s, picks, pick) for picks in ((), ("b1",)) for pick in ("c2", "b1-c2")} == {("c2",)}
    assert extended(GAME, GAME.start(), ("b1",), "a1-b1") == ("b1", "a1")
    assert played("a1 b1,b1 c2").state == played("a1 b1,c2").state


def test_a_network_comes_from_a_link_and_goes_back_into_one():
    setup, problem = Setup("chemins").with_link("nodes=a(0,0), b (2 ; 0),C(1;2)&segments=a-b;bc CA")
    assert (problem, setup.game().board.edges) == ("", [("A", "B"), ("B", "C"), ("C", "A")])
    assert Setup("chemins").with_link(setup.query())[0].game() == setup.game()
    assert jeux.solve(setup.game()).winners == (1,)


@pytest.mark.parametrize(
    ("nodes", "segments", "words"),
    [
        ("A(0;0) B(1;0)", "", "deux listes"),
        ("", "AB", "deux listes"),
        ("A(0;0) " * 21, "AB", "au plus 20 nœuds"),
        ("A(0;0) B(1;0)", "AB " * 41, "40 segments"),
        ("A(0;0) B(1.5;0)", "AB", "« B(1.5;0) » est illisible"),
        ("A(0;0) B(1;0", "AB", "« B(1;0 » est illisible"),
        ("A(0;0) A(1;0)", "AB", "Deux nœuds s'appellent A"),
        ("A(0;0) B(21;0)", "AB", "B est trop loin"),
        ("A(0;0) B(1;0)", "ABC", "« ABC » est illisible"),
        ("A(0;0) B(1;0)", "AC", "C n'est pas dans la liste"),
        ("A(0;0) B(1;0)", "AA", "deux nœuds différents"),
        ("A(0;0) B(1;0)", "AB BA", "BA est donné deux fois"),
        ("A(0;0) B(0;0)", "AB", "au même endroit"),
        ("A(0;0) B(1;0) C(0;9)", "AB AC", "A et B sont trop proches pour un doigt"),
        ("A(0;0) B(1;0) C(0;1)", "AB", "Aucun segment ne touche le nœud C"),
        ("A(0;0) B(1;0) C(2;0)", "AB AC", "AC passe sur le nœud B"),
    ],
)
def test_a_faulty_network_is_refused(nodes, segments, words):
    setup, problem = Setup("chemins").with_link(f"nodes={nodes}&segments={segments}")
    assert words in plain(problem)
    assert setup.game() == GAME


def test_crossing_segments_and_first_moves_each_have_a_place():
    game = jeux.load("chemins", **KITE)
    scene = game.scene(game.start(), View(studying=True))
    assert scene.target("A-C").box != scene.target("B-D").box
    assert len({point for _, point in scene.anchors}) == 12


def test_large_or_tangled_networks_have_only_their_endings_solved():
    ring = [f"{name}{point}" for name, point in zip("ABCDEFGH", OCTAGON, strict=True)]
    assert not is_tabled(
        jeux.load("chemins", nodes=ring, segments=["".join(p) for p in combinations("ABCDEFGH", 2)][:23])
    )
    match = jeux.Match(game := jeux.load("chemins", rows=4, columns=4), 0)
    proved = [game.hints(match.state, Random(0), Budget(0.005))[-1].proved for _ in random_moves(match, 1)]
    assert (is_tabled(game), proved[0], proved[-1]) == (False, False, True)


def test_the_clue_names_a_dead_end_or_the_possible_stops():
    match = played("B E,C,A,B", **KITE)
    assert match.game.computer.clue(match.game, match.state).spots == ("C", "D")
    assert GAME.computer.clue(GAME, played("a1 b1").state).spots == ("d3",)


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 100) > 0.65
    assert share_of_points(GAME, 3, 2, 60) > 0.7


# The questions, answered on plain sets of segments from the words that describe their pictures.


def shown(question):
    """The free segments, and the trail."""
    network, _, coloured = question.picture.description.partition("\n")
    trail = re.findall(r"[a-e]\d", coloured)
    segments = frozenset(map(frozenset, re.findall(r"(\w+)-(\w+)", network)))
    return segments - set(map(frozenset, pairwise(trail))), trail


def picked(question):
    return {question.answer} if question.needs == 1 else set(question.answer)


@cache
def endings(free, end):
    """Each node where a trail can stop, with the number of segments that it leaves."""
    return {found for near, rest in steps(free, end).items() for found in endings(rest, near)} or {(end, len(free))}


def test_questions_on_a_trail():
    for q in asked(GAME, "next_nodes"):
        free, trail = shown(q)
        assert picked(q) == set(steps(free, trail[-1]))
    assert all(q.answer == 23 - len(shown(q)[0]) for q in asked(GAME, "coloured_segments"))
    for q in asked(GAME, "free_segments"):
        assert q.answer == len(steps(shown(q)[0], re.search(r"[a-d]\d", q.text)[0]))
    for q in asked(GAME, "stuck_nodes"):
        free, trail = shown(q)
        assert picked(q) == {node for node, _ in endings(free, trail[-1])}


@pytest.mark.parametrize("last_loses", [True, False])
def test_questions_on_winning(last_loses):
    game = jeux.load("chemins", last_loses=last_loses)
    for q in asked(game, "winner_by_length"):
        black_is_last = int(re.search(r"\d+", q.text)[0]) % 2 == 1
        assert q.answer == ("Rouge" if black_is_last == last_loses else "Noir")
    for q in asked(game, "winning_move"):
        free, trail = shown(q)
        assert picked(q) == {near for near, rest in steps(free, trail[-1]).items() if not wins(rest, near, last_loses)}
        assert q.text.startswith("À Noir" if len(trail) % 2 else "À Rouge")


def test_questions_on_a_figure():
    def starts(question):
        free = shown(question)[0]
        return {node for node in frozenset().union(*free) if any(not left for _, left in endings(free, node))}

    for q in asked(GAME, "odd_nodes"):
        assert picked(q) == {
            node for node, n in Counter(node for ends in shown(q)[0] for node in ends).items() if n % 2
        }
    for q in asked(GAME, "grid_segments"):
        rows, columns = map(int, re.findall(r"\d", q.text))
        assert q.answer == {(3, 4): 17, (3, 5): 22, (4, 4): 24, (4, 5): 31, (5, 5): 40}[rows, columns]
    assert all(q.answer == ("Oui" if starts(q) else "Non") for q in asked(GAME, "one_stroke", 12))
    assert all(picked(q) == starts(q) for q in asked(GAME, "one_stroke_starts", 12))


def test_the_question_on_a_long_strip():
    for q in asked(GAME, "strip_segments"):
        _, drawn, squares = map(int, re.findall(r"\d+", q.text))
        assert drawn == len(shown(q)[0])
        rails, rungs, diagonals = 2 * squares, squares + 1, squares * (frozenset({"a1", "b2"}) in shown(q)[0])
        assert q.answer == rails + rungs + diagonals
