import heapq
import math
import re
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Group, Text
from jeux.familles.courses.h_du_mans.route import fastest
from jeux.familles.courses.h_du_mans.rules import Car, Position
from jeux.familles.courses.h_du_mans.track import Drive
from jeux.table.picking import extended
from tests.playing import asked, numbers, plain, refusal, share_of_points

SLUG = "24-h-du-mans"
GAME = jeux.load(SLUG)
VARIANTS = [
    {"track": "mini", "players": 1},
    {"track": "mans", "players": 1, "max_turn": 90, "laps": 2, "warn": False},
]
EAST = 0
WORDS = {"droite": (1, 0), "gauche": (-1, 0), "haut": (0, 1), "bas": (0, -1)}


def racing(node, heading, speed, crossings=0):
    return Position(0, (Car(node, Drive(heading, speed), crossings), GAME.start().car))


def played(moves, **options):
    match = jeux.Match(jeux.load(SLUG, **options), 0)
    for move in moves.split(","):
        match.play(move if "passer" in move else f"{move} fin")
    return match


def tapped(s, *taps):
    picks = ()
    for tap in taps:
        picks = extended(GAME, s, picks, tap)
    return picks


def raced(game, level, seed=0):
    match = jeux.Match(game, seed)
    while not match.outcome:
        match.play(match.suggest(level))
    return match


def best_by_dijkstra(game, car):
    """(turns, steps past the line), one car at a time."""
    queue, seen = [(0, 0, car)], set()
    while True:
        turns, _, car = heapq.heappop(queue)
        if car.beyond:
            return turns, car.beyond
        if car not in seen:
            seen.add(car)
            for after in (game.driven(car, drive) for drive in game.drives_after(car.drive)):
                heapq.heappush(queue, (turns + 1 + after.wait, -after.beyond, after._replace(wait=0)))


@pytest.mark.parametrize(
    ("track", "nodes", "lap", "record"), [("mini", 84, 16, 9), ("ovale", 192, 32, 10), ("mans", 360, 60, 17)]
)
def test_known_values(track, nodes, lap, record):
    game = jeux.load(SLUG, track=track)
    assert (len(game.track.road), game.steps_left(game.start().car)) == (nodes, lap)
    match = raced(game, 3)
    assert len(match.steps) == 2 * record
    assert ("passer",) not in [step.move for step in match.steps]
    assert match.outcome.winners == jeux.solve(game).winners == (0, 1)


def test_other_records():
    assert len(raced(jeux.load(SLUG, players=1, max_turn=180), 3).steps) == 9
    game = jeux.load(SLUG, track="mini", players=1, laps=2)
    assert len(raced(game, 3).steps) == best_by_dijkstra(game, game.start().car)[0]
    assert jeux.solve(game).winners == (0,)


def test_the_first_move_is_one_step_any_way():
    ends = {GAME.play(GAME.start(), move).cars[0].node for move in GAME.moves(GAME.start())}
    assert ends == {(x, y) for x in (9, 10, 11) for y in (0, 1, 2)} - {(10, 1)}
    assert len(GAME.moves(GAME.start())) == 8


@pytest.mark.parametrize(("max_turn", "headings"), [(45, "E NE SE"), (90, "E N NE S SE"), (180, "E N NE NO O S SE SO")])
def test_speed_changes_by_one_and_bends_are_limited(max_turn, headings):
    game = jeux.load(SLUG, max_turn=max_turn)
    for speed, speeds in ((1, "12"), (3, "234")):
        moves = game.moves(racing((10, 1), EAST, speed))
        assert sorted(moves) == [(heading, n, "fin") for heading in headings.split() for n in speeds]


def test_a_car_that_leaves_the_road_misses_its_speed_in_turns():
    s = GAME.play(racing((16, 1), EAST, 5), ("E", "5", "fin"))
    assert s.cars[0].node == (19, 1)
    for _ in range(5):
        s = GAME.play(s, GAME.moves(s)[0])
        assert GAME.moves(s) == [("passer",)]
        assert "réparation" in refusal(GAME, s, "E 1 fin")
        s = GAME.play(s, ("passer",))
    assert [move[1] for move in GAME.moves(s._replace(turn=0))] == ["1"] * 8


