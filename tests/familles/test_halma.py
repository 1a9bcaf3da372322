import re
from itertools import product
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.familles.courses.halma.rules import Position
from tests.playing import asked, lifted_first, plain, refusal, share_of_points

GAME = jeux.load("halma")
VARIANTS = [{"size": 4, "pawns": 3}, {"size": 5, "pawns": 3, "players": 1}, {"size": 5, "pawns": 6, "anti_block": True}]
SHORT = jeux.load("halma", size=6, pawns=6)


def position(black, red="", turn=0, game=GAME):
    return Position(turn, tuple(sum(game.board.bit[name] for name in army.split()) for army in (black, red)))


def self_play(game, level, seed, seconds=0.01):
    match = jeux.Match(game, seed)
    while not match.outcome:
        match.play(match.suggest(level, seconds))
    return match


@pytest.mark.parametrize(("size", "pawns", "moves"), [(8, 10, 24), (6, 6, 16), (5, 3, 9)])
def test_first_moves(size, pawns, moves):
    game = jeux.load("halma", size=size, pawns=pawns)
    assert len(game.moves(game.start())) == moves


def test_the_start():
    assert GAME.start() == position("a1 b1 c1 d1 a2 b2 c2 a3 b3 a4", "h8 g8 f8 e8 h7 g7 f7 h6 g6 h5")
    assert (GAME.side(0).name, GAME.distance(GAME.start(), 0), GAME.distance(GAME.start(), 1)) == ("Noir", 120, 120)


@pytest.mark.parametrize(("size", "pawns"), [(4, 6), (5, 10)])
def test_camps_need_room(size, pawns):
    with pytest.raises(jeux.JeuxError, match="au moins"):
        jeux.load("halma", size=size, pawns=pawns)


def test_a_chain_turns_stops_anywhere_and_takes_nothing():
    s = position("a1 b2", "d3 e4")
    assert {end for start, end in GAME.moves(s) if start == "a1"} == {"a2", "b1", "c3", "e3", "e5"}
    assert GAME.play(s, ("a1", "e5")) == position("e5 b2", "d3 e4", turn=1)
    assert GAME.tell(s, ("a1", "e5")) == "Noir saute de a1 à e5, en passant par c3 et e3."


def test_the_shortest_chain_is_played_hop_by_hop():
    s, move = position("a1 a2 b1 b3 d1", "c2"), ("a1", "e1")
    scene = GAME.scene(GAME.play(s, move), View(before=s, since=(move,), past=(move,)))
    (pawn,) = (shape for shape in scene.shapes if getattr(shape, "trail", ()))
    touched = [target.name for at in pawn.trail for target in scene.targets if target.box.centre == pytest.approx(at)]
    assert (pawn.key, touched) == ("a1", ["a1", "c1", "e1"])


@pytest.mark.parametrize(("size", "pawns"), [(4, 3), (5, 6), (6, 10), (7, 10)])
def test_no_side_can_be_walled_in(size, pawns):
    """Every square one step or one jump away would have to be taken, and there are not enough pawns."""
    cells = list(product(range(size), repeat=2))
    reach = [{(x + n * dx, y + n * dy) for n in (1, 2) for dx, dy in STEPS} & set(cells) | {(x, y)} for x, y in cells]

    def fits(first, left, needed):
        rest = range(first, len(cells))
        return len(needed) <= 2 * pawns and (not left or any(fits(n + 1, left - 1, needed | reach[n]) for n in rest))

    assert not fits(0, pawns, set())


def test_a_pawn_left_at_home_blocks_unless_the_option_says_not():
    strict, lenient = (jeux.load("halma", size=5, pawns=3, anti_block=flag) for flag in (False, True))
    s = position("d5 e3 a5", "e5 c1 c2", game=strict)
    assert ("d5", "c4") in strict.moves(s)  # out of the goal camp again
    assert not strict.is_over(strict.play(s, ("e3", "e4")))
    assert lenient.outcome(lenient.play(s, ("e3", "e4"))).winners == (0,)
    returning = lenient.play(position("d5 e3 a5", "e5 d4 c2", turn=1, game=strict), ("d4", "e4"))
    assert (lenient.is_over(returning), lenient.outcome(returning).winners) == (True, (0,))


