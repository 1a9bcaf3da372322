import hashlib
import re
from cmath import phase
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, pairwise, product
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Path
from jeux.familles.crayon.bourgeons import EXAMPLE
from jeux.familles.crayon.bourgeons.drawing import drawn
from jeux.familles.crayon.bourgeons.ink import by_hand, curve
from jeux.familles.crayon.bourgeons.rules import NAMES
from jeux.familles.crayon.bourgeons.scene import replayed
from jeux.search.exact import solver
from jeux.table.picking import extended
from tests.playing import asked, finished, plain, refusal, share_of_points

VARIANTS = [{"spots": 2}, {"spots": 2, "loops": True, "last_wins": False}]

GAME = jeux.load("bourgeons")
LOOPS = jeux.load("bourgeons", loops=True)
RING = "A B tracer, A B tracer"  # C stays outside
SHUT_IN = f"{RING}, D E tracer"  # F is inside the ring, and D and E are full


def history(text):
    return tuple(tuple(move.split()) for move in text.split(",") if move)


def position(text, game=GAME):
    match = jeux.Match(game, 0)
    for move in history(text):
        match.play(move)
    return match.state


# The rules


def test_a_line_takes_a_place_at_each_end_and_brings_a_point_with_one_place():
    assert GAME.start().lives == (3, 3, 3)
    assert position("A B tracer").lives == (2, 2, 3, 1)
    assert position("B A tracer") == position("A B tracer")
    assert GAME.tell(GAME.start(), ("A", "B", "tracer")) == "Rouge relie A à B et ajoute le point D."


def test_a_point_takes_three_lines_at_most():
    assert refusal(GAME, position(SHUT_IN), "A D tracer") == "Le point D a déjà 3 traits : il est plein."


def test_no_line_crosses_another():
    s = position(SHUT_IN)
    assert GAME.reach(s, NAMES.index("C")) == [0, 1]
    assert extended(GAME, s, ("C",), "F").text.startswith("Des traits séparent C et F")
    assert "isolé" in refusal(GAME, position(f"{SHUT_IN}, A F tracer"), "G")


def test_a_loop_needs_its_option_and_two_places():
    assert "pas permises" in refusal(GAME, GAME.start(), "A A tracer")
    s = position("A A tracer", LOOPS)
    assert s.lives == (1, 3, 3, 1)
    assert extended(LOOPS, s, ("A",), "A").text == "Une boucle prend 2 places, et le point A n'en a plus qu'une."
    with pytest.raises(jeux.JeuxError, match="boucles"):
        jeux.load("bourgeons", spots=1)


def test_the_last_line_wins_or_loses():
    for seed, last_wins in product(range(6), (True, False)):
        match = finished(jeux.load("bourgeons", last_wins=last_wins), seed)
        assert (match.outcome.winners == (match.steps[-1].before.turn,)) == last_wins


def test_other_ways_go_from_the_simplest_and_come_round():
    s, picks, enclosed = position("A B tracer"), ("A", "B"), []
    for _ in range(4):
        enclosed.append(GAME.proposed(s, picks).enclosed)
        picks = extended(GAME, s, picks, "autre")
    assert enclosed == [(), (), ((2,),), ((2,),)]
    assert picks == ("A", "B")
    assert "que 4 chemins" in refusal(GAME, s, "A B autre autre autre autre tracer")
    assert extended(GAME, s, picks, "C") == ("C",)


def test_the_order_of_the_ways_never_changes():
    """Saved matches name a way by its rank."""
    game = jeux.load("bourgeons", spots=4, loops=True)
    s, seen = game.start(), []
    for stride in range(1, 200):
        s = game.start() if game.is_over(s) else s
        moves = game.moves(s)
        s = game.play(s, moves[37 * stride % len(moves)])
        seen.append(s.regions)
    assert hashlib.sha256(repr(seen).encode()).hexdigest()[:12] == "94c87b5f0441"


def test_the_example_ends_as_its_caption_says():
    scene, caption = GAME.example()
    lives = free_places(scene)
    assert [name for name, free in lives.items() if free] == ["F", "J"]
    assert "F et J" in caption
    assert GAME.outcome(s := position(EXAMPLE)).winners == (0,)
    assert GAME.is_over(s)