def test_grass_cannot_be_jumped_but_its_corner_can_be_shaved():
    s = racing((14, 3), 1, 2)
    assert GAME.play(s, ("NE", "2", "fin")).cars[0] == Car((14, 3), Drive(1, 0), wait=2)
    assert GAME.play(racing((15, 3), 1, 2), ("NE", "2", "fin")).cars[0] == Car((17, 5), Drive(1, 2))


def test_backing_over_the_line_and_crossing_it_again_is_no_lap():
    match = played("O 1,E 1", players=1, max_turn=180)
    assert match.outcome is None
    assert match.state.car.crossings == 0
    assert GAME.steps_left(played("O 1").state.cars[0]) == 33


def test_the_round_is_played_out_and_the_furthest_wins():
    start = Position(0, (Car((8, 1), Drive(EAST, 3)), Car((9, 0), Drive(EAST, 3))))
    s = GAME.play(start, ("E", "4", "fin"))
    assert not GAME.is_over(s)
    winners = [GAME.outcome(GAME.play(s, ("E", speed, "fin"))).winners for speed in "234"]
    assert winners == [(0,), (0, 1), (1,)]
    assert GAME.outcome(GAME.play(s, ("SE", "4", "fin"))).winners == (0,)


def test_four_cars_take_turns_and_keep_their_colours():
    game = replace(jeux.load(SLUG, track="mini", players=4), first_side=2)
    match = raced(game, 3)
    assert [step.before.turn for step in match.steps] == [0, 1, 2, 3] * 9
    assert match.outcome.reason.startswith("Bleu, Vert, Rouge et Noir arrivent")


def test_a_car_finishes_whatever_lies_beyond_the_line():
    car = GAME.play(racing((9, 1), EAST, 4), ("SE", "5", "fin")).cars[0]
    assert (car.beyond, car.wait) == (5, 0)
    assert not jeux.load(SLUG, laps=2).play(racing((9, 1), EAST, 4), ("E", "5", "fin")).cars[0].beyond


def test_after_99_rounds_the_nearest_car_wins():
    match = played(",".join(["E 1,N 1,O 1,S 1"] * 49), max_turn=180)
    assert match.outcome is None
    match.play("N 1 fin")
    assert match.outcome is None
    match.play("E 1 fin")
    assert match.outcome.winners == (1,)
    assert "31 pas" in match.outcome.reason
    assert played(",".join(["N 1,S 1"] * 49 + ["N 1"]), players=1, max_turn=180).outcome.winners == ()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("E 5 fin", "change de 1 au plus"),
        ("11,1", "change de 1 au plus"),
        ("N 3 fin", "virage de 90° est trop serré"),
        ("7.2,0.9", "virage de 180°"),
        ("13,2", "diagonales"),
        ("E 0 fin", "en dessous de 1"),
        ("E 3", "Roule"),
        ("fin", "Touche un rond"),
    ],
)
def test_refusals(text, words):
    assert words in plain(refusal(GAME, racing((10, 1), EAST, 3), text))


def test_points_and_buttons_make_the_same_move():
    s = racing((10, 1), EAST, 1)
    for taps in ("12,3 12,3", "NE 2 fin", "2 NE fin", "11,1 12.2,2.9 fin", "SE 2 NE 12,3", "11,0 voiture 12,3 fin"):
        assert tapped(s, *taps.split()) == ("NE", "2", "fin")
    assert tapped(s, "12,3") == tapped(s, "11,1", "12,3") == tapped(s, "2", "NE", "NE") == ("NE", "2")
    match = played("E 1,E 1")
    match.play("13,3 fin")
    assert jeux.Match.load(match.save()).state.cars[0].node == (13, 3)