@pytest.mark.parametrize(("last", "winners"), [("d4 d5", ()), ("d4 c3", (1,)), ("d4 c5", (1,)), ("e4 e5", (0,))])
def test_after_100_turns_each_the_smaller_distance_wins(last, winners):
    match = jeux.Match(jeux.load("halma", size=5, pawns=3), 0)
    opening = ["a1 c1", "e5 c5", "c1 a1", "c5 e5"] * 49 + ["a2 b2", "d5 d4", "b2 a2"]
    if last == "e4 e5":
        opening[-3:] = ["a2 b2", "e5 c5", "b2 c3"]
    for move in opening:
        match.play(move)
    assert match.outcome is None
    match.play(last)
    assert match.outcome.winners == winners


def test_refusals():
    s = position("a1 b1", "c1 h8")
    assert "déjà prise" in refusal(GAME, s, "a1 c1")
    assert "pas de pion à sauter en b2" in refusal(GAME, s, "a1 c3")
    assert "deux pions à la fois" in refusal(GAME, s, "a1 d1")
    assert "tout droit" in refusal(GAME, s, "a1 c2")
    assert "Aucune suite de sauts" in refusal(GAME, s, "b1 e1")
    assert "les noirs" in refusal(GAME, s, "c1 c2")


@pytest.mark.parametrize(("size", "fewest"), [(4, 5), (5, 7), (6, 8)])
def test_three_pawns_alone(size, fewest):
    game = jeux.load("halma", size=size, pawns=3, players=1)
    hints = game.hints(game.start(), Random(0), Budget())
    assert (hints[0].text, hints[-1].proved) == (f"Tu peux finir en {fewest} coups, mais pas en moins.", True)
    assert (game.seats, jeux.solve(game).winners, len(self_play(game, 3, 0, 0.1).steps)) == (1, (0,), fewest)


def test_hints_that_are_not_proved_still_lead_home():
    game = jeux.load("halma", players=1)
    assert not game.hints(game.start(), Random(0), Budget())[-1].proved
    for army in ("a8 b8 c8 d8 e8 f8 g8 h8 h7 g7", "h8 g8 f8 e8 d8 h7 g7 f7 h6 g6", "a1 h1 a8 h8 g8 f8 h7 g7 h6 g6"):
        s = position(army)
        for _ in range(40):
            s = s if game.is_over(s) else game.play(s, game.opponent(s, 3, Random(0), Budget(0.002)))
        assert game.is_over(s)


def test_the_game_for_two_is_too_large_to_solve():
    with pytest.raises(jeux.JeuxError, match="trop grand"):
        jeux.solve(GAME)


@pytest.mark.parametrize(("level", "longest"), [(1, 100), (2, 70), (3, 70)])
def test_the_computer_finishes_and_leaves_nobody_at_home(level, longest):
    for seed in range(1 if level == 3 else 2):
        match = self_play(GAME, level, seed, 0.005)
        far, near = GAME.board.goals
        assert GAME.is_over(match.state)
        assert len(match.steps) < longest
        assert not match.state.pawns[0] & near | match.state.pawns[1] & far


def test_level_3_shifts_a_pawn_that_has_arrived_rather_than_walk_round():
    s = position("h8 g8 f8 e8 h7 g7 f7 h6 g6 d8", "a1 b1 c1 d1 a2 b2 c2 a3 b3 e1")
    for _ in range(3):  # by e7, f6 and g5 it would take four
        s = GAME.play(s, GAME.opponent(s, 3, Random(0), Budget()))._replace(turn=0)
    assert GAME.has_won(s, 0)


