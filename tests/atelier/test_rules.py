"""The rules that a recipe stands for, against the built-in games and against the rule card."""

from random import Random

import pytest

import jeux
from jeux.atelier import card, checks, editing, making, scene
from jeux.atelier.game import Invented
from jeux.atelier.recipe import CANVAS, Recipe
from jeux.atelier.starters import STARTERS
from jeux.engine.french import typeset
from jeux.engine.game import View
from jeux.engine.kit import PAGE
from tests.playing import plain, played, random_moves, reachable, refusal, share_of_points


@pytest.mark.parametrize(
    ("name", "slug", "options", "winners"),
    [
        ("Tic-tac-toe", "tic-tac-toe", {}, ()),
        ("Marelles", "marelles", {}, (0,)),
        ("Fer à cheval", "fer-a-cheval", {}, ()),
        ("Hex 3 × 3", "hex", {"size": 3}, (0,)),
    ],
)
def test_a_rebuilt_game_has_the_value_and_the_positions_of_the_built_in_one(name, slug, options, winners):
    rebuilt, built_in = Invented(STARTERS[name]), jeux.load(slug, **options)
    assert jeux.solve(rebuilt).winners == jeux.solve(built_in).winners == winners
    assert len(reachable(rebuilt)) == len(reachable(built_in))


def test_rebuilt_tic_tac_toe_has_its_published_5478_positions():
    assert len(reachable(Invented(STARTERS["Tic-tac-toe"]))) == 5478


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_is_ready_to_play(name):
    assert checks.problem(STARTERS[name]) is None


@pytest.mark.parametrize("name", ["Tic-tac-toe", "Marelles", "Fer à cheval"])
def test_level_1_can_be_beaten(name):
    assert share_of_points(Invented(STARTERS[name]), 3, 1, 30) > 0.65


def moving(**choices):
    return Invented(Recipe(**{"diagonals": False, "hand": 0, "movement": "step", "goal": "block"} | choices))


@pytest.mark.parametrize(
    ("movement", "capture", "ends"),
    [
        ("step", "none", "a2"),
        ("jump", "none", "a2 c1"),
        ("slide", "none", "a2 a3"),
        ("fly", "none", "a2 a3 b2 b3 c1 c2"),
        ("step", "landing", "a2 b1"),
        ("step", "leap", "a2 c1"),
        ("slide", "landing", "a2 a3 b1"),
    ],
)
def test_where_a_cornered_pawn_may_go(movement, capture, ends):
    game = moving(columns=3, rows=3, red=("a1",), black=("b1", "c3"), movement=movement, capture=capture)
    assert sorted(game.moves(game.start())) == [("a1", end) for end in ends.split()]


@pytest.mark.parametrize(
    ("capture", "move", "left"),
    [("landing", "a1 b1", {"e5"}), ("leap", "a1 c1", {"e5"}), ("sandwich", "c2 c1", {"e5"}), ("none", "c2 c1", None)],
)
def test_each_way_to_take(capture, move, left):
    game = moving(red=("a1", "c2"), black=("b1", "e5"), capture=capture)
    assert played(game, move).state.pawns[1] == (left or {"b1", "e5"})


def test_a_pawn_may_step_between_two_others_unharmed():
    game = moving(red=("b2",), black=("a1", "c1"), capture="sandwich")
    assert played(game, "b2 b1").state.pawns[0] == {"b1"}


@pytest.mark.parametrize(
    ("placing", "places"), [("near", "a2 b1"), ("apart", "a2 a3 b1 b2 c1"), ("falling", "a2 b1 c1")]
)
def test_where_a_pawn_may_be_placed(placing, places):
    game = Invented(Recipe(columns=3, rows=3, diagonals=False, red=("a1",), black=("c3",), placing=placing))
    assert sorted(game.moves(game.start())) == [(place,) for place in places.split()]
    assert "Dans ce jeu" in refusal(game, game.start(), "b3")


TRACK = {"grid": "track", "length": 5}


