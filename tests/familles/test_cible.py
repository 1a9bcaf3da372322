import re
from functools import cache
from itertools import permutations
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Text
from jeux.familles.nombres.cible.flight import is_safe
from jeux.geometry.grid import Square
from jeux.search.exact import solver
from jeux.table.picking import extended
from tests.playing import asked, plain, playing_at, refusal, share_of_points

GAME = jeux.load("cible")
VARIANTS = [
    {"size": 5, "choose_cells": True},
    {"size": 12, "start": "a2", "target": "k12"},
    {"size": 4, "target": "b2"},
]


played = playing_at("cible")


def shown(match):
    past = tuple(step.move for step in match.steps)
    return match.game.scene(match.state, View(before=match.steps[-1].before, since=past[-1:], past=past))


def reach(game):
    return {name for (name,) in game.moves(game.start())}


def words(scene):
    return plain(" ".join(shape.text for shape in scene.shapes if isinstance(shape, Text)))


@cache
def loses(p, q):
    """Whether the player to move loses with these gaps, by plain recursion."""
    steps = [(n, 0) for n in range(1, p + 1)] + [(0, n) for n in range(1, q + 1)]
    steps += [(n, n) for n in range(1, min(p, q) + 1)]
    return not any(loses(p - a, q - b) for a, b in steps)


def test_the_first_two_turns():
    firsts = [GAME.play(GAME.start(), move) for move in GAME.moves(GAME.start())]
    assert len(firsts) == 16
    assert len({move for s in firsts for move in GAME.moves(s)}) == 39


def test_known_values():
    assert jeux.solve(GAME).winners == (0,)
    assert {name for (name,), sign in solver(GAME).signs(GAME.start()).items() if sign > 0} == {"f4", "b3"}
    starts = sorted(GAME.squares.keys() - {"a1"})
    lost = [name for name in starts if jeux.solve(jeux.load("cible", start=name)).winners == (1,)]
    assert lost == ["b3", "c2", "d6", "f4"]


def test_the_sieve_agrees_with_plain_recursion():
    assert all(is_safe(Square(p, q), Square(0, 0)) == loses(p, q) for p in range(12) for q in range(12))


def test_the_rocket_heads_for_the_target_and_never_passes_its_row_or_column():
    assert reach(jeux.load("cible", start="a7", target="c4")) == {"b7", "c7", "a6", "a5", "a4", "b6", "c5"}
    assert reach(jeux.load("cible", start="f4", target="c4")) == {"e4", "d4", "c4"}
    assert played("f1 a1").outcome.winners == (1,)


def test_a_start_outside_a_small_grid_moves_beside_the_corner():
    assert [jeux.load("cible", size=size).start().rocket.name for size in (4, 6, 8)] == ["c4", "e6", "f7"]


@pytest.mark.parametrize("options", [{"start": "a1"}, {"start": "z9"}, {"target": "h1"}, {"size": 4, "target": "c4"}])
def test_impossible_cells_are_refused(options):
    with pytest.raises(jeux.JeuxError, match=r"départ|cible"):
        jeux.load("cible", **options)


def test_a_start_in_line_is_allowed_with_a_warning():
    game = jeux.load("cible", start="g7")
    assert "Attention" in words(game.scene(game.start(), View()))
    assert "Attention" not in words(GAME.scene(GAME.start(), View()))
    assert "Attention" not in words(shown(played("f6")))


def test_one_player_chooses_the_cells_and_the_other_starts():
    assert played("g7", choose_cells=True).state.turn == 0
    with pytest.raises(jeux.JeuxError, match="autre case"):
        played("g7 g7", choose_cells=True)
    assert played("g7 c3 c3", choose_cells=True).outcome.winners == (1,)


def test_the_log_lists_the_flights_and_not_the_set_up():
    assert "de vol f7 – f5 f5 – d3 Colorier" in words(shown(played("f5 d3")))
    assert "de vol g7 – g5 g5 – e3 Colorier" in words(shown(played("g7 c3 g5 e3", choose_cells=True)))


@pytest.mark.parametrize("seed", range(5))
def test_at_level_3_the_computer_chooses_cells_that_win(seed):
    match = jeux.Match(jeux.load("cible", choose_cells=True), seed)
    for _ in range(2):
        match.play(match.suggest(3))
    columns, rows = gaps(*(square.name for square in match.state.placed))
    assert loses(columns, rows)
    assert max(columns, rows) > 1


@pytest.mark.parametrize(
    ("square", "reason"),
    [
        ("d3", "ni tout droit ni en diagonale : 1 colonne et 2 lignes"),
        ("f5", "s'éloigne de la colonne"),
        ("d6", "s'éloigne de la ligne"),
        ("b2", "dépasserait la colonne"),
        ("e1", "dépasserait la ligne"),
        ("e5", "au moins une case"),
    ],
)
def test_refusals(square, reason):
    game = jeux.load("cible", start="e5", target="c2")
    assert reason in plain(refusal(game, game.start(), square))


