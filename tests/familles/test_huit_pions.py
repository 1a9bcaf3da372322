import re
from collections import Counter
from itertools import combinations, permutations, product
from random import Random

import pytest

import jeux
from jeux.engine.game import View
from jeux.engine.svg import svg
from jeux.familles.casse_tete.huit_pions.rules import free_squares, solutions
from jeux.geometry.grid import reflections, squares, turns
from tests.playing import asked, numbers, plain, playing_at, refusal

GAME = jeux.load("huit-pions")
VARIANTS = [
    {"size": 5},
    {"size": 2},
    {"size": 10, "allow_clash": True, "show_barred": True},
    {"size": 4, "given": ["a1"]},
]


played = playing_at("huit-pions")


def test_published_counts():
    """OEIS A000170 and A002562."""
    assert [len(solutions(n)) for n in range(1, 11)] == [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]
    families = [{frozenset(turns(s, n) + reflections(s, n)) for s in solutions(n)} for n in range(1, 11)]
    assert list(map(len, families)) == [1, 0, 0, 1, 2, 1, 6, 12, 46, 92]


def test_solutions_through_each_square():
    through = Counter(square.name for solution in solutions(8) for square in solution)
    assert [through[f"{column}1"] for column in "abcdefgh"] == [4, 8, 16, 18, 18, 16, 8, 4]
    assert (len(through), min(through.values())) == (64, 4)


def test_what_a_pawn_rules_out():
    assert [64 - len(GAME.moves(played(name).state)) for name in ("a1", "b2", "c3", "d4")] == [21, 23, 25, 27]


def test_placements_that_leave_no_free_square():
    """10 188 in all: OEIS A146303."""
    reach = {square: set(free_squares(frozenset({square}), 8)) for square in squares(8).values()}
    full = Counter()

    def place(count, free, last):
        full[count] += not free
        for square in free:
            if square > last:
                place(count + 1, free & reach[square], square)

    place(0, set(reach), (-1, -1))
    assert +full == {5: 728, 6: 6912, 7: 2456, 8: 92}


@pytest.mark.parametrize(("size", "names"), [(8, "h4 b5 c8 d6 e3 f7 g2 a1"), (4, "a2 b4 c1 d3"), (4, "a3 b1 c4 d2")])
def test_known_solutions_win(size, names):
    assert played(names, size=size).outcome.winners == (0,)


def test_a_refusal_names_the_shared_line_and_joins_the_pawns():
    s = played("d3").state
    assert refusal(GAME, s, "h3").endswith("la même ligne (3).")
    assert refusal(GAME, s, "d8").endswith("la même colonne (d).")
    assert refusal(GAME, s, "b1").endswith("la même diagonale.")
    assert (GAME.why_not(s, ("b1",)).spots, GAME.why_not(s, ("b1",)).joined) == (("b1", "d3"), True)


@pytest.mark.parametrize("options", [{"size": 2}, {"size": 3}, {"size": 4, "given": ["a1"]}, {"given": ["a1", "b2"]}])
def test_impossible_is_the_right_answer_when_nothing_works(options):
    assert played("impossible", **options).outcome.winners == (0,)
    assert jeux.solve(jeux.load("huit-pions", **options)).winners == ()


def test_a_dead_end_is_not_an_impossible_grid():
    assert jeux.solve(GAME).winners == (0,)
    with pytest.raises(jeux.JeuxError, match="a une solution"):
        played("a1 impossible", size=4)


def test_given_pawns_stay():
    with pytest.raises(jeux.JeuxError, match="imposé"):
        played("a1", given=["a1"])


def test_clashing_pawns_may_stay_but_do_not_win():
    match = played("a1 a2 a3 a4", size=4, allow_clash=True)
    assert match.outcome is None
    assert "enlèves-en un" in refusal(match.game, match.state, "b1")


def test_barred_squares_are_hatched_on_request():
    s = played("a1").state
    extra = len(jeux.load("huit-pions", show_barred=True).scene(s, View(0)).shapes) - len(GAME.scene(s, View(0)).shapes)
    assert extra == 21


