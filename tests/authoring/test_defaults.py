"""What four methods get in return."""

import asyncio
import json
from random import Random

import pytest

import jeux
from jeux import Grid, Match
from jeux.engine.game import View
from tests.authoring.cells import COURSE, TUTORIAL, code_of, edited
from tests.authoring.games import GAMES, Bidons, Cochon, Course, Glissade, Nim, Rangees
from tests.playing import hints, plain, share_of_points
from tests.table.driver import Driver, local_host, settled
from widgets.web.light import Cells


def table_of(source, memory=None):
    return Driver.at(Cells(local_host()).run(source), memory=memory)


def test_the_example_is_played_by_its_buttons_against_a_perfect_computer(monkeypatch):
    async def match():
        monkeypatch.setattr("jeux.table.play.opponent.PAUSE", 0)
        table = table_of(edited("level=3", "level=3, seed=1"))
        assert table.targets <= {"1", "2"}
        while not table.match.outcome:
            await settled()
            table.tap("1")
        return table

    table = asyncio.run(match())
    assert table.screen.referee.level_of(table.match.outcome.winners[0]) == 3
    assert table.message == "21 est atteint."


def test_undo_hints_settings_and_study_come_with_it():
    table = Driver(Course())
    table.tap("2 1")
    table.send("undo")
    assert table.match.state.total == 2
    table.send("configure", entries={"but": "7"})
    for _ in range(2):
        table.send("hint")
    assert table.message.endswith("Pour gagner, joue 1.")  # to leave 6, a multiple of 3
    table.send("study")
    assert table.controls["lesson"]
    assert table.controls["offers"] == ["settings", "file", "link"]


@pytest.mark.parametrize("but", range(5, 12))
def test_whoever_faces_a_multiple_of_three_loses(but):
    assert jeux.solve(Course(but=but)).winners == ((0,) if but % 3 else (1,))


def test_known_results():
    assert jeux.solve(Rangees()).winners == ()
    assert jeux.solve(Nim()).winners == (0,)  # 3 ^ 5 ^ 7 is 1
    assert jeux.solve(Bidons()).winners == (0,)
    with pytest.raises(jeux.JeuxError, match="hasard"):
        jeux.solve(Cochon())


def test_a_puzzle_whose_moves_go_back_is_coached_by_the_shortest_way():
    match = Match(Bidons())
    while not match.outcome:
        match.play(hints(match)[-1].move)
    assert len(match.steps) == 6


@pytest.mark.parametrize("game", [Rangees(taille=6, longueur=4), Cochon()], ids=repr)
def test_a_game_too_large_to_solve_gets_a_fair_opponent(game):
    assert not Driver(game).controls["study"]
    points = 0
    for seed in range(12):
        match, rng = Match(game, seed), Random(seed)
        while not match.outcome:
            is_its_turn = match.state.turn == seed % game.seats
            match.play(match.suggest(3, 0.02) if is_its_turn else rng.choice(game.moves(match.state)))
        points += match.outcome.winners == (seed % game.seats,)
    assert points > 1.5 * 12 / game.seats


def test_level_one_can_be_beaten():
    assert share_of_points(Course(), 3, 1, 10) > 0.8


@pytest.mark.parametrize("level", [2, 3])
def test_a_large_board_is_defended_against_a_line(level):
    match = Match(Rangees(taille=9, longueur=4))
    for cell in ("a1", "i9", "b1", "i7", "c1"):
        match.play(cell)
    assert match.suggest(level) == ("d1",)


def test_why_a_draw_that_goes_round_for_ever_is_one():
    class Ronde(Course):
        def moves(self, s):
            return [] if s.total else [("attendre",), ("perdre",)]

        def play(self, s, move):
            return s._replace(turn=1 - s.turn, total=int(move == ("perdre",)))

        def outcome(self, s):
            return jeux.Outcome((s.turn,), "C'est perdu.")

    table = Driver(Ronde())
    table.send("study")
    table.press("Match nul")
    table.tap("attendre")
    table.press("Vérifier")
    table.tap("attendre")
    table.press("Pourquoi ?")
    assert table.status.startswith("Pourquoi ? Étape 1 sur")


def test_a_move_of_two_picks_is_made_in_two_taps():
    table = Driver(Nim())
    table.tap("A")
    assert table.targets == {"1", "2", "3", "effacer"}
    table.tap("effacer C 7")
    assert table.match.state.tas == (3, 5, 0)


def test_a_pawn_on_a_grid_can_be_dragged_and_glides():
    game, match = Glissade(), Match(Glissade())
    before = game.scene(match.state, View(0))
    assert {target.name for target in before.targets if target.draggable} == {"a1", "b1"}
    match.play("a1 a2")
    (pawn,) = (shape for shape in game.scene(match.state, match.view(1)).shapes if getattr(shape, "key", "") == "a2")
    assert pawn.source == pytest.approx(before.target("a1").box.centre)


def test_colours_may_be_french_and_a_text_a_number():
    class Peinte(Course):
        def draw(self, s):
            return jeux.Scene(9, 9).plus(jeux.Circle((4, 4), 3, fill="Blanc"), jeux.Text(s.total, (4, 4)))

    disc, text = Peinte().draw(Peinte().start()).shapes
    assert (disc.fill, text.text) == ("#FFFFFF", "0")


