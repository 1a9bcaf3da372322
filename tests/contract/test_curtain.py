"""On a shared screen, no sequence of events shows a secret without its owner's curtain.

The model knows nothing of how the table decides. It notes who was last given the screen, and looks at what is sent.
"""

import json

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

import jeux
from jeux.table.play import display
from jeux.table.play.presenter import Table
from jeux.table.quiz.round import own_positions
from jeux.table.screen.picture import overlooked
from tests.playing import SLUGS
from tests.table.driver import Driver

SECRETIVE = [slug for slug in SLUGS if jeux.load(slug).secretive]
CROWDS = {"quinze": {"players": 3, "hand_size": 4}, "tour-de-france": {"players": 3}}
COMMANDS = ("undo", "redo", "hint", "new", "rematch", "continue")


class SharedScreen(RuleBasedStateMachine):
    def __init__(self, slug, options, drawn):
        super().__init__()
        self.slug, self.options, self.drawn = slug, options, drawn
        self.shown_to = {}  # for each hand of each deal, the player who has seen it

    @initialize(deal=st.integers(0, 50), level=st.sampled_from([0, 0, 1]))
    def open(self, deal, level):
        self.query = f"graine={deal}&level={level}"
        self.table = Driver(self.slug, self.query, **self.options)
        self.holder = 0 if level else None  # the player who has the screen

    @property
    def screen(self):
        return self.table.screen

    @property
    def pupils(self):
        return {player for player, level in enumerate(self.screen.referee.levels) if not level}

    def sending(self, event, **details):
        """The screen stays with a pupil for as long as she is the only one, or until her turn ends."""
        pupils, match, seat = self.pupils, self.screen.match, self.screen.turn
        self.table.send(event, **details)
        is_alone = pupils == self.pupils == {self.holder}
        is_same_match = (match.seed, match.game.first_side) == (self.screen.match.seed, self.screen.game.first_side)
        plays_on = is_same_match and seat == self.screen.turn and event not in ("seat", "open", "follow")
        self.holder = self.holder if is_alone or plays_on else None

    def tap(self, name, **details):
        lifts = name == "rideau" and name in self.table.targets
        self.sending("pick", picks=[name], epoch=self.table.board["epoch"], **details)
        if lifts and not details:
            self.holder = self.screen.game.occupant(self.screen.turn)

    @rule(turns=st.integers(1, 12), unfinished=st.booleans())
    def play(self, turns, unfinished):
        for left in reversed(range(turns)):
            if self.screen.awaits_computer:
                self.table.move(self.screen.match.suggest(1, 0.001))
            elif self.screen.awaits_pupil:
                move = self.screen.match.suggest(1, 0.001)
                for name in ("rideau", *move[: -1 if unfinished and not left else None]):
                    self.tap(name)
            self.nothing_shows_but_to_its_owner()

    @rule(ranks=st.tuples(st.integers(0, 99), st.integers(0, 99)), twice=st.booleans())
    def tap_anywhere(self, ranks, twice):
        for rank, details in list(zip(ranks, ({}, {"second": True}), strict=True))[: 1 + twice]:
            if targets := sorted(self.table.targets):
                self.tap(targets[rank % len(targets)], **details)

    @rule(events=st.permutations(COMMANDS), pressed=st.integers(1, len(COMMANDS)), peeking=st.booleans())
    def press(self, events, pressed, peeking):
        for event in events[:pressed]:
            self.sending(event)
            self.nothing_shows_but_to_its_owner()
            if peeking:
                self.tap("rideau")
                self.nothing_shows_but_to_its_owner()

    @rule(played=st.integers(0, 12))
    def go(self, played):
        self.sending("go", played=played)

    @rule(levels=st.lists(st.sampled_from([0, 1]), min_size=4, max_size=4))
    def seat(self, levels):
        self.sending("seat", players=levels[: self.screen.game.seats])

    @rule()
    def change_a_setting(self):
        name = next(name for name, value in reversed(self.screen.game.options.items()) if isinstance(value, bool))
        self.sending("configure", entries={name: "non" if self.screen.game.options[name] else "oui"})

    @rule(resuming=st.booleans())
    def reload(self, resuming):
        was_alone = self.pupils == {self.holder}
        self.table = Driver(self.slug, self.query, self.table.memory, resuming, **self.options)
        is_dealt_afresh = not resuming and not self.table.controls["offered"]
        self.holder = self.holder if was_alone else None
        if is_dealt_afresh:
            is_hers = self.pupils == {0} and (was_alone or not self.table.controls["undo"])
            self.holder, self.shown_to = 0 if is_hers else None, {}

    @rule()
    def follow_another_tab(self):
        self.sending("follow", kept=self.table.memory)

    @rule()
    def save_and_open(self):
        kept = self.table.memory
        self.sending("open", data=json.dumps(json.loads(kept["record"]) | {"table": kept}).encode())

    @invariant()
    def nothing_shows_but_to_its_owner(self):
        screen, game, (seen, view) = self.screen, self.screen.game, self.drawn[-1]
        state, deal = screen.match.state, (screen.match.seed, game.seats)
        if screen.timeline.has_ended:
            self.shown_to = {hand: player for hand, player in self.shown_to.items() if hand[0] != deal}
        if not game.secretive or screen.timeline.is_over:
            return
        seat = None if self.holder is None else (self.holder - game.first_side) % game.seats
        assert view.seat in (None, seat)
        assert seen == game.seen_by(state, view.seat)
        if view.seat is None and game.needs_curtain(state):
            assert (view.picks, view.marks) == ((), frozenset())
            assert self.table.controls["tone"] != "hint", self.table.message
        if view.seat is not None and not screen.timeline.has_ended:
            assert self.shown_to.setdefault((deal, view.seat), self.holder) == self.holder, "a hand has changed owner"
        for asked in own_positions(screen):
            assert asked == game.seen_by(asked, seat if self.pupils == {self.holder} else None)


