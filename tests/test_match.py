import pytest

import jeux
from tests.playing import finished, random_moves


def test_a_seed_fixes_the_deal_and_no_seed_varies_it():
    game = jeux.load("quinze")
    assert jeux.Match(game, seed=7).state == jeux.Match(game, seed=7).state != jeux.Match(game, seed=8).state
    assert len({jeux.Match(game).state for _ in range(5)}) > 1


def test_undo_cannot_draw_another_card():
    match = jeux.Match(jeux.load("quinze", hand_size=4, players=4), seed=1)
    assert ("pioche",) in random_moves(match, 1)
    before = match.state
    match.play("pioche")
    drawn = match.state
    match.undo()
    assert match.state == before
    match.play("pioche")
    assert match.state == drawn


def test_the_deal_cannot_be_undone():
    match = jeux.Match(jeux.load("quinze"), seed=1)
    with pytest.raises(jeux.JeuxError, match="aucun coup"):
        match.undo()


def test_a_finished_match_takes_no_move_until_one_is_undone():
    match = finished(jeux.load("quinze"), 1)
    for attempt in (lambda: match.play("pioche"), match.suggest):
        with pytest.raises(jeux.JeuxError, match="finie"):
            attempt()
    match.undo()
    assert match.outcome is None


@pytest.mark.parametrize("arguments", [{"level": 0}, {"level": "3"}, {"seconds": 0}, {"seconds": float("nan")}])
def test_suggest_checks_its_arguments(arguments):
    with pytest.raises(jeux.JeuxError):
        jeux.Match(jeux.load("quinze")).suggest(**arguments)


@pytest.mark.slow
def test_a_match_stops_at_the_length_that_a_record_can_hold():
    match = jeux.Match(jeux.load("huit-pions"))
    for _ in range(20_000):
        match.play("a1")
    with pytest.raises(jeux.JeuxError, match="20\u202f000"):
        match.play("a1")
    assert jeux.Match.load(match.save()).state == match.state
