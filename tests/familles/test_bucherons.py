import re
from fractions import Fraction
from itertools import combinations
from math import dist
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget
from jeux.familles.des.bucherons.experiments import endings
from jeux.familles.des.bucherons.rules import Position
from jeux.familles.des.bucherons.track import Track
from jeux.table.screen import playing
from jeux.table.screen.picture import picture
from tests.playing import asked, experiment, finished, frequencies, numbers, refusal
from tests.table.driver import Driver

VARIANTS = [
    {"squares": 10},
    {"squares": 30, "max_rolls": 50, "numbered": False},
    {"predict": False},
    {"amounts": "dizaines", "squares": 10},
    {"amounts": "centaines", "squares": 10, "predict": False},
    {"amounts": "cinqcents"},
    {"amounts": "milliers", "squares": 30, "max_rolls": 50},
    {"amounts": "dixiemes", "squares": 12, "numbered": False},
    {"amounts": "quarts", "squares": 12},
    {"amounts": "centiemes", "squares": 12},
]

GAME = jeux.load("bucherons")


def facing(mine, theirs, roll=0):
    seat = int(mine > theirs)
    return Position(seat, seat, tuple(sorted((mine, theirs))), roll)


def stepped(mine, theirs, roll):
    """The squares hopped to, one step at a time, as a child would count."""
    heading, path = 1 if theirs > mine else -1, []
    for _ in range(roll):
        if mine + heading == theirs:
            heading = -heading
        mine += heading
        path.append(mine)
    return path


def landings(mine, theirs):
    return [GAME.moves(facing(mine, theirs, roll))[0][0] for roll in range(1, 7)]


def pawns_in(question):
    """The pawn that the question names, then the other, as the picture describes them."""
    found = dict(re.findall(r"(\w+) est sur la case (\d+)", question.picture.description))
    return int(found.pop(question.text.split()[0])), int(*found.values())


def test_a_turn_is_a_touch_a_face_and_a_count():
    s = GAME.start()
    assert (s.turn, s.pawns, GAME.moves(s)) == (0, (1, 20), [("de",)])
    s = GAME.play(s, ("de",))
    assert (s.turn, GAME.moves(s)) == (jeux.CHANCE, [(face,) for face in "123456"])
    s = GAME.play(s, ("4",))
    assert (s.turn, GAME.moves(s)) == (0, [("5",)])
    assert GAME.play(s, ("5",)) == Position(1, 1, (5, 20))


def test_known_landings():
    assert landings(5, 8) == ["6", "7", "6", "5", "4", "3"]
    assert landings(3, 4) == ["2", "1", *["foret-gauche"] * 4]
    assert landings(18, 17) == ["19", "20", *["foret-droite"] * 4]


def test_every_walk_is_the_one_counted_step_by_step():
    for low, high in combinations(range(1, 21), 2):
        for mine, theirs in ((low, high), (high, low)):
            for roll in range(1, 7):
                hops = [place for place in stepped(mine, theirs, roll) if 0 <= place <= 21]
                assert GAME.steps(facing(mine, theirs).walk(roll)) == hops


def test_the_end_square_is_safe_and_the_forest_loses():
    assert not GAME.is_over(GAME.play(facing(3, 4, 2), ("1",)))
    end = GAME.play(facing(3, 4, 3), ("foret-gauche",))
    assert GAME.moves(end) == []
    assert GAME.outcome(end).winners == (1,)
    assert GAME.outcome(GAME.play(facing(20, 19, 1), ("foret-droite",))).winners == (0,)


@pytest.mark.parametrize("predict", [True, False])
def test_it_is_drawn_at_the_limit(predict):
    match = finished(jeux.load("bucherons", squares=30, max_rolls=50, predict=predict), 1)
    assert match.outcome.winners == ()
    assert sum(step.move == ("de",) for step in match.steps) == 50


def test_without_predicting_the_same_dice_move_the_pawn_unaided():
    counted, unaided = (finished(jeux.load("bucherons", predict=predict), 8) for predict in (True, False))
    assert unaided.state == counted.state
    assert {step.move for step in unaided.steps if step.before.turn != jeux.CHANCE} == {("de",)}