@pytest.fixture
def drawn(monkeypatch):
    """What each scene was drawn from. The computer moves only when the test says so."""
    calls = []

    def spy(scene):
        return lambda game, s, view: calls.append((s, view)) or scene(game, s, view)

    def unseen(screen):
        """This one only gives the speaker its words."""
        scene = overlooked(screen)
        calls.pop()
        return scene

    for slug in SECRETIVE:
        monkeypatch.setattr(game_class := type(jeux.load(slug)), "scene", spy(game_class.scene))
    monkeypatch.setattr(display, "overlooked", unseen)
    monkeypatch.setattr(Table, "_attend", lambda *_: None)
    return calls


def test_the_games_with_secrets():
    assert SECRETIVE == ["quinze", "mot-de-5-lettres", "pendu", "eleusis", "tour-de-france", "rencontre-spatiale"]


@pytest.mark.slow
@pytest.mark.parametrize("examples", [10, pytest.param(60, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize(("slug", "options"), [*((slug, {}) for slug in SECRETIVE), *CROWDS.items()], ids=str)
def test_no_secret_shows_without_its_owners_curtain(slug, options, examples, drawn):
    limits = settings(
        max_examples=examples,
        stateful_step_count=20,
        deadline=None,
        database=None,
        phases=[Phase.generate],  # shrinking would take minutes
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(16)(lambda: SharedScreen(slug, options, drawn)), settings=limits)


def test_the_steps_that_once_showed_a_hand(drawn):
    for events in (["undo", "redo"], ["rematch", "undo"], ["new", "undo"]):
        table = Driver("quinze", seed=7)
        table.play()
        for event in events:
            table.send(event)
            assert (drawn[-1][1].seat, table.targets) == (None, {"rideau"})
    table = Driver("quinze", "premier=1", level=1)
    table.send("seat", players=[1, 0])
    assert drawn[-1][1].seat is None


def test_the_links_own_deal_does_not_show_a_hand_of_the_match_that_two_were_playing(drawn):
    table = Driver("quinze", "graine=16&level=1")
    table.send("seat", players=[0, 0])
    table.play(2)
    Driver("quinze", "graine=16&level=1", table.memory).send("new")
    assert drawn[-1][1].seat is None


def test_a_rematch_waits_for_the_end_since_it_swaps_the_hands():
    table = Driver("quinze", seed=7)
    record = table.match.save()
    table.send("rematch")
    assert (table.match.save(), table.message[:26]) == (record, "Finis d'abord cette partie")
    table.play(99)
    table.send("rematch")
    assert (table.board["moves"], table.match.seed) == (0, 7)


def test_open_hands_do_not_show_the_deal_of_the_classs_link():
    table = Driver("quinze", "graine=7")
    table.send("configure", entries={"open_hands": "oui"})
    assert table.match.seed == 8


def test_a_half_typed_secret_does_not_come_back_with_its_match(drawn):
    table = Driver("mot-de-5-lettres", seed=1)
    table.play()
    table.tap("rideau l u")
    for event in ("new", "undo"):
        table.send(event)
    assert (table.board["moves"], drawn[-1][1].picks) == (1, ())


def test_a_hidden_word_is_not_taken_back():
    table = Driver("pendu", seed=1)
    table.play()
    table.send("undo")
    assert (table.board["moves"], table.message) == (1, "On ne peut pas annuler plus loin : un secret a été caché.")
