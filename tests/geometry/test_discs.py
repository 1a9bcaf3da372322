import ast
import math
from itertools import combinations, islice
from pathlib import Path
from random import Random

import pytest

from jeux.geometry import discs, vectors
from jeux.geometry.discs import Disc, flick, outwards

TABLE = (16, 10)


def caps(**centres):
    return {name: Disc(centre, 0.5) for name, centre in centres.items()}


def crowd(rng):
    cells = rng.sample([(1.2 * x, 1.2 * y) for x in range(-5, 6) for y in range(-4, 5)], 16)
    table = {str(n): Disc((x + rng.uniform(0, 0.15), y + rng.uniform(0, 0.15)), 0.5) for n, (x, y) in enumerate(cells)}
    return table, (rng.uniform(-14, 14), rng.uniform(-14, 14))


def stepped(table, name, glide, tick=0.0005):
    """The same physics by small steps of time, on a table without edges."""
    places = {key: complex(*disc.centre) for key, disc in table.items()}
    speeds = dict.fromkeys(table, 0j) | {name: complex(*glide)}
    for _ in range(int(9 / tick)):
        for key in places:
            places[key] += speeds[key] * tick
            speeds[key] *= 1 - tick
        for a, b in combinations(places, 2):
            gap = places[b] - places[a]
            if abs(gap) < 1 and (closing := ((speeds[a] - speeds[b]) / gap).real) > 0:
                speeds[a] -= 0.8 * closing * gap
                speeds[b] += 0.8 * closing * gap
    return {key: (place.real, place.imag) for key, place in places.items()}


def test_a_lone_disc_makes_its_glide():
    run = flick(caps(a=(1, 2)), "a", (3, -4), TABLE)
    assert (run.rest, run.contacts, run.path("a")) == ({"a": (4, -2)}, (), [(1, 2), (4, -2)])


def test_a_head_on_hit():
    run = flick(caps(a=(0, 0), b=(5, 0)), "a", (10, 0), TABLE)
    assert (run.rest, run.contacts) == ({"a": (5.2, 0), "b": (9.8, 0)}, (("a", "b"),))


def test_places_along_the_way():
    run = flick(caps(a=(0, 0), b=(5, 0)), "a", (10, 0), TABLE)
    assert [run.place("a", share)[0] for share in (0, 0.2, 0.4, 0.7, 1)] == pytest.approx([0, 2, 4, 4.6, 5.2])
    assert [run.place("b", share)[0] for share in (0, 0.4, 0.7, 1)] == pytest.approx([5, 5, 7.4, 9.8])


def test_a_fixed_disc_sends_the_other_back():
    run = flick(caps(a=(0, 0)) | {"post": Disc((5.2, 0), 0.7, fixed=True)}, "a", (9, 0), TABLE)
    assert run.rest == {"a": (1, 0), "post": (5.2, 0)}


def test_the_edge_stops_a_disc_going_out_but_not_one_coming_in():
    assert flick(caps(a=(0, 6)), "a", (6, 8), TABLE).rest == {"a": (3, 10)}
    assert flick(caps(a=(3, 10)), "a", (0, -4), TABLE).rest == {"a": (3, 6)}


def test_contacts_come_in_order():
    run = flick(caps(a=(0, 0), c=(6, 0), b=(3, 0)), "a", (12, 0), TABLE)
    assert (run.touched_by("a"), run.touched_by("b")) == (["b"], ["a", "c"])


def test_the_closed_form_agrees_with_small_steps():
    table = caps(a=(0, 0), b=(3, 0.4), c=(6, 2.2), d=(4, -3))
    run = flick(table, "a", (13, 0), (99, 99))
    assert len(run.contacts) >= 2
    for name, place in stepped(table, "a", (13, 0)).items():
        assert math.dist(place, run.rest[name]) < 0.1


def test_crowded_discs_never_overlap_nor_leave_the_table():
    rng, contacts = Random(0), 0
    for _ in range(200):
        table, glide = crowd(rng)
        run = flick(table, "0", glide, (7, 6))
        contacts += len(run.contacts)
        for _, centres in run.moments:
            assert min(math.dist(a, b) for a, b in combinations(centres.values(), 2)) > 1 - 1e-6
        assert all(abs(x) <= 7 and abs(y) <= 6 for x, y in run.rest.values())
    assert contacts > 300


@pytest.mark.parametrize("module", [discs, vectors])
def test_it_uses_no_function_that_platforms_round_differently(module):
    nodes = list(ast.walk(ast.parse(Path(module.__file__).read_text())))
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "math")
    assert {alias.name for node in imports for alias in node.names} <= {"copysign", "sqrt"}
    assert not any(isinstance(node, ast.Pow | ast.Import) for node in nodes)


def test_outwards_goes_from_near_to_far_and_misses_nothing():
    points = list(islice(outwards((2, 3)), 81))
    gaps = [round(math.dist(point, (2, 3)), 9) for point in points]
    assert (gaps, gaps[0], gaps[-1], len(set(points))) == (sorted(gaps), 0, 0.5, 81)