# Known values


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "first_player_wins_with"),
    [({"loops": True}, [3, 4, 5]), ({"loops": True, "last_wins": False}, [1, 5])],
)
def test_the_published_winners(options, first_player_wins_with):
    winners = {n: jeux.solve(jeux.load("bourgeons", spots=n, **options)).winners for n in range(1, 6)}
    assert winners == {n: (0,) if n in first_player_wins_with else (1,) for n in range(1, 6)}


def test_the_first_player_wins_with_three_points_and_no_loop():
    assert jeux.solve(GAME).winners == (0,)


@cache
def following(game, s):
    """The positions one move away, less those that have the same essence."""
    return list({essence(later): later for later in (game.play(s, move) for move in game.moves(s))}.values())


def essence(s):
    """The points with a free place, region by region, numbered afresh as they are met."""
    regions = [[[point for point in walk if s.lives[point]] for walk in region] for region in s.regions]
    regions = [sorted(filter(None, region), key=len) for region in regions]
    regions = [region for region in regions if sum(s.lives[point] for point in set().union(*region)) > 1]
    met = {}
    return tuple(
        tuple(tuple((met.setdefault(point, len(met)), s.lives[point]) for point in walk) for walk in region)
        for region in sorted(regions, key=len)
    )


@cache
def explored(game):
    """Each position, with the lengths that the rest of the match can have and whether its player wins."""
    known = {}

    def explore(s):
        if (key := essence(s)) not in known:
            results = [explore(later) for later in following(game, s)]
            lengths = {n + 1 for _, its, _ in results for n in its} or {0}
            known[key] = s, lengths, not all(wins for *_, wins in results) if results else not game.last_wins
        return known[key]

    explore(game.start())
    return list(known.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spots", "loops", "shortest", "longest"), [(1, True, 2, 2), (2, True, 4, 5), (3, True, 6, 8), (3, False, 5, 8)]
)
def test_the_lengths_of_a_match_and_the_solver_against_plain_play(spots, loops, shortest, longest):
    game = jeux.load("bourgeons", spots=spots, loops=loops)
    positions = explored(game)
    assert positions[-1][1] == set(range(shortest, longest + 1))

    @cache
    def turns(key):
        s, _, wins = by_essence[key]
        keys = [essence(later) for later in following(game, s)]
        return 1 + (min if wins else max)(turns(k) for k in keys if by_essence[k][2] != wins) if keys else 0

    by_essence = {essence(position[0]): position for position in positions}
    for key, (s, _, wins) in by_essence.items():
        assert solver(game).value(s) == (s.turn if wins else 1 - s.turn, turns(key))


# The drawing, read back from its curves alone


