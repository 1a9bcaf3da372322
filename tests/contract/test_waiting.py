"""A device that waits for a move made elsewhere shows the match, but neither the mover's tools nor her secrets."""

import copy
import re
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import jeux
from jeux.drawing.theme import SHADOW
from jeux.engine.scene import Rect
from jeux.table.referee import Computer, Device, Referee
from jeux.table.screen.picture import picture
from jeux.table.screen.screen import Screen
from jeux.table.setup import Setup
from jeux.table.timeline import Timeline
from tests.contract.test_secrets import double
from tests.playing import SLUGS, plain, random_moves, written

WORDS = (
    *("arbre", "avion", "balle", "blanc", "boule", "carte", "chien", "ferme", "fleur", "fruit", "lapin"),
    *("livre", "lundi", "neige", "nuage", "plage", "pomme", "poule", "route", "sable", "table", "tigre"),
)
OTHER_SCREENS = [
    ("quinze", {"open_hands": True}),
    ("quinze", {"open_hands": True, "players": 3}),
    ("quinze", {"announce_sum": True}),
    ("tour-de-france", {"open_hands": True}),
    ("invasion-des-fourmis", {"justify": True}),
    ("lettris", {"players": 2}),
    ("rouge-et-blanc", {"mode": "blind"}),
    ("rencontre-spatiale", {"type_coordinates": True}),
    ("mot-de-5-lettres", {"word_list": WORDS}),
    ("pendu", {"word_list": WORDS}),
]
SECRETIVE = ["pendu", "mot-de-5-lettres", "eleusis", "rencontre-spatiale", "quinze", "tour-de-france"]
SPECTATOR = Device("spectateur")

ORDER = re.compile(
    r"\b(?:[Tt]u|[Tt]on|[Tt]a|[Tt]es|te|toi|Je|J'ai|J'enlève)\b|ordinateur|ne regarde pas"
    r"|\b(?:Touche|Pose|Déplace|Choisis|Écris|Tire|Avance|Lance) |\b(?:Valider|Envahir|Effacer|Lancer le|Lancer$|Roule)"
)
THEIR_OWN = re.compile(r"Ta loi secrète")


def screen_of(slug, match, seat):
    """Each seat has a device of its own. None stands for a spectator."""
    referee = Referee(Timeline(copy.copy(match)), tuple(Device(str(n)) for n in range(match.game.seats)))
    return Screen.joining(Setup(slug), referee, SPECTATOR if seat is None else referee.holder_of(seat))


def onlookers(match):
    return (match.state.turn + 1) % match.game.seats, None


def tools_and_orders(scene):
    """A button is known by its shadow."""
    shadows = {shape.box for shape in scene.shapes if isinstance(shape, Rect) and shape.fill == SHADOW}
    for target in scene.targets:
        is_button = target.box._replace(y=target.box.y + 3) in shadows and not target.takes_drops
        if is_button or target.role in ("aim", "field", "note") or target.sets:
            yield target.label
    words = (*written(scene.shapes), *(target.label for target in scene.targets), scene.remark, scene.description)
    yield from (text for text in words if ORDER.search(THEIR_OWN.sub("", plain(text))))


@pytest.mark.parametrize(("slug", "options"), [*((slug, {}) for slug in SLUGS), *OTHER_SCREENS])
def test_those_who_wait_get_no_button_and_no_order(slug, options):
    match = jeux.Match(jeux.load(slug, **options), 5)
    for _ in islice(random_moves(match, 5), 16 * (match.game.seats > 1)):
        for seat in onlookers(match):
            assert list(tools_and_orders(picture(screen_of(slug, match, seat)))) == []


@pytest.mark.parametrize("slug", ["pendu", "enneagramme", "conkers", "24-h-du-mans"])
def test_the_mover_keeps_her_tools(slug):
    assert list(tools_and_orders(picture(screen_of(slug, jeux.Match(jeux.load(slug), 5), 0))))


def test_a_spectator_gets_no_tools_while_the_computer_plays_either():
    referee = Referee(Timeline(jeux.Match(jeux.load("invasion-des-fourmis"), 5)), (Computer(1), Device("Ana")))
    referee = referee if referee.level_of(referee.turn) else referee.seated(referee.seating[::-1])
    assert list(tools_and_orders(picture(Screen.joining(Setup("invasion-des-fourmis"), referee, SPECTATOR)))) == []


@pytest.mark.parametrize("slug", SECRETIVE)
def test_what_is_hidden_changes_nothing_for_those_who_wait(slug):
    match, rng, compared = jeux.Match(jeux.load(slug), 1), Random(0), 0
    for _ in islice(random_moves(match, 1), 12):
        for seat in onlookers(match):
            if twin := double(match, seat, rng):
                assert picture(screen_of(slug, twin, seat)) == picture(screen_of(slug, match, seat))
                compared += 1
    assert compared


def on_offer(slug, match, seat):
    return {target.name for target in picture(screen_of(slug, match, seat)).targets if target.name.startswith("mot-")}


@pytest.mark.parametrize("slug", ["pendu", "mot-de-5-lettres"])
def test_the_words_on_offer_show_on_one_device_and_change_hands_with_the_seat(slug):
    game = jeux.load(slug, word_list=WORDS)
    match, return_match = (jeux.Match(replace(game, first_side=side), 5) for side in (0, 1))
    assert set() != on_offer(slug, match, 0) != on_offer(slug, return_match, 0)
    for seat in onlookers(match):
        shown = repr(picture(screen_of(slug, match, seat))).lower()
        assert not [name for name in on_offer(slug, match, 0) if f"'{name.removeprefix('mot-')}'" in shown]


def test_two_pupils_who_hide_a_word_each_choose_from_different_lists():
    slug = "mot-de-5-lettres"
    match = jeux.Match(jeux.load(slug, word_list=WORDS), 5)
    first = on_offer(slug, match, 0)
    match.play(match.suggest(1))
    assert set() != on_offer(slug, match, 1) != first


@pytest.mark.parametrize(("slug", "players"), [("quinze", 2), ("quinze", 3), ("tour-de-france", 4)])
def test_with_open_hands_each_device_keeps_its_own_at_the_bottom(slug, players):
    match = jeux.Match(jeux.load(slug, open_hands=True, players=players), 5)
    for _ in islice(random_moves(match, 5), 4):
        for seat, hand in enumerate(match.state.hands):
            scene = picture(screen_of(slug, match, seat))
            assert all(scene.target(card).box.y > 360 for card in hand)