def test_a_refusal_is_a_sentence():
    table = Driver(Rangees())
    table.tap("b2 b2")
    assert table.message == "La case b2 est prise."


def test_a_grid_knows_its_squares():
    grid = Grid(3, 2)
    assert grid.cells == ("a2", "b2", "c2", "a1", "b1", "c1")
    assert (grid.neighbours("a1"), grid.neighbours("a1", diagonals=True)) == (("a2", "b1"), ("a2", "b1", "b2"))
    assert (grid.step("a1", 2, 1), grid.step("a1", -1, 0), grid.step("c2", 0, 1)) == ("c2", None, None)
    assert len(Grid(7, 6).lines(4)) == 69  # as in Connect Four
    assert len(Grid(3, 3).lines(3, diagonals=False)) == 6


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_these_keep_the_contract(game):
    assert plain(repr(jeux.check(game))).startswith(f"Aucune erreur dans « {game.title} ».")


@pytest.mark.parametrize("slug", ["marelles", "quinze", "etoile", "bouchon"])
def test_so_does_the_catalogue(slug):
    assert "Aucune erreur" in repr(jeux.check(jeux.load(slug)))


def test_a_game_of_the_catalogue_may_be_given_as_a_game():
    table = Driver(jeux.load("hex", size=4))
    assert (len(table.targets & {"d4", "e5"}), "print" in table.controls["offers"]) == (1, True)


# Saving


def test_a_record_opens_with_its_game_and_brings_its_options():
    match = Match(Course(but=21), 5)
    match.play("2")
    again = Match.load(match.save().encode("utf-16"), game=Course())
    assert (again.game, again.state, again.seed) == (Course(but=21), match.state, 5)
    with pytest.raises(jeux.JeuxError, match="game="):
        Match.load(match.save())
    with pytest.raises(jeux.JeuxError, match=r"autre jeu.*La course à 20"):
        Match.load(match.save(), game=Nim())


def test_a_reload_keeps_the_match_and_so_does_a_new_sentence():
    (table := table_of(source := edited(", level=3", ""))).tap("2 2")
    assert table_of(source, table.memory).match.state.total == 4
    assert table_of(edited("est atteint", "est là", source), table.memory).match.state.total == 4


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("(1, 2)", "(1, 2, 3)"),
        ("(1, 2)", "(1, 3)"),
        ("Position(0, 0)", "Position(0, 1)"),
        ("Outcome((1 - s.turn,)", "Outcome((s.turn,)"),
        ("20, between", "30, between"),
        ("(5, 50)", "(21, 50)"),
    ],
)
def test_an_edited_rule_starts_afresh_without_complaint(old, new):
    (table := table_of(source := edited(", level=3", ""))).tap("2 2")
    table.send("new")
    table.tap("2")
    after = table_of(edited(old, new, source).replace("20, between=(21", "25, between=(21"), table.memory)
    assert (after.match.steps, after.controls["undo"], after.controls["tone"]) == ((), False, "news")


def test_an_edited_helper_leaves_no_old_table_behind():
    scope = {"PAS": (1, 2)}
    exec(edited("(1, 2)", "PAS").replace("Table(", "(").replace(", level=3", ""), scope)
    game = scope["Course"](but=21)
    assert jeux.solve(game).winners == (1,)
    scope["PAS"] = (1, 2, 3)
    assert jeux.solve(game).winners == (0,)


def test_the_pages_of_a_class_share_her_game():
    first, second = (Cells(local_host()).run(COURSE).screen.game for _ in range(2))
    assert first == second


# In a notebook


def test_a_match_a_scene_and_a_question_show_themselves():
    match = Match(jeux.load("marelles"))
    assert "<svg" in match._repr_html_()
    assert "À Blanc de jouer." in match._repr_html_()
    assert Grid(1, 1).draw({"a1": "<b>"})._repr_html_().count("&lt;b&gt;") == 2  # in its words, and in its square
    question = match.game.questions(Random(0))[0]
    assert all(part in question._repr_html_() for part in (question.text, "<svg", "<details>"))


def test_a_match_shows_no_secret():
    first, second = (Match(jeux.load("rencontre-spatiale"), 0) for _ in range(2))
    for match, rank in ((first, 0), (second, -1)):
        match.play(match.game.moves(match.state)[rank])
    assert first.state != second.state
    assert first._repr_html_() == second._repr_html_()


def test_the_tutorial_runs_and_says_the_truth():
    cells, code = Cells(local_host()), code_of(TUTORIAL)
    shown = {name: cells.run(source) for name, source in code.items()}
    assert code["course"].replace("Course()", "Course(but=21)") == COURSE.strip()
    assert shown["resoudre"] == list(range(6, 31, 3))
    table = Driver.at(shown["question"])
    table.tap("b2 c3")
    assert table.message == "Ton pion toucherait celui de la case b2."
    (question,) = table.match.game.questions(Random(0), table.match.state)
    assert (question.level, question.answer) == ("CE2", 16 - 9)
    assert "Aucune erreur" in repr(shown["verifier"])
    assert "Aucune erreur" in repr(jeux.check(shown["de"].screen.game))
    assert json.loads(shown["partie"].save())["moves"][0] == "b2"
