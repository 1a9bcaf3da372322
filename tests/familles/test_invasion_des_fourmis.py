import json
import re
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import prod
from random import Random
from statistics import mean

import pytest

import jeux
from jeux.drawing.theme import BLUE
from jeux.engine.game import Budget, View
from jeux.familles.crayon.invasion_des_fourmis import maps, slips
from jeux.familles.crayon.invasion_des_fourmis.battle import TERRITORY
from jeux.familles.crayon.invasion_des_fourmis.players import strike_values
from jeux.familles.crayon.invasion_des_fourmis.rules import Position
from jeux.geometry import hexes
from tests.playing import asked, finished, plain, refusal, share_of_points

SLUG = "invasion-des-fourmis"
GAME, GRID = jeux.load(SLUG), jeux.load(SLUG, map="grid")
VARIANTS = [
    {"territories": 6, "ants": 20},
    {"territories": 16, "ants": 1000, "justify": True, "show_reserve": False},
    {"territories": 7, "map": "grid", "struck_still_attack": True},
    {"territories": 8, "map": "grid", "amounts": "mille"},
    {"territories": 6, "map": "grid", "amounts": "dixmille", "justify": True},
    {"territories": 8, "amounts": "dixiemes", "justify": True},
    {"territories": 8, "map": "grid", "amounts": "centiemes"},
]
RED, BLACK = 0, 1


def values(text):
    """Every number of a text, with its thousands and its comma."""
    return [Fraction(n.replace(",", ".")) for n in re.findall(r"\d+(?:,\d+)?", text.replace("\u202f", ""))]


def position(turn, red, black, struck=""):
    owners, ants = [-1] * 12, [0] * 12
    for seat, colonies in enumerate((red, black)):
        for colony in colonies.split():
            owners[ord(colony[0]) - 65], ants[ord(colony[0]) - 65] = seat, int(colony[1:])
    return Position(turn, tuple(owners), tuple(ants), frozenset(ord(letter) - 65 for letter in struck))


def written(colonies, game=GRID):
    match = jeux.Match(game, 0)
    for colony in colonies.split():
        match.play((colony[0], *colony[1:], "fin"))
    return match


def fought_out(s):
    while not GRID.is_over(s):
        s = GRID.play(s, GRID.opponent(s, 3, None, Budget()))
    return s


def test_a_row_of_three():
    """The other 75 and 62 ants lie struck in the far row, out of the way."""
    black_first, red_first = (position(turn, "B25 I75", "A20 C18 L62", struck="IL") for turn in (BLACK, RED))
    assert GRID.tell(black_first, ("B", "envahir")) == "Noir envahit B : 25 < 20 + 18."
    assert GRID.scores(fought_out(black_first)) == [0, 2]
    assert GRID.scores(fought_out(red_first)) == [1, 0]


def test_the_known_battle():
    red, black = "B25 D10 E15 G12 J30 L8", "A20 C18 F30 H7 I5 K20"
    for_black, for_red = (strike_values(GRID, position(turn, red, black)) for turn in (BLACK, RED))
    assert len(for_black) + len(for_red) == 12
    assert (for_black.pop(9), for_black.pop(1)) == (2 * TERRITORY + 35, 0)  # J wins and B draws
    assert max(for_black.values()) < 0
    assert max(for_red.items(), key=lambda item: item[1]) == (5, 2 * TERRITORY + 28)  # F


def test_refused_strikes_show_the_arithmetic():
    assert (
        refusal(GRID, position(BLACK, "B40 I60", "A20 C18 L62"), "B envahir") == "40 > 20 + 18 : pas assez de fourmis."
    )
    assert refusal(GRID, position(BLACK, "B38 I62", "A20 C18 L62"), "B envahir") == "38 = 20 + 18 : il en faut plus."
    assert refusal(GRID, position(BLACK, "B40 I60", "A20 G80"), "B envahir").endswith("Un coin ne suffit pas.")
    assert refusal(GRID, position(BLACK, "B4 I96", "A20 G80", "B"), "B") == "Ce territoire est rayé, il ne compte plus."