def test_refusals_explain_and_then_show():
    assert refusal(GAME, facing(5, 8), "6") == "Lance d'abord le dé : touche-le."
    assert refusal(GAME, facing(5, 8), "autre-de") == "C'est à Rouge de lancer son dé."
    assert refusal(GAME, facing(5, 8, 5), "10") == "Tu as fait 5 : 2 cases en avant, puis 3 en arrière."
    assert refusal(GAME, facing(5, 6, 1), "7") == "Tu as fait 1 : 1 case en arrière."
    assert refusal(GAME, facing(5, 8, 2), "6").endswith("Ne compte pas ta case de départ.")
    wrong = GAME.why_not(facing(5, 8, 5), ("10",))
    assert (wrong.spots, wrong.again.spots) == ((), ("4",))


def test_a_hint_gives_the_idea_before_the_square():
    idea, answer = GAME.hints(facing(5, 8, 5), Random(0), Budget())
    assert (idea.move, idea.spots, answer.move) == (None, (), ("4",))
    assert "2 cases" in idea.text


def test_a_roll_cannot_be_taken_back():
    table = Driver("bucherons")
    table.tap("de")
    rolled = table.match.state
    assert rolled.roll
    table.send("undo")
    assert table.match.state == rolled


def test_the_die_tumbles_to_its_face_and_the_pawn_hops_square_by_square():
    screen = Driver("bucherons").screen
    screen = playing.picked(screen, ["de"])
    roll, throw = screen.match.state.roll, picture(screen).replay
    pips = [len(frame.cels[-1].shapes) - 2 for frame in throw]
    assert (pips[-1], pips.count(roll)) == (roll, 1)
    assert sum(frame.seconds for frame in throw) < 0.6
    screen = playing.picked(screen, [str(1 + roll)])
    hops = [cel.at for frame in picture(screen).replay for cel in frame.cels if cel.key == "walker"]
    assert hops == [Track(20).at(square) for square in range(1, roll + 2)]


@pytest.mark.parametrize("squares", range(10, 31))
def test_every_path_fits_and_no_place_covers_another(squares):
    boxes = [Track(squares).box(place) for place in range(squares + 2)]
    assert all(box.width >= 44 and 0 <= box.x <= 680 - box.width and 0 <= box.y <= 510 - box.height for box in boxes)
    for one, two in combinations(boxes, 2):
        assert dist(one.centre, two.centre) >= (one.width + two.width) / 2


@pytest.mark.parametrize(("squares", "wins", "rolls"), [(10, 0.5430, 7.92), (15, 0.5660, 16.47), (20, 0.5388, 28.37)])
def test_known_chances_and_lengths(squares, wins, rolls):
    game = jeux.load("bucherons", squares=squares, max_rolls=500)
    assert round(experiment(game, "Qui gagne ?").exact()[0], 4) == wins
    assert round(sum(n * chance for n, chance in enumerate(endings(game), 1)), 2) == rolls


def test_a_match_takes_six_rolls_at_least_and_seldom_more_than_101():
    ends = endings(GAME)
    assert sum(ends[:5]) == 0 < ends[5]
    assert sum(ends[:100]) < 0.99 <= sum(ends[:101])


def test_the_experiments_agree_with_the_known_values():
    bounce = experiment(GAME, "Le demi-tour")
    assert dict(zip(bounce.bars, bounce.exact(), strict=True)) == dict.fromkeys("3457", Fraction(1, 6)) | {
        "6": Fraction(1, 3)
    }
    short = jeux.load("bucherons", squares=10)
    assert frequencies(experiment(short, "Qui gagne ?"), 3000)[0] == pytest.approx(0.543, abs=0.025)


@pytest.mark.parametrize(("kind", "bounces"), [("landing", False), ("bounce", True)])
def test_where_the_pawn_lands(kind, bounces):
    for question in asked(GAME, kind):
        (mine, theirs), roll = pawns_in(question), numbers(question.text)[1]
        assert question.answer == str(stepped(mine, theirs, roll)[-1])
        assert (roll >= abs(mine - theirs)) == bounces
        assert "Le dé" not in question.picture.description


def test_free_squares():
    for question in asked(GAME, "free_squares"):
        low, high = numbers(question.text)
        assert question.answer == sum(low < square < high for square in range(1, 21))


def test_the_hidden_roll_is_the_only_one_that_fits():
    for question in asked(GAME, "hidden_roll"):
        theirs, start, end = numbers(question.text)
        assert [roll for roll in range(1, 7) if stepped(start, theirs, roll)[-1] == end] == [question.answer]


def test_losing_faces():
    for question in asked(GAME, "losing_faces"):
        ends = [stepped(*pawns_in(question), roll)[-1] for roll in range(1, 7)]
        assert question.answer == sum(end not in range(1, 21) for end in ends)