def test_the_three_stages_of_a_hint():
    def stages(names):
        match = played(names, size=4)
        return [hint.text for hint in match.game.hints(match.state, Random(0), match.budget())]

    assert stages("b1") == [
        "On peut encore placer les 4 pions.",
        "Regarde la ligne 2 : il y reste 1 case libre.",
        "Pose un pion en d2.",
    ]
    assert stages("a1 d2 b3") == [
        "On ne peut plus placer les 4 pions à partir d'ici. La ligne 4 n'a plus aucune case libre.",
        "C'est ton coup n° 1 qui a tout bloqué : « Tu poses un pion en a1. »",
        "Reviens avant ton coup n° 1, puis pose un pion en c1.",
    ]
    assert "coup n° 4" in stages("a1 a1 b1 a4")[1], "a mistake that was mended is not the one to blame"


@pytest.mark.parametrize(
    ("earlier", "words"),
    [
        ("15863724", "déjà trouvée"),
        ("42736851", "n° 1, vue dans un miroir"),
        ("57263148", "n° 1, tournée"),
        ("35281746", "vraiment nouvelle"),
    ],
)
def test_the_notebook_knows_a_copy(earlier, words):
    scene = GAME.scene(played("a1 b5 c8 d6 e3 f7 g2 h4").state, View(0, finds=(earlier, "<junk>")))
    assert words in plain(scene.remark)
    assert ">15863724<" in svg(scene)
    assert "junk" not in svg(scene)


# The questions, answered by brute force from the words that describe their pictures.


def xy(name):
    return ord(name[0]) - 96, int(name[1:])


def name(x, y):
    return f"{chr(96 + x)}{y}"


def fight(a, b):
    return a[0] == b[0] or a[1] == b[1] or sum(a) == sum(b) or a[0] - a[1] == b[0] - b[1]


def peaceful(pawns):
    return not any(fight(a, b) for a, b in combinations(pawns, 2))


def board(question):
    size, pawns = re.search(r"Grille de (\d+).*Pions : (.*?)\.", question.picture.description).groups()
    return int(size), {xy(pawn) for pawn in re.findall(r"[a-j]\d+", pawns)}


def endings(size, pawns):
    every = (set(enumerate(rows, 1)) for rows in permutations(range(1, size + 1)))
    return [full - pawns for full in every if pawns <= full and peaceful(full)]


def free_in(question, row):
    size, pawns = board(question)
    return {name(x, row) for x in range(1, size + 1) if peaceful([*pawns, (x, row)])}


def picked(question):
    return set(map(xy, [question.answer] if question.needs == 1 else question.answer))


def test_questions_on_squares():
    assert all(f"case {q.answer}." in q.text for q in asked(GAME, "coordinates"))
    for q in asked(GAME, "clashing_pair"):
        assert [set(pair) for pair in combinations(board(q)[1], 2) if fight(*pair)] == [picked(q)]
    for q in asked(GAME, "missing_pawn", 10) + asked(GAME, "forced_squares", 10):
        assert endings(*board(q)) == [picked(q)]
    for q in asked(GAME, "good_starts", 1):
        assert picked(q) == {(x, 1) for x in range(1, 5) if endings(4, {(x, 1)})}


def test_questions_on_rows():
    for q in asked(GAME, "free_in_row"):
        assert set(q.answer) == free_in(q, int(re.search(r"ligne (\d)", q.text)[1]))
    for q in asked(GAME, "dead_row"):
        taken = {y for _, y in board(q)[1]}
        assert all(q.accepts(str(row)) == (row not in taken and not free_in(q, row)) for row in range(1, 9))
    for q in asked(GAME, "clashing_rows"):
        x, y, column = map(int, re.findall(r"\d", q.text))
        assert q.answer == tuple(str(row) for row in range(1, 9) if fight((x, y), (column, row)))