def test_refused_numbers():
    s = written("A65 B10").state
    assert refusal(GRID, s, "C 3 6 fin") == "100 − 65 = 35. Il ne te reste que 35 fourmis."
    assert "au moins 1" in refusal(GRID, s, "C 0 fin")
    assert "déjà occupé" in refusal(GRID, s, "B 1 fin")
    assert "plus petit que 100" in refusal(GRID, GRID.start(), "A 1 0 0 fin")


def test_whoever_finishes_first_waits_then_strikes_first():
    assert written("A10 B50 C10 F50").state.turn == RED
    assert written("A10 B50 C10 F50 E10").state.turn == RED
    assert written("A10 B50 C10 F50 E10 G70").state.turn == BLACK


def test_the_last_sure_territory_takes_the_whole_reserve():
    game = jeux.load(SLUG, map="grid", territories=6, show_reserve=False)
    s = written("A10 B20 C5 D20", game).state
    assert game.moves(s) == [("E", "8", "5", "fin"), ("F", "8", "5", "fin")]
    assert "dernier territoire" in game.scene(s, View(0)).prompt
    assert "85" not in refusal(game, s, "E 1 fin") + str(
        [getattr(x, "text", "") for x in game.scene(s, View(0)).shapes]
    )


def test_both_armies_are_always_placed_in_full():
    for seed in range(22):
        s = finished(jeux.load(SLUG, territories=6 + seed % 11, map="grid"), seed).state
        assert (s.placed(RED), s.placed(BLACK)) == (100, 100)


def test_a_struck_territory_attacks_only_under_the_option():
    s = position(BLACK, "B25 I75", "A20 C18 L62", struck="A")
    assert not GRID.allows(s, ("B", "envahir"))
    assert jeux.load(SLUG, map="grid", struck_still_attack=True).allows(s, ("B", "envahir"))


def test_justifying_a_strike():
    game, s = jeux.load(SLUG, map="grid", justify=True), position(BLACK, "B25 I75", "A20 C18 L62")
    assert game.moves(s) == [("B", "3", "8", "fin")]
    assert "Recompte" in refusal(game, s, "B 3 7 fin")


def test_ants_break_a_tie_of_territories():
    assert GRID.outcome(position(RED, "A60 B40", "K50 L50", struck="BK")).winners == (RED,)
    assert GRID.outcome(position(RED, "A60 B40", "K50 L50")).winners == ()


@pytest.mark.parametrize(("territories", "cells"), [(6, 127), (8, 127), (12, 217), (16, 271)])
def test_islands(territories, cells):
    for seed in range(10):
        capitals = jeux.Match(jeux.load(SLUG, territories=territories), seed).state.capitals
        island = maps.island(capitals)
        assert sum(map(len, island.patches)) == cells
        assert min(hexes.distance(a, b) for a, b in combinations(capitals, 2)) >= 3
        assert all(any({capital, *hexes.around(capital)} <= patch for patch in island.patches) for capital in capitals)
        assert all(
            2 <= len(near) <= 6 and all(t in island.borders[u] for u in near) for t, near in enumerate(island.borders)
        )


def test_a_territory_has_about_four_neighbours():
    assert 3.8 < mean(len(near) for seed in range(20) for near in GAME.borders(jeux.Match(GAME, seed).state)) < 4.2


def test_a_saved_match_holds_its_map():
    match = jeux.Match(GAME, 1)
    assert jeux.Match.load(json.dumps(json.loads(match.save()) | {"seed": 2})).state == match.state


def test_the_example_shows_what_its_caption_says():
    words = GAME.example().scene.description
    assert "Territoire A, 25 fourmis rouges, rayé. Il touche B, C et D." in words
    assert all(part in words for part in ("B, 20 fourmis noires", "C, 18 fourmis noires", "D, 45 fourmis rouges"))


def test_the_computer_gets_better():
    assert share_of_points(GAME, 2, 1, 20) > 0.7
    assert share_of_points(GAME, 3, 1, 10, seconds=0.03) > 0.7


# The questions, answered from the words that describe their pictures.


