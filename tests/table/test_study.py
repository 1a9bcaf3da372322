"""« Chercher », on Marelles: the centre wins in five turns, a corner draws and a side loses."""

import asyncio
import gc
import json
import re
from urllib.parse import urlsplit

import pytest

import jeux
from jeux.search.exact import solver
from jeux.table.study.challenge import lengths
from jeux.table.study.turning import Steady
from jeux.table.timeline import Timeline
from tests.table.driver import Driver, ask, settled


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr("jeux.table.play.opponent.PAUSE", 0)


def marks(table):
    labels = {target["name"]: target["label"].rpartition(", ")[2] for target in table.board["targets"]}
    return {name: label for name, label in labels.items() if label.startswith("coup")}


def studying(moves="", prediction=None, guesses="", **options):
    table = Driver("marelles", **options)
    table.tap(moves)
    table.send("study")
    if prediction:
        table.press(prediction)
    if guesses:
        table.tap(guesses)
        table.press("Vérifier")
    return table


def test_nothing_is_marked_until_the_pupil_has_predicted():
    table = studying()
    table.tap("b2")
    assert (marks(table), table.board["moves"]) == ({}, 0)
    assert "touche un des boutons" in table.message
    table.press("Blanc")
    table.press("Vérifier")
    assert table.message == "Montre d'abord au moins un coup sur le plateau."
    table.tap("a1 b2 c2 c2")
    assert (marks(table), table.board["moves"]) == ({"a1": "coup noté", "b2": "coup noté"}, 0)
    assert "gagnant" not in json.dumps([table.controls, table.board])


def test_the_moves_are_then_marked():
    table = studying("", "Blanc", "a1 b2")
    assert table.status == "Sans erreur, Blanc gagne en 5 coups."
    assert table.message.startswith("Bien prévu ! Un seul coup gagne : tu l'as trouvé, avec 1 erreur.")
    assert marks(table) == {
        "b2": "coup gagnant",
        **dict.fromkeys(["a1", "a3", "c1", "c3"], "coup qui mène au match nul"),
        **dict.fromkeys(["a2", "b1", "b3", "c2"], "coup perdant"),
    }


def test_the_marks_differ_without_their_colours():
    legend = studying("", "Noir").controls["lesson"]["legend"]
    assert len({re.sub("#[0-9A-Fa-f]+", "", key["picture"]) for key in legend}) == 3


def test_whoever_expects_to_lose_goes_straight_to_the_marks():
    table = studying("b2", "Blanc")
    assert table.message.startswith("Bien prévu ! Ici, tous les coups perdent.")
    assert studying("", "Noir").message.startswith("Ce n'est pas ce que tu avais prévu.")


def test_a_pawn_shows_its_best_move_and_lifting_it_tells_them_apart():
    table = studying("a1 b3 b1 a3 c2 b2", "Noir")  # each side is one slide from its line
    assert marks(table) == {"c2": "coup gagnant", "a1": "coup perdant", "b1": "coup perdant"}
    table.tap("c2")
    assert (set(marks(table)), marks(table)["c1"]) == ({"c1", "c3"}, "coup gagnant")


def test_why_plays_the_refutation_to_the_end_and_comes_back():
    table = studying("", "Blanc", "b1")
    table.press("Pourquoi ?")
    assert table.message == "Blanc pose un pion en b1. Ce coup perd : Noir gagne en 4 coups."
    table.press("Suite")
    assert table.message == "Noir pose un pion en b2. C'est le seul coup qui gagne."
    for _ in range(6):
        table.press("Suite")
    assert (table.status, table.board["moves"]) == ("Pourquoi ? Étape 8 sur 8", 8)
    assert table.message.endswith("Noir a aligné ses trois pions.")
    assert table.match.steps == ()
    table.press("J'ai compris")
    assert (table.board["moves"], len(marks(table))) == (0, 9)


def test_another_defence_may_be_tried_during_the_refutation():
    table = studying("", "Blanc", "b1")
    table.press("Pourquoi ?")
    table.tap("a1")
    assert table.message == "Noir pose un pion en a1. Ce coup mène au match nul."
    while "Suite" in table.buttons:
        table.press("Suite")
    assert table.message.endswith("personne ne peut gagner.")


def test_the_match_comes_back_untouched_or_with_the_chosen_move():
    table = studying("b1", "Noir", "a3")
    assert json.loads(table.controls["memory"]["record"])["moves"] == ["b1"]
    table.send("new")
    table.press("Retour au jeu")
    assert (table.board["moves"], table.controls["lesson"]) == (1, None)
    table = studying("b1", "Noir", "a3")
    table.tap("b2")
    table.press("Jouer ce coup")
    assert json.loads(table.match.save())["moves"] == ["b1", "b2"]


def test_the_turning_point_is_the_last_move_that_changed_the_result():
    table = studying("a1 b2 a2 c3 a3")  # Noir could have stopped the line
    assert table.status == "Au coup n° 4, Noir pouvait encore gagner."
    assert (table.board["moves"], marks(table)) == (3, {"c3": "coup perdant"})
    table.press("Rejouer d'ici")
    table.tap("a3")
    assert json.loads(table.match.save())["moves"] == ["a1", "b2", "a2", "a3"]


def test_a_faultless_match_never_turned():
    game = jeux.load("marelles")
    table = studying([pick for move in solver(game).line(game.start()) for pick in move])
    assert table.status == "La partie n'a jamais basculé."
    assert table.message.startswith("Dès le départ, Blanc pouvait gagner")


