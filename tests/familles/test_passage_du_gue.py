import re
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

import jeux
from jeux.engine.game import View
from jeux.engine.scene import Text
from jeux.familles.casse_tete.passage_du_gue.questions import safe_move
from jeux.familles.casse_tete.passage_du_gue.rules import Position
from tests.playing import asked, hints, plain, played, reachable, refusal
from tests.table.driver import Driver


def ford(reds=2, blacks=2, **options):
    return jeux.load("passage-du-gue", reds=reds, blacks=blacks, **options)


GAME = ford()
VARIANTS = [
    {"reds": 1, "blacks": 1},
    {"reds": 5, "blacks": 5, "gaps": 2},
    {"reds": 3, "blacks": 2, "gaps": 2, "jump_own": False},
    {"reds": 1, "blacks": 5},
]
SMALL = [GAME, ford(jump_own=False), ford(3, 3), ford(gaps=2), ford(3, 2, gaps=2, jump_own=False), ford(1, 4, gaps=2)]

# The rules again, as rewritings of the row: before, after, and where the mover stands in it.
ALWAYS = [("R.", ".R", 0), (".N", "N.", 1), ("RN.", ".NR", 0), (".RN", "NR.", 2)]
OVER_OWN = [("RR.", ".RR", 0), (".NN", "NN.", 2)]


def onward(row, jump_own=True):
    return {
        str(at + mover + 1): row[:at] + after + row[at + len(after) :]
        for before, after, mover in ALWAYS + OVER_OWN * jump_own
        for at in range(len(row))
        if row.startswith(before, at)
    }


@cache
def can_cross(row, jump_own=True):
    return bool(re.fullmatch(r"N+\.+R+", row)) or any(can_cross(r, jump_own) for r in onward(row, jump_own).values())


def solutions(game, s=None):
    """Each as the stones touched."""
    s = s or game.start()
    if game.is_over(s):
        return [()] if game.outcome(s).winners else []
    return [(*move, *rest) for move in game.moves(s) for rest in solutions(game, game.play(s, move))]


def steps_and_hops(reds, blacks):
    """Over every solution. With one free stone, a move is as long as that stone's own."""
    tallies = set()
    for solution in solutions(ford(reds, blacks)):
        lengths = [abs(a - b) for a, b in pairwise([reds + 1, *map(int, solution)])]
        tallies.add((lengths.count(1), lengths.count(2)))
    (tally,) = tallies
    return tally


@pytest.mark.parametrize("game", SMALL)
def test_steps_and_hops_go_forward_to_a_free_stone(game):
    for s in reachable(game):
        assert {move[0]: game.play(s, move).row for move in game.moves(s)} == onward(s.row, game.jump_own)


def test_start_and_goal():
    assert (GAME.start().row, GAME.goal) == ("RR.NN", "NN.RR")
    assert (ford(3, 1, gaps=2).start().row, ford(3, 1, gaps=2).goal) == ("RRR..N", "N..RRR")


def test_first_moves():
    assert [len(game.moves(game.start())) for game in (GAME, ford(jump_own=False))] == [4, 2]


def test_the_two_solutions_are_mirror_images():
    assert ["".join(solution) for solution in solutions(GAME)] == ["24531243", "42135423"]


@pytest.mark.parametrize(("each", "positions", "blocked"), [(2, 23, 4), (3, 72, 13)])
def test_positions(each, positions, blocked):
    game = ford(each, each)
    reached = reachable(game)
    assert (len(reached), sum(game.is_over(s) and not game.outcome(s).winners for s in reached)) == (positions, blocked)


@pytest.mark.parametrize(("reds", "blacks", "moves"), [(1, 1, 3), (2, 3, 11), (3, 3, 15), (4, 4, 24), (5, 5, 35)])
def test_moves_to_solve(reds, blacks, moves):
    assert list(map(len, solutions(ford(reds, blacks)))) == [moves, moves]


def test_the_formulas_hold_for_every_company():
    for reds, blacks in product(range(1, 6), repeat=2):
        assert steps_and_hops(reds, blacks) == (reds + blacks, reds * blacks)