class Map:
    def __init__(self, question):
        pattern = (
            r"Territoire (\w), (?:vide|([\d,\u202f]+)(?:\sg de)? fourmis? (rouge|noir)\w*)(, rayé)?\. Il touche (.*)\."
        )
        rows = re.findall(pattern, question.picture.description)
        self.ants = {row[0]: sum(values(row[1])) for row in rows}
        self.colour = {row[0]: row[2] for row in rows}
        self.alive = frozenset(row[0] for row in rows if row[1] and not row[3])
        self.near = {row[0]: set(re.findall("[A-P]", row[4])) for row in rows}
        self.named = re.findall(r"\b[A-P]\b(?!')", plain(question.text))
        self.side = next(iter(re.findall("rouge|noir", question.text.lower())), None)

    def force(self, t, colour, alive=None):
        return sum(self.ants[u] for u in self.near[t] & (alive or self.alive) if self.colour[u] == colour)

    def prey(self, colour, alive=None):
        return {
            t for t in alive or self.alive if self.colour[t] != colour and self.ants[t] < self.force(t, colour, alive)
        }

    def wins(self, first):
        @cache
        def result(colour, alive):
            if prey := self.prey(colour, alive):
                best = max if colour == self.side else min
                return best(result(RIVAL[colour], alive - {t}) for t in prey)
            if self.prey(RIVAL[colour], alive):
                return result(RIVAL[colour], alive)
            signs = {t: 1 if self.colour[t] == self.side else -1 for t in alive}
            return sum(signs.values()), sum(sign * self.ants[t] for t, sign in signs.items())

        return result(RIVAL[self.side], self.alive - {first}) > (0, 0)


RIVAL = {"rouge": "noir", "noir": "rouge"}


def with_maps(kind, game=GAME, times=15):
    return [(question, Map(question)) for question in asked(game, kind, times)]


@pytest.mark.parametrize("game", [GAME, GRID])
def test_questions_on_neighbours(game):
    assert all(set(q.answer) == m.near[m.named[0]] for q, m in with_maps("neighbours", game))
    assert all(q.answer == m.force(m.named[0], m.side) for q, m in with_maps("surrounding", game))
    assert all(set(q.answer) == m.prey(m.side) for q, m in with_maps("all_targets", game))


def test_comparisons_are_equal_about_one_time_in_five():
    questions = with_maps("comparison", GRID, 200)
    for q, m in questions:
        t = m.named[0]
        ants, force = m.ants[t], m.force(t, RIVAL[m.colour[t]])
        assert q.answer == "<=>"[(ants >= force) + (ants > force)]
    assert 0.12 < mean(q.answer == "=" for q, _ in questions) < 0.3


@pytest.mark.slow
def test_questions_on_numbers_to_write():
    for q, m in with_maps("last_number"):
        assert q.answer + sum(ants for t, ants in m.ants.items() if m.colour[t] == m.side) == 100
    for q, m in with_maps("smallest_defence", times=40) + with_maps("smallest_threat", times=40):
        assert q.answer + sum(ants for t, ants in m.ants.items() if m.colour[t] == m.side) <= 100
    for q, m in with_maps("smallest_defence"):
        assert q.answer == min(n for n in range(1, 101) if not n < m.force(m.named[0], RIVAL[m.side]))
    for q, m in with_maps("smallest_threat"):
        empty, t = m.named
        assert empty in m.near[t]
        assert q.answer == min(n for n in range(1, 101) if m.ants[t] < n + m.force(t, m.side))


def test_questions_on_the_order_of_strikes():
    for q, m in with_maps("rescue"):
        assert m.named[0] in m.prey(RIVAL[m.side])
        assert {t for t in m.prey(m.side) if m.named[0] not in m.prey(RIVAL[m.side], m.alive - {t})} == {q.answer}
    for q, m in with_maps("winning_strike"):
        assert set(filter(m.wins, m.prey(m.side))) == {q.answer}


def test_questions_where_struck_territories_still_attack():
    game = jeux.load(SLUG, struck_still_attack=True)

    def siege(m, t):
        return m.force(t, RIVAL[m.colour[t]], set(m.ants))

    assert not {"rescue", "winning_strike"} & {q.kind for q in game.questions(Random(0))}
    for q, m in with_maps("surrounding", game):
        assert q.answer == siege(m, m.named[0]) > m.force(m.named[0], m.side)
    for q, m in with_maps("ants_kept", game):
        assert q.answer == sum(m.ants[t] for t in m.alive if m.colour[t] == m.side and m.ants[t] >= siege(m, t))
    for q, m in with_maps("reinforcements", game):
        assert q.answer == sum(max(siege(m, t) - m.ants[t], 0) for t in m.alive if m.colour[t] == m.side)