def test_only_a_warned_driver_sees_the_exits():
    s = racing((16, 1), EAST, 3)
    # Two drives overshoot to the right, and the three downward ones share a point at the edge of the picture.
    for warn, exits in ((True, 3), (False, 0)):
        scene = jeux.load(SLUG, warn=warn).scene(s, View(0, picks=("E", "4")))
        assert sum("sortie" in target.label for target in scene.targets) == exits
        assert ("sortir" in scene.remark) == warn


def test_a_car_drives_along_its_path_and_shows_its_penalty():
    before, move = racing((16, 1), EAST, 5), ("E", "5", "fin")
    scene = GAME.scene(GAME.play(before, move), View(1, before=before, since=(move,)))
    (car,) = (shape for shape in scene.shapes if isinstance(shape, Group) and shape.trail)
    assert car.key == "Rouge"
    assert car.trail[0][0] < car.at[0] < car.trail[-1][0]
    assert {"5", "passe 5 fois"} <= {shape.text for shape in scene.shapes if isinstance(shape, Text)}


@pytest.mark.slow
@pytest.mark.parametrize("max_turn", [45, 90, 180])
def test_the_fastest_route_agrees_with_a_plain_search_and_can_be_driven(max_turn):
    game, rng = jeux.load(SLUG, track="mini", max_turn=max_turn), Random(max_turn)
    for _ in range({45: 10, 90: 4, 180: 2}[max_turn]):
        drive = Drive(rng.randrange(8), rng.randrange(6))
        car = Car(rng.choice(sorted(game.track.road)), drive, crossings=rng.choice([0, -1]) if max_turn == 45 else 0)
        route, turns = fastest(game, car), 0
        assert (route.turns, route.beyond) == best_by_dijkstra(game, car)
        for drive in route.drives:
            assert drive in game.drives_after(car.drive)
            car = game.driven(car, drive)
            turns += 1 + car.wait
        assert (turns, car.beyond) == (route.turns, route.beyond)


def test_hints_count_the_turns_and_own_up_to_a_certain_accident():
    first, _, last = GAME.hints(GAME.start(), Random(0), Budget())
    assert "10 coups" in first.text
    assert last.proved
    assert "sortir de la route" in GAME.hints(racing((19, 0), EAST, 4), Random(0), Budget())[0].text


def test_a_hint_is_no_longer_proved_after_many_laps_backwards():
    first, _, last = GAME.hints(racing((10, 1), EAST, 1, crossings=-5), Random(0), Budget())
    assert "6 tours de piste" in first.text
    assert not last.proved


@pytest.mark.slow
def test_each_level_beats_the_one_below_and_level_1_is_slow_but_safe():
    assert share_of_points(GAME, 3, 2, 6) > 0.9
    assert share_of_points(GAME, 2, 1, 6) > 0.9
    for seed in range(4):
        moves = [step.move for step in raced(jeux.load(SLUG, players=1), 1, seed).steps]
        assert 17 <= len(moves) <= 28
        assert {move[1] for move in moves} == {"1", "2"}


def vector(words):
    parts = [step for word, step in WORDS.items() if word in words]
    return sum(dx for dx, _ in parts), sum(dy for _, dy in parts)


def pictured(question):
    """The car's node, step and speed, read from the picture's description."""
    line = question.picture.description.splitlines()[1]
    x, y, speed = numbers(line)
    return (x, y), vector(line), speed


def on_the_oval(x, y):
    return 0 <= x <= 19 and 0 <= y <= 11 and not (4 <= x <= 15 and 4 <= y <= 7)