@pytest.mark.parametrize(
    ("game", "moves", "winners", "reason"),
    [
        (Invented(Recipe(row=3)), "a1,a2,b2,a3,c3", (0,), "Rouge a aligné 3 pions."),
        (Invented(STARTERS["Hex 3 × 3"]), "a1,a2,b1,b2,c1,c2", (1,), "Noir a relié la gauche et la droite."),
        (moving(**TRACK, red=("3",), black=("1",)), "3 2", (0,), "Noir ne peut plus jouer."),
        (moving(**TRACK, red=("3",), black=("1",), goal="align"), "3 2", (), "Noir ne peut plus jouer."),
        (moving(**TRACK, red=("4",), black=("1",), goal="reach", red_goal=("5",)), "4 5", (0,), "son arrivée"),
        (moving(**TRACK, red=("2",), black=("1", "5"), goal="capture", capture="landing", prizes=1), "2 1", (0,), "1"),
        (Invented(Recipe(**TRACK, goal="last")), "1,2,3,4,5", (0,), "Rouge a joué le dernier coup."),
        (Invented(Recipe(**TRACK, goal="not_last")), "1,2,3,4,5", (1,), "Rouge a joué le dernier coup."),
    ],
)
def test_each_way_to_end(game, moves, winners, reason):
    outcome = played(game, *moves.split(",")).outcome
    assert outcome.winners == winners
    assert reason in plain(outcome.reason)


def test_going_round_ends_in_a_draw():
    there_and_back = ["a1 a2", "e5 e4", "a2 a1", "e4 e5"] * 3
    game = moving(red=("a1",), black=("e5",), patience=10)
    assert played(game, *there_and_back[:9]).outcome is None
    assert played(game, *there_and_back[:10]).outcome.winners == ()


@pytest.mark.parametrize(
    ("choices", "step", "words"),
    [
        ({"grid": "network"}, checks.BOARD, "au moins 3 points"),
        ({"grid": "network", "points": ("a1", "b1", "c3"), "links": ("a1-b1",)}, checks.BOARD, "c3 n'est relié à rien"),
        ({"hand": 0}, checks.PAWNS, "Rouge n'a aucun pion"),
        ({"grid": "star", "placing": "falling"}, checks.PAWNS, "pas de colonnes"),
        ({"movement": "step"}, checks.PAWNS, "une fois tous posés"),
        ({"movement": "step", "hand": 13}, checks.PAWNS, "26 pions pour 25 places"),
        ({"capture": "leap"}, checks.MOVES, "il faut que les pions bougent"),
        ({"row": 6}, checks.GOAL, "ta plus longue ligne a 5 places"),
        ({"hand": 3}, checks.GOAL, "Rouge n'a que 3 pions"),
        ({"goal": "block"}, checks.MOVES, "qu'ils puissent bouger"),
        ({"goal": "capture"}, checks.MOVES, "comment on les prend"),
        ({"goal": "reach"}, checks.GOAL, "Rouge n'a pas d'arrivée"),
        ({"goal": "connect", "grid": "track"}, checks.GOAL, "quatre bords"),
        ({"goal": "connect", "hand": 4}, checks.GOAL, "il en faut 5"),
        ({"black": ("a1", "a2", "a3", "a4")}, checks.PAWNS, "Noir a gagné avant même de jouer"),
        ({"red": ("a1", "a2", "a3")}, checks.GOAL, "avant que Noir ait joué"),
    ],
)
def test_a_choice_that_makes_no_sense_is_explained(choices, step, words):
    problem = checks.problem(Recipe(**choices))
    assert problem.step == step
    assert words in plain(problem.text)


def doodled(rng):
    """What a pupil who taps at random might end up with."""
    recipe = Recipe()
    for name, declared in Recipe.declared().items():
        if menu := list(declared.menu())[: {"row": 3, "prizes": 3, "rows": 5}.get(name, 7)]:
            recipe = editing.changed(recipe, **{name: declared.read(name, rng.choice(menu))})
    for _ in range(8 * (recipe.grid == "network")):
        recipe = editing.with_link_toggled(recipe, *rng.sample(sorted(CANVAS.points)[:12], 2))
    for what in ("red", "black", "red_goal", "black_goal") * rng.randrange(3):
        recipe = editing.toggled(recipe, what, rng.choice(sorted(recipe.board.points)))
    return editing.changed(recipe, diagonals=rng.random() < 0.5)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_any_recipe_is_explained_or_else_plays_to_its_end(seed):
    rng, playable = Random(seed), 0
    for _ in range(60):
        recipe = doodled(rng)
        assert scene.setting(recipe).targets or not recipe.board.points
        assert all(text == typeset(text) for text in card.drafted(recipe).values())
        if checks.problem(recipe):
            continue
        playable += 1
        game = Invented(recipe)
        match = jeux.Match(game, seed)
        assert game.allows(match.state, match.suggest(3, 0.002))
        for move in random_moves(match, seed):
            shown = game.scene(match.state, View(match.state.turn))
            assert all(shown.target(pick) for pick in move)
            assert game.tell(match.state, move)
        assert match.outcome.reason
        board, pawns = making.kit(recipe)
        assert board.scenes[0].width * board.scale <= PAGE[0] + 0.01
        assert len(pawns.scenes) >= len(match.state.taken)
    assert playable >= 5