def test_no_neighbour_to_find_hangs_on_a_border_too_short_for_paper():
    for q, m in with_maps("neighbours", times=40):
        outlines = {target.name: target.area for target in q.picture.targets}
        focus = next(shape for shape in q.picture.shapes if getattr(shape, "stroke", "") == BLUE)
        corners = set(re.findall(r"[\d.]+ [\d.]+", focus.data))
        assert all(sum(f"{x:.1f} {y:.1f}" in corners for x, y in outlines[u]) > 2 for u in m.near[m.named[0]])


# « Nombres »

MILLE, DIXMILLE, TENTHS, HUNDREDTHS = (
    jeux.load(SLUG, map="grid", amounts=name) for name in ("mille", "dixmille", "dixiemes", "centiemes")
)


def test_weights_are_typed_with_a_comma_and_refused_in_grammes():
    s = TENTHS.start()
    assert TENTHS.allows(s, move := ("A", "2", "virgule", "1", "0", "fin"))
    assert plain(TENTHS.tell(s, move)) == "Rouge place 2,1 g de fourmis en A."
    assert "un seul chiffre" in refusal(TENTHS, s, "A 2 virgule 1 5 fin")
    assert HUNDREDTHS.play(s, ("A", "2", "virgule", "1", "fin")).ants[0] == 210
    assert "10 − 6,5 = 3,5. Il ne te reste que 3,5 g" in plain(refusal(TENTHS, position(RED, "A65", "B9"), "C 4 fin"))
    assert refusal(HUNDREDTHS, position(BLACK, "B290 I710", "A215 L785"), "B envahir").startswith("2,9 > 2,15")


def test_a_whole_army_of_ten_thousand_can_be_announced_but_not_placed_at_once():
    game = DIXMILLE.with_options({"justify": True})
    assert game.allows(position(BLACK, "B9999 I1", "A4000 C6000"), ("B", *"10000", "fin"))
    assert "plus petit que 10 000" in plain(refusal(game, game.start(), "A 1 0 0 0 0 fin"))


def test_the_army_is_chosen_by_one_setting_only():
    with pytest.raises(jeux.JeuxError, match="Fourmis par joueur"):
        jeux.load(SLUG, amounts="dixiemes", ants=20)


def test_a_territory_outweighs_any_number_of_thousands():
    s = position(BLACK, "B2500 D1000 E1500 G1200 J3000 L800", "A2000 C1800 F3000 H700 I500 K2000")
    assert strike_values(DIXMILLE, s)[9] == 2 * 100_000 + 3500
    assert share_of_points(DIXMILLE, 2, 1, 10) > 0.7


def about(game, name, s):
    (kind,) = (kind for kind in game.kinds if kind.name == name)
    return next(q for n in range(50) if (q := kind.make(game, s, Random(n))) and "Imagine" not in q.text)