def onward(node, step, speed):
    """Each move that stays on the oval, from the angles between vectors."""
    for dx, dy in ((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy):
        if (dx * step[0] + dy * step[1]) / math.hypot(dx, dy) / math.hypot(*step) > 0.7:
            for length in {max(speed - 1, 1), speed, speed + 1}:
                path = [(node[0] + n * dx, node[1] + n * dy) for n in range(1, length + 1)]
                if all(on_the_oval(*point) for point in path):
                    yield path[-1], (dx, dy), length


def lasts(car, turns):
    return not turns or any(lasts(after, turns - 1) for after in onward(*car))


def test_the_braking_distance():
    for question in asked(GAME, "braking_distance"):
        assert question.answer == {4: 6, 5: 10, 6: 15, 7: 21, 8: 28, 9: 36, 10: 45}[numbers(question.text)[0]]


@pytest.mark.parametrize(
    ("kind", "working"),
    [
        ("total_time", lambda first, second: first + second),
        ("lap_gap", lambda red, black: abs(red - black)),
        ("rest_of_the_lap", lambda lap, done: lap - done),
        ("longer_run", lambda laps, length, more: length / laps * more),
    ],
)
def test_times_and_distances(kind, working):
    for question in asked(GAME, kind):
        given = (Fraction(n.replace(",", ".")) for n in re.findall(r"\d+(?:,\d+)?", question.text))
        assert question.value == working(*given) > 0
        assert (100 * question.value).denominator == 1


def test_the_steps_of_a_program():
    for question in asked(GAME, "steps_of_the_program"):
        speed, total = numbers(question.text)[0], 0
        for line in question.picture.description.splitlines():
            for order in re.findall("Accélérer|Freiner|Rouler", line) * numbers(line)[0]:
                speed += (order == "Accélérer") - (order == "Freiner")
                total += speed * (order == "Rouler")
                assert speed > 0
        assert question.answer == total


def test_the_end_of_a_program():
    for question in asked(GAME, "end_of_the_program", 10):
        (x, y), (dx, dy), _ = pictured(question)
        times, length, degrees, last = numbers(question.text)
        angle = math.atan2(dy, dx)
        for stretch in [length] * times + [last]:
            x, y = x + stretch * round(math.cos(angle)), y + stretch * round(math.sin(angle))
            angle += math.radians(degrees if "gauche" in question.text else -degrees)
            assert on_the_oval(x, y)
        assert question.answer == f"{x},{y}"


def test_questions_on_places():
    for question in asked(GAME, "straight_on", 10):
        (x, y), (dx, dy), speed = pictured(question)
        assert question.answer == f"{x + (speed + 1) * dx},{y + (speed + 1) * dy}"
    for question in asked(GAME, "new_coordinates", 10):
        *node, length = numbers(question.text)
        axis = int("seconde" in question.text)
        assert question.answer == node[axis] + length * vector(question.text)[axis]


def test_the_safe_moves_are_all_and_only_those_that_last():
    for question in asked(GAME, "safe_moves", 15):
        safe = {"{},{}".format(*car[0]) for car in onward(*pictured(question)) if lasts(car, 3)}
        assert set(question.answer) == safe < set(question.offered)


def test_the_angle_is_that_of_the_trail():
    for question in asked(GAME, "angle_turned", 15):
        path = numbers(question.picture.description.splitlines()[2])
        stops = [*zip(path[::2], path[1::2], strict=True), pictured(question)[0]]
        angles = [math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) for a, b in pairwise(stops)]
        assert question.answer == round(angles[-1] - angles[0]) % 360


def test_the_fewest_turns_are_the_fewest():
    headings = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
    for question in asked(GAME, "fewest_turns", 6):
        node, step, speed = pictured(question)
        assert question.answer == best_by_dijkstra(GAME, Car(node, Drive(headings.index(step), speed)))[0]


def test_a_car_that_can_turn_right_round_is_only_asked_about_its_speed():
    game = jeux.load(SLUG, max_turn=180)
    assert {kind.name for kind in game.kinds if kind.suits(game)} & {"within_reach", "safe_moves"} == {"within_reach"}
    for question in asked(game, "within_reach", 10):
        (x, y), _, speed = pictured(question)
        lengths = {spot: max(abs(a - x), abs(b - y)) for spot in question.offered for a, b in [numbers(spot)]}
        assert set(question.answer) == {spot for spot, length in lengths.items() if abs(length - speed) <= 1}