def flattened(data):
    """Quadratic path data as a polyline."""
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", data)]
    places = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    pieces = zip(places[::2], places[1::2], places[2::2], strict=False)
    steps = ((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for a, b, c in pieces for t in (0, 0.25, 0.5, 0.75))
    return [*steps, places[-1]]


def turn(a, b, c):
    return ((b - a).conjugate() * (c - a)).imag


def crossings(polylines):
    cells = defaultdict(list)
    for a, b in (segment for line in polylines for segment in pairwise(line)):
        for cell in product({a.real // 30, b.real // 30}, {a.imag // 30, b.imag // 30}):
            cells[cell].append((a, b))
    return [
        a
        for segments in cells.values()
        for (a, b), (c, d) in combinations(segments, 2)
        if len({a, b, c, d}) == 4
        and abs(a + b - c - d) <= abs(a - b) + abs(c - d)
        and turn(a, b, c) * turn(a, b, d) <= 0
        and turn(c, d, a) * turn(c, d, b) <= 0
    ]


def area(polygon):
    return sum(turn(0j, a, b) for a, b in pairwise(polygon))


def surrounds(polygon, place):
    return place not in polygon and abs(sum(phase((b - place) / (a - place)) for a, b in pairwise(polygon))) > 3


def read_back(spots, polylines):
    """The regions of a picture: follow each side of each line, then see which closed boundary holds each island."""
    leaving = defaultdict(list)
    for line in polylines:
        for low, high in pairwise(n for n, place in enumerate(line) if place in spots):
            for half in (tuple(line[low : high + 1]), tuple(line[low : high + 1][::-1])):
                leaving[half[0]].append(half)
    boundaries = {((point,), False): [spot] for point, spot in enumerate(spots) if spot not in leaving}
    for first in (half for halves in leaving.values() for half in halves):
        walk = [first]
        while True:
            round_it = sorted(leaving[walk[-1][-1]], key=lambda half: phase(half[1] - half[0]))
            if (ahead := round_it[round_it.index(walk[-1][::-1]) - 1]) == first:
                break
            walk.append(ahead)
        met, polygon = tuple(spots.index(half[0]) for half in walk), [place for half in walk for place in half]
        boundaries[min(met[n:] + met[:n] for n in range(len(met))), area(polygon) > 1] = polygon
    closed = {met: polygon for (met, is_closed), polygon in boundaries.items() if is_closed}
    regions = {met: [] for met in [(), *closed]}
    for met in (met for met, is_closed in boundaries if not is_closed):
        around = [outer for outer, polygon in closed.items() if surrounds(polygon, spots[met[0]])]
        regions[min(around, key=lambda outer: area(closed[outer]), default=())].append(met)
    return tuple(sorted((outer, *sorted(islands)) for outer, islands in regions.items()))


def check_drawing(game, past):
    s, strokes = replayed(game, past)
    drawing = drawn(game.spots, strokes)
    polylines = [flattened(curve(drawing, line)) for line in drawing.lines]
    places = (by_hand(drawing.place(point)) for point in range(len(s.lives)))
    spots = [complex(round(place.real, 1), round(place.imag, 1)) for place in places]
    assert not crossings(polylines)
    assert read_back(spots, polylines) == s.regions
    assert all(0 < place.real < 680 and 0 < place.imag < 448 for line in polylines for place in line)
    assert min(abs(a - b) for a, b in combinations(spots, 2)) > 28  # no point hides another


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_the_drawing_shows_the_position_and_no_two_lines_cross(seed):
    game = jeux.load("bourgeons", spots=3 + seed % 3, loops=seed % 2 == 0)
    past = [step.move for step in finished(game, seed).steps]
    for played in range(1, len(past) + 1):
        check_drawing(game, past[:played])


def test_a_single_point_is_drawn_to_the_end():
    game = jeux.load("bourgeons", spots=1, loops=True)
    for last in ("A B tracer", "A B autre tracer", "A B autre autre tracer"):
        check_drawing(game, history(f"A A tracer, {last}"))


@pytest.mark.slow
def test_every_way_is_drawn_as_it_is_meant():
    past = history("A B tracer")
    for move in LOOPS.moves(position("A B tracer")):
        check_drawing(LOOPS, (*past, move))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "loops", "played"), [(1026, False, 6), (1031, True, 4), (1061, True, 8)])
def test_a_line_that_wraps_round_a_bare_point_keeps_clear_of_it(seed, loops, played):
    game = jeux.load("bourgeons", spots=5, loops=loops)
    check_drawing(game, [step.move for step in finished(game, seed).steps[:played]])


def test_the_check_sees_a_crossing():
    assert crossings([[0j, 10 + 10j], [10j, 10 + 0j]])


def test_the_drawing_depends_on_the_moves_alone():
    s, view = position(SHUT_IN), View(0, past=history(SHUT_IN))
    first = GAME.scene(s, view)
    drawn.cache_clear()
    assert GAME.scene(s, view) == first


def test_the_line_proposed_is_the_line_drawn():
    def last_line(scene):
        return [shape for shape in scene.shapes[1].shapes if isinstance(shape, Path)][-1]

    past, move = history("A B tracer"), ("A", "B", "autre", "autre", "tracer")
    s = position("A B tracer")
    dashed = last_line(GAME.scene(s, View(1, picks=move[:-1], past=past)))
    assert dashed.dashed
    assert dashed.data == last_line(GAME.scene(GAME.play(s, move), View(0, past=(*past, move)))).data


def test_the_magnifying_glass_spreads_the_points():
    def gap(marks):
        scene = GAME.scene(position(SHUT_IN), View(1, past=history(SHUT_IN), marks=frozenset(marks)))
        return abs(complex(*scene.target("F").box.centre) - complex(*scene.target("D").box.centre))

    assert gap({"loupe"}) == pytest.approx(1.7 * gap(()))


# The computer


@pytest.mark.exhaustive
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 200) > 0.6
    assert share_of_points(GAME, 3, 2, 60) > 0.7


@pytest.mark.slow
def test_a_hint_wins_whenever_a_line_does():
    solver(GAME).prepare()
    for s, lengths, winning in explored(GAME)[::3]:
        if lengths != {0}:
            hint = GAME.hints(s, Random(0), Budget())[-1]
            assert hint.proved
            assert winning == (not plain_win(GAME.play(s, hint.move)))