@pytest.mark.slow
def test_a_game_too_large_is_studied_in_its_ending_only():
    table = Driver("bourgeons", spots=5, seed=1)
    table.send("study")
    assert "trop de coups possibles" in table.message
    table.play(20)
    table.send("study")
    assert table.board["moves"] > 0
    assert "Rejouer d'ici" in table.buttons


def test_no_turning_point_is_promised_where_nothing_can_be_judged():
    large, small = Driver("hex"), Driver("hex", size=3)
    large.tap("a1 g1 a2 g2 a3 g3 a4 g4 a5 g5 a6 g6 a7")
    small.tap("a1 c1 a2 c2 a3")
    assert (large.controls["over"], large.controls["review"], small.controls["review"]) == (True, False, True)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_challenge_is_won_by_the_best_moves_against_the_longest_defence(turns):
    async def scenario():
        table = Driver("marelles", f"defi={turns}&graine=5")
        for _ in range(turns):
            assert table.status.endswith(f"Gagne en {turns} coup{'s' * (turns > 1)} !")
            table.tap(table.shown.suggest())
            await settled()
        assert table.status == "Défi réussi !"

    asyncio.run(scenario())


def test_a_missed_challenge_is_explained_and_set_again():
    async def scenario():
        table = Driver("marelles", "defi=1&graine=5")
        match = table.shown
        table.tap(min(set(match.game.moves(match.state)) - set(solver(match.game).best(match.state))))
        await settled()
        assert table.status.startswith("Défi manqué")
        table.press("Pourquoi ?")
        assert table.board["moves"] == len(match.steps) + 1
        table.press("J'ai compris")
        table.press("Recommencer")
        assert table.shown.state == match.state

    asyncio.run(scenario())


def test_its_link_and_a_reload_give_the_same_challenge():
    table = Driver("marelles", diagonals=False)
    table.send("challenges")
    table.press("En 2 coups")
    link = table.send("share", address="http://127.0.0.1/marelles", choices={})["link"]
    classmate = Driver("marelles", urlsplit(link).query)
    reloaded = Driver("marelles", memory=json.loads(json.dumps(table.controls["memory"])), resuming=True)
    for other in (classmate, reloaded):
        assert (other.status, other.shown.save()) == (table.status, table.shown.save())
    assert len({Driver("marelles", f"defi=2&graine={seed}").shown.state for seed in range(6)}) > 3


@pytest.mark.parametrize(
    ("slug", "options", "offered"),
    [("fer-a-cheval", {}, (1,)), ("tic-tac-toe", {"diagonals": False}, (1, 2)), ("pettie", {}, ()), ("quinze", {}, ())],
)
def test_only_lengths_that_exist_are_offered(slug, options, offered):
    assert lengths(jeux.load(slug, **options)) == offered
    if offered:
        table = Driver(slug, **options)
        table.send("challenges")
        assert table.buttons[:-1] == ["En 1 coup", "En 2 coups"][: len(offered)]


def test_a_lesson_leads_to_no_challenge_where_there_is_none():
    labels = [button.label for button in Steady(Timeline(jeux.Match(jeux.load("pettie")))).buttons()]
    assert "Défi" not in labels
    assert "Défi" in [button.label for button in Steady(Timeline(jeux.Match(jeux.load("marelles")))).buttons()]


@pytest.mark.parametrize(
    ("query", "offered"),
    [("", True), ("chercher=non", False), ("indices=non", False), ("indices=non&chercher=oui", True)],
)
def test_the_link_switches_it_off(query, offered):
    table = Driver("marelles", query)
    table.send("study")
    table.send("challenges")
    assert (table.controls["study"], table.controls["lesson"] is not None) == (offered, offered)


def test_a_challenge_survives_the_switch_but_gives_nothing_away():
    assert Driver("marelles", "defi=2&chercher=non").buttons == ["Recommencer", "Retour au jeu"]


def test_a_game_that_is_not_solved_has_neither():
    table = Driver("quinze", "defi=2")
    assert not table.controls["study"]
    assert "n'a pas de défi" in table.message
    assert "de 1 à 3" in Driver("marelles", "defi=4").message


def test_the_menu_is_told_which_challenges_exist():
    assert [Driver(slug).send("lengths")["lengths"] for slug in ("pettie", "fer-a-cheval")] == [(), (1,)]


@pytest.mark.slow
def test_when_a_build_fails_the_pupil_is_told_and_can_ask_again(tmp_path, monkeypatch):
    def die(*_):
        raise jeux.JeuxError("Calcul raté.")

    async def scenario():
        with monkeypatch.context() as patch:
            patch.setattr("jeux.search.store.built", die)
            table = Driver("bourgeons", spots=4)
            table.send("study")
            await settled()
        assert (table.controls["lesson"], table.message) == (None, "Calcul raté.")
        table.send("study")
        await settled()
        assert table.status == "Si personne ne se trompe, qui va gagner ?"

    monkeypatch.setenv("JEUX_CACHE", str(tmp_path))
    solver.cache_clear()
    gc.collect()  # an earlier test's table may still hold its solver
    asyncio.run(scenario())


@pytest.mark.slow
def test_no_click_waits_for_a_costly_table(tmp_path, monkeypatch):
    async def scenario():
        table = Driver("bourgeons", spots=4)
        for _ in range(2):
            await ask(table.table, "hint")
        assert "simple conseil" in table.message
        table.send("study")
        assert (table.status, list(tmp_path.glob("*.table"))) == ("Un instant…", [])
        await settled()
        assert table.status == "Si personne ne se trompe, qui va gagner ?"
        assert len(list(tmp_path.glob("*.table"))) == 1

    monkeypatch.setenv("JEUX_CACHE", str(tmp_path))
    solver.cache_clear()
    gc.collect()  # an earlier test's table may still hold its solver
    asyncio.run(scenario())