@pytest.mark.exhaustive
def test_each_level_beats_the_one_below():
    assert share_of_points(SHORT, 2, 1, 20) > 0.75
    assert share_of_points(SHORT, 3, 2, 8, seconds=0.03) > 0.7


# The questions, answered on coordinates from the words that describe their pictures.

STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def cells(text):
    return [(ord(letter) - 96, int(row)) for letter, row in re.findall(r"\b([a-h])(\d)\b", text)]


def name(cell):
    return f"{chr(cell[0] + 96)}{cell[1]}"


def armies(question):
    """That of the side which the question names, then the other."""
    black, _, red = question.picture.description.split("Noir")[1].partition("Rouge")
    return [set(cells(army)) for army in ((red, black) if "Rouge" in question.text else (black, red))]


def turns(start, taken, size=8):
    """Each square that a pawn can reach, with its number of jumps."""
    free = set(product(range(1, size + 1), repeat=2)) - taken
    found, edge = {(start[0] + dx, start[1] + dy): 0 for dx, dy in STEPS}, {start}
    for jumps in range(1, 20):
        edge = {(x + 2 * dx, y + 2 * dy) for x, y in edge for dx, dy in STEPS if (x + dx, y + dy) in taken} & free
        found = dict.fromkeys(edge, jumps) | found
    return {cell: jumps for cell, jumps in found.items() if cell in free}


def test_questions_on_one_pawn():
    for q in asked(GAME, "landing", 5):
        (x, y), (u, v) = cells(q.text)
        assert q.answer == name((2 * u - x, 2 * v - y))
    for q in asked(GAME, "reach", 5):
        assert q.accepts([name(cell) for cell in turns(cells(q.text)[0], set.union(*armies(q)))])
    for q in asked(GAME, "fewest_jumps", 5):
        start, end = cells(q.text)
        assert q.answer == turns(start, set.union(*armies(q)))[end]


def test_questions_on_an_army():
    for q in asked(GAME, "closest_move", 5):
        (mine, theirs), (corner,) = armies(q), cells(q.text)
        gaps = {(a, b): abs(sum(corner) - sum(b)) for a in mine for b in turns(a, mine | theirs)}
        assert all(q.accepts([name(a), name(b)]) == (gap == min(gaps.values())) for (a, b), gap in gaps.items())


def test_the_crossing_in_seven():
    def plays(army):
        return [{start, end} for start in army for end in turns(start, army, 5)]

    def finishes(army, moves):
        outside = len(army - {(5, 5), (4, 5), (5, 4)})
        return not outside or (outside <= moves and any(finishes(army ^ move, moves - 1) for move in plays(army)))

    for q in asked(GAME, "crossing_in_seven", 5):
        army, left = armies(q)[0], 7 - int(re.search(r"joué (\d)", q.text)[1])
        for move in plays(army):
            assert q.accepts([name(cell) for cell in lifted_first(move, army)]) == finishes(army ^ move, left - 1)
        assert "aller de {} à {}".format(*q.answer) in q.explanation


def test_questions_on_numbers():
    for q in asked(GAME, "next_camp"):
        assert q.answer == (15, 21, 28, 36, 45, 55, 66, 78)[int(re.search(r"camp de (\d+)", q.text)[1]) - 5]
    for q in asked(GAME, "new_coordinates", 8):
        x, y, u, v = map(int, re.findall(r"\d", q.text))
        assert plain(q.answer) == f"({2 * u - x} ; {2 * v - y})"
    for q in asked(GAME, "out_of_reach", 8):
        (x, y), *stars = cells(q.text)
        assert q.accepts([name((u, v)) for u, v in stars if (u - x) % 2 or (v - y) % 2])


def test_repeated_jumps():
    for q in asked(GAME, "repeated_jumps", 10):
        ((x, y),), said = cells(q.text), q.text.count
        length = 2 * int(re.search(r"(\d) fois", q.text)[1])
        assert q.answer == name(
            (x + length * (said("droite") - said("gauche")), y + length * (said("haut") - said("le bas")))
        )