@pytest.mark.slow
def test_with_four_points_every_position_is_known_although_some_twins_go_unnoticed():
    game, rng = jeux.load("bourgeons", spots=4), Random(0)
    solver(game).prepare()
    for _ in range(15):
        s = game.start()
        while moves := game.moves(s):
            assert max(solver(game).signs(s).values()) == solver(game).value(s).sign(s.turn)
            s = game.play(s, rng.choice(moves))


def test_a_hint_out_of_reach_is_only_advice():
    game = jeux.load("bourgeons", spots=5, loops=True)
    hint = game.hints(game.start(), Random(0), Budget(0.001))[-1]
    assert not hint.proved
    assert "pas pu tout calculer" in hint.text


@cache
def plain_win(s):
    return not all(map(plain_win, following(GAME, s)))


# The questions, answered from the words that describe their pictures


def lines_of(picture):
    return re.findall(r"de (\w) à (\w) par (\w)", picture.description)


def free_places(picture):
    names = re.findall(r"[A-Z]", picture.description.split(" : ")[1].split(".")[0])
    taken = Counter(name for first, second, new in lines_of(picture) for name in (first, second, new, new))
    return {name: 3 - taken[name] for name in names}


def about(name):
    """Questions of one kind, each with the position that it was made from."""
    (kind,), rng = (kind for kind in GAME.kinds if kind.name == name), Random(0)
    histories = GAME.histories(rng)
    made = ((kind.make(GAME, past := next(histories), rng), replayed(GAME, past)[0]) for _ in range(1000))
    return [next((question, s) for question, s in made if question) for _ in range(4)]


def test_questions_on_free_places():
    for q in asked(GAME, "full_points", 4):
        assert set(q.answer) == {name for name, free in free_places(q.picture).items() if not free}
    for q in asked(GAME, "lines_left", 4):
        assert q.answer == free_places(q.picture)[re.search(r"au point (\w)", q.text)[1]]
    for q in asked(GAME, "free_places", 4):
        assert q.answer == 9 - len(lines_of(q.picture))
    for q, s in about("places_after"):
        assert {q.answer} == {sum(later.lives) for later in following(GAME, s)}


def test_points_are_counted_after_moves_that_can_be_played():
    for q, s in about("points_later"):
        reached = [s]
        for _ in range(int(re.search(r"\d", q.text)[0])):
            reached = [later for earlier in reached for later in following(GAME, earlier)]
        assert {len(later.lives) for later in reached} == {q.answer}


def test_regions_follow_eulers_formula():
    for q in asked(GAME, "region_count", 4):
        groups = [{name} for name in free_places(q.picture)]
        for line in lines_of(q.picture):
            met = [group for group in groups if group & set(line)]
            groups = [*(group for group in groups if group not in met), set().union(*met)]
        assert q.answer == 2 * len(lines_of(q.picture)) - len(free_places(q.picture)) + len(groups) + 1


def test_points_within_reach_share_a_region():
    for q, s in about("within_reach"):
        point = NAMES.index(re.search(r"au point (\w)", q.text)[1])
        regions = [{met for walk in region for met in walk if s.lives[met]} for region in s.regions]
        assert set(q.answer) == {NAMES[met] for region in regions if point in region for met in region - {point}}


def test_a_pair_is_right_exactly_when_its_line_wins():
    for q, s in about("winning_line"):
        assert all(q.accepts(move[:2]) != plain_win(GAME.play(s, move)) for move in GAME.moves(s))


def test_the_longest_match():
    longest = {2: 5, 3: 8, 4: 11, 5: 14, 6: 17, 7: 20, 8: 23, 9: 26}
    assert all(q.answer == longest[int(re.search(r"\d", q.text)[0])] for q in asked(GAME, "longest_match"))
    assert plain(asked(GAME, "longest_formula", 1)[0].answer) == "3 × n − 1"


def test_questions_on_large_matches():
    def numbers(q):
        return [int(n) for n in re.findall(r"\d+", q.text)]

    for q in asked(GAME, "places_in_brackets"):
        points, _, more, *_ = numbers(q)
        assert q.answer == (f"3 × ({points} + {more})" if "On ajoute" in q.text else f"(3 × {points}) − {more}")
    assert all(3 * q.answer - 1 == numbers(q)[-1] for q in asked(GAME, "points_from_length"))
    for q in asked(GAME, "points_at_the_start", 8):
        *_, points, places = numbers(q)
        assert [q.answer] == [start for start in range(points) if 3 * start - (points - start) == places]