def test_questions_that_count():
    for q in asked(GAME, "ruled_out"):
        ((x, y),) = board(q)[1]
        assert q.answer == 21 + 2 * min(x - 1, y - 1, 8 - x, 8 - y)
    assert all(q.answer == len(endings(*board(q))) for q in asked(GAME, "ways_to_finish"))
    for q in asked(GAME, "rows_and_columns", 10):
        size, pawns = board(q)
        assert q.answer == sum(pawns <= set(enumerate(rows, 1)) for rows in permutations(range(1, size + 1)))
    for q in asked(GAME, "two_pawns"):
        (upper, lower), columns = numbers(q.text), range(1, board(q)[0] + 1)
        assert q.answer == sum(not fight((a, upper), (b, lower)) for a, b in product(columns, repeat=2))
    for q in asked(GAME, "clash_chance"):
        size, (pawn,) = board(q)
        empty = set(product(range(1, size + 1), repeat=2)) - {pawn}
        assert q.answer == (sum(fight(pawn, at) for at in empty), len(empty))
    most = max(n for n in (1, 2, 3) if any(map(peaceful, combinations(product(range(3), repeat=2), n))))
    assert asked(GAME, "most_on_three", 1)[0].answer == most


def test_questions_on_symmetry():
    for q in asked(GAME, "mirror_image"):
        size, pawns = board(q)
        assert picked(q) == {(size + 1 - x, y) for x, y in pawns}
    for q in asked(GAME, "quarter_turn"):
        size, pawns = board(q)
        assert picked(q) == {(size + 1 - y, x) for x, y in pawns}
    for q in asked(GAME, "family_size"):
        size, pawns = board(q)
        assert q.answer == {4: 2, 5: 2 if (3, 3) in pawns else 8, 6: 4}[size]


def test_the_aligned_pawn():
    for q in asked(GAME, "aligned_pawn"):
        a, b = (complex(*xy(at)) for at in re.findall(r"[a-f]\d", q.text))
        assert [at for at in q.choices if abs(((complex(*xy(at)) - a) / (b - a)).imag) < 1e-9] == [q.answer]


def test_folding():
    for q in asked(GAME, "folded_square") + asked(GAME, "folded_on_a_diagonal"):
        size, ((x, y),) = board(q)
        far = size + 1
        images = {
            "vertical": (far - x, y),
            "horizontal": (x, far - y),
            "de a1": (y, x),
            f"de a{size}": (far - y, far - x),
        }
        assert [name(*at) for way, at in images.items() if f"trait {way}" in q.picture.description] == [q.answer]
        assert len(set(q.choices)) >= 3


def test_stepping_back_from_a_dead_end():
    for q in asked(GAME, "step_back"):
        size, pawns = board(q)
        assert not free_in(q, len(pawns) + 1)
        movable = [
            (y, name(x, y))
            for x, y in pawns
            if any(peaceful([(to, y), *(at for at in pawns if at[1] < y)]) for to in range(x + 1, size + 1))
        ]
        assert q.answer == max(movable)[1]


def test_watching_only_the_long_diagonals_is_recognised():
    for q in asked(GAME, "ruled_out"):
        ((x, y),) = board(q)[1]
        wrong = 14 + 7 * (x == y or x + y == 9)
        assert wrong == q.answer or "les petites comptent" in q.nudge_for(wrong)
    for q in asked(GAME, "free_in_row"):
        row, pawns = numbers(q.text)[0], board(q)[1]
        barred = {x for x, _ in pawns} | {row for x, y in pawns if x == y} | {9 - row for x, y in pawns if x + y == 9}
        wrong = [name(x, row) for x in range(1, 9) if x not in barred]
        assert q.accepts(wrong) or "les petites comptent" in q.nudge_for(wrong)


def test_wiping_the_grid_and_giving_up_are_recognised():
    for q in asked(GAME, "step_back", 3):
        assert "efface pas tout" in q.nudge_for("J’efface tout")
        assert "ne prouvent pas" in q.nudge_for("C’est impossible")
    assert all("ne prouvent pas" in q.nudge_for(0) for q in asked(GAME, "ways_to_finish", 3))