def test_a_second_free_stone_breaks_the_formulas():
    assert set(map(len, solutions(ford(gaps=2)))) == {10, 11, 12}


def test_every_choice_of_options_can_be_solved():
    for reds, blacks, gaps, jump_own in product(range(1, 6), range(1, 6), (1, 2), (True, False)):
        assert jeux.solve(ford(reds, blacks, gaps=gaps, jump_own=jump_own)).winners == (0,)


def test_a_blocked_ford_is_lost():
    outcome = played(GAME, "2", "1").outcome
    assert (outcome.winners, outcome.headline) == ((), "Le gué est bloqué !")


@pytest.mark.parametrize(
    ("row", "pick", "words"),
    [
        ("R.RNN", "3", "Les pierres 4 et 5 sont prises. La grenouille ne peut pas avancer"),
        ("R.RNN", "5", "Les pierres 4 et 3 sont prises. Le lapin ne peut pas avancer"),
        ("RN.RN", "2", "La pierre 1 est prise, et c'est la dernière."),
        ("RNN.R", "5", "La grenouille est déjà arrivée"),
        ("NN.RR", "2", "Le lapin est déjà arrivé,"),
        ("RR.NN", "libre-3", "Touche un animal"),
        ("RR.NN", "rive-gauche", "on attend les lapins noirs"),
        ("RR.NN", "6", "Touche un animal"),
    ],
)
def test_refusals(row, pick, words):
    assert words in refusal(GAME, Position(0, row), pick)


def test_a_hop_over_its_own_colour_can_be_forbidden():
    assert "on ne saute pas par-dessus sa couleur" in refusal(ford(jump_own=False), GAME.start(), "1")


def dragged(table, *picks):
    table.send("pick", picks=list(picks), epoch=table.board["epoch"])
    return table.shown.state.row


def test_a_drag_is_played_only_onto_the_animals_own_landing():
    table = Driver("passage-du-gue", gaps=2)
    assert dragged(table, "2", "libre-4") == "RR..NN"
    assert dragged(table, "2", "libre-3") == "R.R.NN"
    assert dragged(table, "3", "libre-2") == "R.R.NN"
    assert "Il ne recule jamais." in table.message


def test_steps_and_hops_are_counted_apart():
    match = played(GAME, *"2453")
    scene = GAME.scene(match.state, View(0, past=tuple(step.move for step in match.steps)))
    assert {"2 pas", "2 sauts"} <= {shape.text for shape in scene.shapes if isinstance(shape, Text)}


def test_the_hint_finds_the_move_that_spoiled_it():
    verdict, slip, mending = hints(played(ford(3, 3), *"3542"))
    assert verdict.text.startswith("On ne peut plus faire traverser tout le monde")
    assert (slip.back, mending.text) == (2, "Reviens avant ton coup n° 3, puis fais avancer le lapin de la pierre 6.")


def test_the_hints_are_sure_all_the_way_across_the_longest_ford():
    match = jeux.Match(ford(5, 5, gaps=2))
    while not match.outcome:
        stages = hints(match)
        assert all(hint.proved for hint in stages)
        match.play(stages[-1].move)
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize("game", SMALL)
def test_a_jam_never_moves_again_and_every_blocked_ford_has_one(game):
    for s in reachable(game):
        jam, following = set(game.computer.flaw(game, s).spots), onward(s.row, game.jump_own)
        if jam:
            assert not can_cross(s.row, game.jump_own)
            assert jam.isdisjoint(following)
            assert all(game.computer.flaw(game, Position(0, row)).spots for row in following.values())
        else:
            assert following or game.is_solved(s)


# The questions, answered from the words that describe their pictures.


def numbers(text):
    return list(map(int, re.findall(r"\d+", text)))


def row_of(question):
    stones, animals = question.picture.description.split("\n")
    frogs, rabbits = map(numbers, animals.split("Lapins"))
    return "".join("R" if n in frogs else "N" if n in rabbits else "." for n in range(1, numbers(stones)[0] + 1))


def allows_own(question):
    return "on peut sauter" in question.text


