"""What the table relies on, checked on random matches of every game."""

import json
from itertools import islice, pairwise
from random import Random

import pytest

import jeux
from jeux.table.picking import extended
from tests.playing import ROOT, SLUGS, finished, random_moves

RESULTS = json.loads((ROOT / "tests" / "fixtures" / "results.json").read_bytes())  # as their release told them
JUNK = [
    "",
    "zz",
    "?",
    "a0",
    "A 0 fin",
    "nan,nan",
    "1 9e99,0",
    "effacer",
    "<b>",
    "1 " * 50,
    ("",),
    (),
    None,
    7,
    (1, 2),
    "x" * 10_000,
]


def tapped(game, s, move):
    picks = ()
    for pick in move:
        picks = extended(game, s, picks, pick)
    return picks


def test_random_matches_end_with_a_reason(game):
    for match in (finished(game, seed) for seed in range(3)):
        assert match.left == 0 or not game.moves(match.state)
        assert set(match.outcome.winners) <= set(range(game.seats))
        assert match.outcome.reason.endswith((".", "!"))


def test_listed_moves_are_allowed_and_prefix_free(game):
    match, rng = jeux.Match(game, 1), Random(1)
    for _ in random_moves(match, 1):
        s = match.state
        moves = game.moves(s)
        assert s.turn in range(game.seats)
        assert isinstance(hash(s), int)
        assert list(moves) == list(game.moves(s))
        assert not any(later[: len(earlier)] == earlier for earlier, later in pairwise(sorted(moves)))
        for move in rng.sample(list(moves), min(len(moves), 20)):
            assert game.allows(s, move)
            assert tuple(" ".join(move).split()) == move
            assert tapped(game, game.seen_by(s, s.turn), move) == move


def test_junk_is_refused_in_french_and_changes_nothing(game):
    match = jeux.Match(game, 2)
    for move in islice(random_moves(match, 2), 40):
        before = match.state
        for junk in [*JUNK, (*move, "zz"), *([move[:-1]] if len(move) > 1 else [])]:
            with pytest.raises(jeux.JeuxError, match=r"^[A-ZÀ-Ý0-9«].{8,250}[.!?]$") as refusal:
                match.play(junk)
            assert "'" not in str(refusal.value)
        assert match.state == before


def test_save_and_load_agree(game):
    match = jeux.Match(game, 3)
    for move in islice(random_moves(match, 3), 0, None, 5):
        twin = jeux.Match.load(match.save())
        assert (twin.game, twin.state) == (game, match.state)
        twin.play(" ".join(move))
        twin.undo()
        assert twin.save() == match.save()
    assert jeux.Match.load(match.save().encode()).outcome == match.outcome


def test_the_computer_plays_legal_moves(game):
    match = jeux.Match(game, 4)
    for _ in islice(random_moves(match, 4), 30):
        for level in (1, 2, 3):
            assert game.allows(match.state, match.suggest(level, seconds=0.005))


def test_the_stored_match_still_opens(entry):
    """A fixture is never rewritten: it stands for the files that users have saved."""
    data = (ROOT / "tests" / "fixtures" / f"{entry.slug}.json").read_bytes()
    match = jeux.Match.load(data)
    assert {"winners": list(match.outcome.winners), "reason": match.outcome.reason} == RESULTS[entry.slug]
    assert json.loads(match.save())["moves"] == json.loads(data)["moves"]


@pytest.mark.parametrize("slug", SLUGS)
def test_a_game_is_three_classes_deep_at_most_and_has_its_own_parts(slug):
    kind = type(jeux.load(slug))
    assert sum(issubclass(each, jeux.Game) for each in kind.__mro__) <= 3
    for part in ("computer", "scene", "example", "kit", "kinds", "why_not"):
        assert getattr(kind, part) is not getattr(jeux.Game, part), part
