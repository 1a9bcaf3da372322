"""What every game on the exact solver must keep to."""

from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, reached
from jeux.search import challenges
from jeux.search.challenges import LENGTHS, challenge, lengths_in, stock
from jeux.search.exact import Solver, solver
from jeux.table.screen.picture import picture
from jeux.table.setup import Setup
from tests.playing import random_moves
from tests.table.driver import Driver

SOLVED = [
    *("tic-tac-toe", "chasse-au-lievre", "fer-a-cheval", "nains-et-geant", "warangal", "cible", "echelle"),
    *("enneagramme", "marelles", "tigre", "triangle", "chemins", "bourgeons", "crosses"),
]
SMALL_BOARDS = {
    "hex": {"size": 3},
    "derrou": {"board": "small"},
    "roi-prisonnier": {"rows": 3, "columns": 3},
    "enclos": {"size": 2, "sheep": 1},
    "pettie": {"size": 3},
    "attaque-des-deux-chateaux": {"board": "mini"},
    "targui": {"columns": 2},
}


@pytest.fixture(params=[*SOLVED, *SMALL_BOARDS])
def solved(request):
    return Setup(request.param, SMALL_BOARDS.get(request.param, {}))


def situations(game, seeds):
    """Each position of some random matches, with its count."""
    for seed in range(seeds):
        match = jeux.Match(game, seed)
        yield from (match for _ in random_moves(match, seed))


@pytest.mark.slow
def test_level_3_never_gives_a_result_away(solved):
    game = solved.game()
    for match in situations(game, 20):
        s, left = match.state, match.left
        assert solver(game).after(s, match.suggest(3), left).winner == solver(game).value(s, left).winner


@pytest.mark.slow
def test_a_value_follows_from_the_values_one_move_later(solved):
    """Played on real positions, so an essence that confuses two different futures is found out."""
    game = solved.game()
    for match in situations(game, 8):
        s, results = match.state, []
        for move in game.moves(s):
            match.play(move)
            value, ends_turn = solver(game).value(match.state, match.left), match.state.turn != s.turn or match.is_over
            assert not match.is_over or match.outcome.winners == (() if value.winner is None else (value.winner,))
            results.append((value.sign(s.turn), -value.sign(s.turn) * (value.turns + ends_turn)))
            match.undo()
        value = solver(game).value(s, match.left)
        assert (value.sign(s.turn), -value.sign(s.turn) * value.turns) == max(results)


@pytest.mark.slow
def test_a_hint_is_proved_and_names_a_best_move(solved):
    game = solved.game()
    solver(game).prepare()
    for match in situations(game, 2):
        hint = game.hints(match.state, Random(0), Budget(left=match.left))[-1]
        assert hint.proved
        assert hint.move in solver(game).best(match.state, match.left)


@pytest.mark.slow
def test_a_challenge_is_a_win_in_just_so_many_turns_that_can_be_missed(solved):
    game, set_for = solved.game(), []
    solver(game).prepare()
    for turns in LENGTHS:
        if (moves := challenge(game, turns, Random(turns))) is not None:
            match = jeux.Match(game)
            for move in moves:
                match.play(move)
            s, value = match.state, solver(game).value(match.state, match.left)
            assert (value.winner, value.winning_turns(s.turn)) == (s.turn, turns)
            assert len({solver(game).after(s, move, match.left) for move in game.moves(s)}) > 1
            set_for.append(turns)
    assert set_for == ([1] if solved.slug == "fer-a-cheval" else [1, 2, 3])  # it has no longer win
    assert list(lengths_in(game)) == set_for


@pytest.mark.slow
def test_challenges_of_one_length_vary(solved):
    game = solved.game()
    solver(game).prepare()
    for turns in lengths_in(game):
        assert len({reached(game, challenge(game, turns, Random(seed))) for seed in range(4)}) > 1


@pytest.mark.parametrize("slug", ["roi-prisonnier", pytest.param("hex", marks=pytest.mark.exhaustive)])
@pytest.mark.slow
def test_a_stock_gives_a_large_board_its_rare_challenges(slug, monkeypatch):
    stock(game := jeux.load(slug))
    monkeypatch.setattr(challenges, "MOVES_TRIED", 0)
    assert lengths_in(game) == LENGTHS
    for turns in LENGTHS:
        s = reached(game, challenge(game, turns, Random(0)))
        assert (solver(game).value(s).winner, solver(game).value(s).winning_turns(s.turn)) == (s.turn, turns)


@pytest.mark.slow
def test_every_move_gets_its_mark_on_the_board_and_its_explanation(solved):
    solver(solved.game()).prepare()
    table = Driver(solved.slug, seed=1, **solved.options)
    for _ in range(4):
        table.send("study")
        table.press("Match nul")
        move = table.shown.game.moves(table.shown.state)[-1]
        table.tap(move)
        table.press("Vérifier")
        scene, marks = picture(table.table.screen), table.table.screen.lesson.marks()
        assert all(move in dict(scene.anchors) or scene.target(move[0]) for move in marks)
        table.tap(move)
        table.press("Pourquoi ?")
        while "Suite" in table.buttons:
            table.press("Suite")
        assert table.shown.outcome or "ainsi de suite" in table.message
        table.press("Retour au jeu")
        table.tap(table.shown.suggest(3))
        if table.shown.outcome:
            break


def test_a_hint_has_a_move_to_offer_while_the_table_is_still_being_built(solved, monkeypatch):
    game = solved.game()
    monkeypatch.setattr(Solver, "knows", lambda self, s: False)
    for match in situations(game, 1):
        assert game.allows(match.state, game.hints(match.state, Random(0), Budget(0.002, match.left))[-1].move)