@pytest.mark.parametrize("game", SMALL)
def test_who_can_move(game):
    assert all(set(q.answer) == set(onward(row_of(q), allows_own(q))) for q in asked(game, "who_can_move", 10))


@pytest.mark.parametrize("game", SMALL)
def test_every_safe_move_is_accepted_and_no_other(game):
    questions = [q for s in reachable(game) if (q := safe_move.make(game, s, Random(0)))]
    for q in questions + asked(game, "safe_move", 3):
        safe = {stone for stone, row in onward(row_of(q), allows_own(q)).items() if can_cross(row, allows_own(q))}
        assert set(filter(q.accepts, q.offered)) == safe


def test_distances():
    for q in asked(ford(3, 2), "distance_of_one"):
        start, end = numbers(q.text)
        assert q.answer == abs(end - start)
        assert "NN.RRR"[end - 1] == row_of(q)[start - 1]
    for q in asked(ford(3, 2), "distance_of_all"):
        row, travelled = row_of(q), 0
        while row != "NN.RRR":
            after = next(filter(can_cross, onward(row).values()))
            row, travelled = after, travelled + abs(after.index(".") - row.index("."))
        assert q.answer == travelled


def test_the_next_line_of_the_table():
    for q in asked(GAME, "next_in_table", 8):
        assert q.answer == {5: 35, 6: 48, 7: 63, 8: 80, 9: 99}[numbers(q.text)[-1]]
        assert numbers(q.text.split(" en ")[1])[:4] == [3, 8, 15, 24]
    assert [sum(steps_and_hops(each, each)) for each in range(1, 6)] == [3, 8, 15, 24, 35]


def test_hops_and_steps_needed():
    assert all(q.answer == steps_and_hops(*numbers(q.text))[1] for q in asked(GAME, "hops_needed", 10))
    for q in asked(GAME, "steps_needed", 10):
        reds, blacks, hops = numbers(q.text)
        assert (q.answer, hops) == steps_and_hops(reds, blacks)


def test_the_formula():
    formulas = {re.search(r"donne le nombre de (\w+)", plain(q.text))[1]: q.answer for q in asked(GAME, "formula")}
    assert formulas == {"sauts": "r × n", "pas": "r + n", "coups": "r × n + r + n"}


def test_a_backward_drag_does_not_play_the_last_move():
    table = Driver("passage-du-gue", reds=1, blacks=1, gaps=2)
    table.tap("1 2 4 2")
    assert dragged(table, "3", "libre-2") == "N.R."
    assert dragged(table, "3", "libre-4") == "N..R"


@cache
def counts(row):
    """The (steps, hops) of every crossing in which nobody jumps over their own colour."""
    found = {(0, 0)} if re.fullmatch(r"N+\.+R+", row) else set()
    for after in onward(row, jump_own=False).values():
        left, right = (stone for stone in range(len(row)) if row[stone] != after[stone])
        found |= {(steps + (right - left == 1), hops + (right - left == 2)) for steps, hops in counts(after)}
    return found


def test_questions_on_a_whole_crossing_with_two_free_stones():
    game = ford(gaps=2)
    for kind, index in (("steps_needed", 0), ("hops_needed", 1)):
        for q in asked(game, kind, 6):
            assert "2 pierres libres, et personne ne saute par-dessus sa propre couleur" in q.text
            assert {tally[index] for tally in counts(row_of(q))} == {q.answer}
    assert [{sum(tally) for tally in counts("R" * n + ".." + "N" * n)} for n in (1, 2, 3, 4)] == [{5}, {12}, {21}, {32}]
    for q in asked(game, "next_in_table", 6):
        assert "5, 12" in q.text
        assert q.answer == {5: 45, 6: 60, 7: 77, 8: 96, 9: 117}[numbers(q.text)[-1]]
    assert {q.answer for q in asked(game, "formula")} == {"r × n", "2 × (r + n)", "r × n + 2 × (r + n)"}


def test_the_longest_ford_has_questions_for_every_year():
    assert len(ford(5, 5).questions(Random(0))) == len(GAME.kinds)