def test_the_rocket_may_be_touched_first():
    s = GAME.start()
    assert extended(GAME, s, (), "f7") == ("f7",)
    assert extended(GAME, s, ("f7",), "f7") == ()
    assert extended(GAME, s, ("f7",), "f4") == ("f4",)
    assert "éloigne" in extended(GAME, s, ("f7",), "g7").text
    match = jeux.Match(GAME, 0)
    match.play("f7 f4")
    assert match.state == played("f4").state


def coloured(*touches):
    """The table after touching, in turn, the targets whose labels begin with these words."""
    marks = frozenset()
    for label in ("Colorier", *touches):
        targets = GAME.scene(GAME.start(), View(marks=marks)).targets
        (target,) = (target for target in targets if target.label.startswith(label))
        assert target.role == "note"
        marks ^= {target.name}
    return GAME.scene(GAME.start(), View(marks=marks))


def test_a_square_goes_round_the_colours():
    labels = [target.label for n in range(5) for target in coloured(*["b3"] * n).targets if "b3" in target.label]
    assert labels == ["b3, sans couleur", "b3, perdante", "b3, gagnante", "b3, sans couleur", "b3, perdante"]


def test_the_colouring_is_checked_on_request_and_until_the_next_touch():
    slips = ("a2", "c2", "d4", "d4")
    assert "à revoir" not in words(coloured(*slips))
    assert "2 cases à revoir" in words(coloured(*slips, "Vérifier"))
    assert coloured(*slips, "Vérifier").description.endswith("c2 et d4")
    assert "à revoir" not in words(coloured(*slips, "Vérifier", "c2"))
    assert "Colorie d'abord" in words(coloured("Vérifier"))
    assert "Il reste 3 étoiles" in words(coloured("a2", "b3", "b3", "Vérifier"))
    assert "Bravo" in words(coloured(*["b3", "c2", "d6", "f4"] * 2, "Vérifier"))
    assert coloured("b3", "Jouer").target("b3").role == "pick"


def test_the_clue_points_at_the_squares_that_give_the_target_away():
    assert set(GAME.hints(GAME.start(), Random(0), Budget())[1].spots) == {"a7", "a2", "f1", "f6"}


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 100) > 0.65
    assert share_of_points(GAME, 3, 2, 100) > 0.65


# The questions, answered by arithmetic from the words that describe their pictures.

GAMES = pytest.mark.parametrize("game", [GAME, jeux.load("cible", size=12, target="h9")], ids=["corner", "middle"])


def point(name):
    return complex(ord(name[0]), int(name[1:]))


def gaps(a, b):
    return int(abs((point(a) - point(b)).real)), int(abs((point(a) - point(b)).imag))


def named(question):
    return re.findall(r"(?:Fusée|Cible) en (\w+)", question.picture.description)


@pytest.mark.slow
@GAMES
def test_questions_on_moving_and_counting(game):
    for q in asked(game, "landing"):
        length, way = re.search(r"(\d+) cases vers l. (\w+)", q.text).groups()
        assert (
            point(q.answer) - point(named(q)[0])
            == int(length) * {"gauche": -1, "droite": 1, "bas": -1j, "haut": 1j}[way]
        )
    assert all(q.answer == gaps(*named(q))[0] for q in asked(game, "columns_apart"))
    assert all(q.answer == gaps(*named(q))[1] for q in asked(game, "rows_apart"))
    assert all(q.answer == sum(gaps(*named(q))) + min(gaps(*named(q))) for q in asked(game, "squares_in_reach"))


@GAMES
def test_questions_on_winning(game):
    for q in asked(game, "winning_flight"):
        start, target = named(q)
        moves = reach(jeux.load("cible", size=game.size, start=start, target=target))
        assert set(filter(q.accepts, q.offered)) == {name for name in moves if loses(*gaps(name, target))}
    (q,) = asked(game, "safe_squares", 1)
    safe = {name for name in q.offered if loses(*gaps(name, game.target))}
    assert q.accepts(safe)
    assert q.accepts(safe - {game.target})
    for q in asked(game, "mirror_square"):
        rocket, target = map(point, named(q))
        axis = point(re.search(r"à (\w+)\.$", q.picture.description)[1]) - target
        assert point(q.answer) - target == pytest.approx(((rocket - target) / axis).conjugate() * axis)


@GAMES
def test_the_routes_are_the_orders_of_the_steps(game):
    for q in asked(game, "slow_routes"):
        columns, rows = gaps(*named(q))
        assert q.answer == len(set(permutations("c" * columns + "r" * rows)))