def test_the_chance_of_gaining_ground():
    for question in asked(GAME, "chance_of_gaining"):
        mine, theirs = pawns_in(question)
        nearer = sum(abs(stepped(mine, theirs, roll)[-1] - theirs) < abs(mine - theirs) for roll in range(1, 7))
        assert question.answer == (nearer, 6)


def amounts(text):
    """Every number of a text, decimals and fractions included."""
    found = re.findall(r"\d+(?:[,/]\d+)?", re.sub(r"(?<=\d)\u202f(?=\d)", "", text))
    return [Fraction(each.replace(",", ".")) for each in found]


def value_of(question):
    return question.read(question.answer)


@pytest.mark.parametrize("year", ["ce1", "ce2", "cm1", "cm2", "6e"])
def test_a_mark_is_read_between_its_landmarks(year):
    for question in asked(GAME, f"read_mark_{year}"):
        first, second, last, parts, mark = amounts(question.picture.description)
        assert value_of(question) == first + (second - first) / parts * mark
        assert last <= {"ce1": 1000, "ce2": 10_000}.get(year, 10)


def test_there_and_back_and_the_start_that_it_hides():
    for year in ("ce1", "ce2", "cm1"):
        for question in asked(GAME, f"there_and_back_{year}"):
            start, ahead, back = amounts(question.text)
            assert value_of(question) == start + ahead - back
    for question in asked(GAME, "unknown_start_cm2") + asked(GAME, "unknown_start_6e"):
        ahead, back, end = amounts(question.text)
        assert value_of(question) + ahead - back == end


@pytest.mark.parametrize(
    ("name", "year", "step", "typed"),
    [
        ("dizaines", "ce1", "10", "4 0"),
        ("centaines", "ce2", "100", "4 0 0"),
        ("cinqcents", "ce2", "500", "2 0 0 0"),
        ("milliers", "cm1", "1000", "4 0 0 0"),
        ("dixiemes", "cm1", "1/10", "0 virgule 4"),
        ("quarts", "cm2", "1/4", "1"),
        ("centiemes", "6e", "1/4", "1"),
    ],
)
def test_under_other_numbers_the_landing_is_typed(name, year, step, typed):
    game, step = jeux.load("bucherons", amounts=name), Fraction(step)
    assert game.moves(facing(5, 8, 5)) == [(*typed.split(), "fin")]
    assert game.moves(facing(3, 4, 3)) == [("foret-gauche",)]
    assert game.years[0].lower() == year
    for question in asked(game, f"landing_{year}", 5) + asked(game, f"bounce_{year}", 5):
        (mine, roll), (red, black) = amounts(question.text), amounts(question.picture.description)[3::2]
        squares = (int(n / step) for n in (mine, red + black - mine, roll))
        assert value_of(question) == stepped(*squares)[-1] * step


def test_a_landing_asked_for_as_a_fraction_is_not_whole():
    game = jeux.load("bucherons", amounts="quarts")
    assert all(value_of(question) % 1 for question in asked(game, "landing_cm2") + asked(game, "bounce_cm2"))


def test_a_typed_landing_may_be_written_any_way_and_a_wrong_one_is_rubbed_out():
    quarters, tenths, s = (
        jeux.load("bucherons", amounts="quarts"),
        jeux.load("bucherons", amounts="dixiemes"),
        facing(5, 8, 1),
    )
    assert all(quarters.allows(s, tuple(text.split())) for text in ("6 sur 4 fin", "3 sur 2 fin"))
    assert tenths.allows(s, ("0", "virgule", "6", "0", "fin"))
    assert refusal(tenths, s, "6 fin") == "Tu pars de 0,5 et tu as fait 0,1 : 0,1 en avant."
    wrong = tenths.why_not(s, ("6", "fin"))
    assert (wrong.keep, wrong.again.text) == (0, "0,5 + 0,1 = 0,6 : tape ce nombre.")
    assert refusal(tenths, s, "case-6").endswith("tape ce nombre.")
    assert not tenths.allows(facing(3, 4, 3), ("0", "fin"))


def test_the_keypad_plays_a_whole_match():
    table = Driver("bucherons", amounts="dixiemes", squares=10, seed=1)
    while not table.match.outcome:
        for pick in table.match.game.moves(table.match.state)[0]:
            table.tap(pick)
    assert any("virgule" in step.move for step in table.match.steps)


def test_a_path_past_ten_thousand_is_not_for_ce2():
    assert jeux.load("bucherons", amounts="cinqcents", squares=21).years[0] == "CM1"