@pytest.mark.parametrize(
    ("game", "kind", "armies", "wrong", "nudge"),
    [
        (GRID, "comparison", ("B38 I62", "A20 C18 L62"), "<", slips.TIE),
        (GRID, "comparison", ("B25 I75", "A20 C18 L62"), ">", slips.ALONE),
        (MILLE, "comparison", ("B400 I600", "A248 C175 L577"), ">", slips.CARRY),
        (HUNDREDTHS, "comparison", ("B290 I710", "A105 C110 L785"), "<", slips.LONGER),
        (GRID, "surrounding", ("B40 I60", "A20 C18 F7 L55", "F"), 45, slips.STRUCK),
        (GRID, "surrounding", ("B40 I60", "A20 C18 G62"), 100, slips.CORNER),
        (GRID, "surrounding", ("B40 I60", "A20 C18 G62"), 20, slips.ALONE),
        (DIXMILLE, "surrounding", ("B4000", "A2750 C1680 G62"), "3 330", slips.CARRY),
        (TENTHS, "surrounding", ("B40 I60", "A27 C15 G58"), "3,12", slips.SIDE_BY_SIDE),
        (TENTHS, "surrounding", ("B40 I60", "A27 C15 G58"), "3,2", slips.CARRY),
        (DIXMILLE, "last_number", ("B40", "A2350 C4000"), 4750, slips.CARRY),
        (GRID, "last_number", ("B40", "A20 C18"), 38, slips.HALFWAY),
        (GRID, "all_targets", ("B38 H5 I57", "A20 C18 L62"), ["B", "H"], slips.TIE),
        (GRID, "all_targets", ("B25 H5 I70", "A20 C18 L62"), ["H"], slips.ALONE),
        (GRID, "all_targets", ("B25 H5 I70", "A20 C18 L62", "A"), ["B", "H"], slips.STRUCK),
        (GRID, "all_targets", ("G50 H5 I45", "A20 C18 L62"), ["G", "H"], slips.CORNER),
        (GRID, "smallest_defence", ("A20 C18", "L5"), 39, slips.TIE),
        (GRID, "smallest_threat", ("B38", "A20"), 18, slips.TIE),
        (GRID, "neighbours", ("", ""), None, slips.CORNER),
    ],
)
def test_each_frequent_error_is_named(game, kind, armies, wrong, nudge):
    question = about(game, kind, position(BLACK, *armies))
    wrong = wrong or next(iter(question.slips))
    assert not question.accepts(wrong)
    assert nudge in plain(question.nudge_for(wrong))


def test_a_rescue_by_an_equal_strike_is_named():
    questions = with_maps("rescue", GRID.with_options({"ants": 20}), 12)
    ties = [(q, t) for q, m in questions for t in m.alive if m.colour[t] != m.side and m.ants[t] == m.force(t, m.side)]
    assert ties
    assert all(slips.TIE in plain(q.nudge_for(t)) for q, t in ties)


def test_questions_follow_the_numbers_and_wait_for_their_year():
    for q, m in with_maps("surrounding_in_grammes", HUNDREDTHS, 8):
        assert values(q.answer) == [m.force(m.named[0], m.side)]
    for q, m in with_maps("last_number_in_grammes", TENTHS, 8):
        assert values(q.answer)[0] + sum(ants for t, ants in m.ants.items() if m.colour[t] == m.side) == 10
    for q, m in with_maps("smallest_threat", TENTHS, 8):
        assert values(q.answer)[0] + m.force(m.named[1], m.side) - m.ants[m.named[1]] == Fraction(1, 10)
    for q, m in with_maps("all_targets_in_grammes", HUNDREDTHS, 8):
        assert set(q.answer) == m.prey(m.side)
    for game, early in ((DIXMILLE, {"CE1"}), (TENTHS, {"CE1", "CE2"})):
        assert all(kind.about == "nothing" for kind in game.kinds if kind.level in early and kind.suits(game))


def fallen(row):
    names = [name for name, t in (("B", 1), ("D", 3)) if row[t] < row[t - 1] + row[t + 1]]
    return " et ".join(names) or "Aucun"


@pytest.mark.parametrize(
    ("kinds", "solve"),
    [
        ("hundreds_attack tenths_attack", lambda told, row: row[0] + row[2]),
        ("most_ants heaviest", lambda told, row: "ABC"[row.index(max(row))]),
        ("hundreds_marching thousands_marching", lambda n, row: n[0] * n[1] + n[2] * n[3] + prod(n[4:])),
        ("which_fall which_fall_in_thousands", lambda told, row: fallen(row)),
        ("thousands_left hundredths_left", lambda told, row: told[0] - sum(row)),
        ("ants_by_weight", lambda told, row: told[0] * row[1] / row[0]),
        ("hundredths_lacking", lambda told, row: row[1] - row[0]),
        ("weight_by_ants", lambda told, row: told[1] * row[1] / row[0]),
    ],
)
def test_questions_about_a_row_of_territories(kinds, solve):
    for q in (q for kind in kinds.split() for q in asked(GAME, kind)):
        assert q.accepts(solve(values(q.text), values(q.picture.description)))
        assert not any(map(q.accepts, q.slips))
