"""The pairings against their promises, and a tournament on two tablets and one board."""

from collections import Counter
from random import Random

import pytest

from jeux.classe.tournament import swiss
from jeux.classe.tournament.director import LINGERING
from jeux.classe.tournament.rounds import Tournament
from tests.classe.school import shown
from tests.playing import plain
from tests.table.driver import send


def can_pair(players, met):
    """By trying every way."""
    if len(players) < 2:
        return True
    one, *others = players
    ways = (set(others) - {other} for other in others if frozenset((one, other)) not in met)
    return any(can_pair(sorted(rest), met) for rest in ways) or (len(players) % 2 and can_pair(others, met))


def run(size, rounds, seed, absences=0.0):
    tournament, rng = Tournament("hex", "", size, False, 0), Random(seed)
    for _ in range(rounds):
        players = [player for player in tournament.present if rng.random() >= absences]
        met = {frozenset(bout.players) for bout in tournament.bouts}
        tournament.rounds.append(latest := swiss.paired(tournament, players, rng))
        assert (
            sorted([*(player for bout in latest.bouts for player in bout.players), *filter(None, [latest.bye])])
            == players
        )
        for bout in latest.bouts:
            bout.result = rng.choice(["first", "draw", "second"])
        yield tournament, players, met


@pytest.mark.parametrize("size", range(2, 11))
@pytest.mark.parametrize("absences", [0, 0.15])
def test_nobody_meets_twice_while_another_pairing_is_possible(size, absences):
    for seed in range(4):
        for tournament, players, met in run(size, size + 1, seed, absences):
            repeats = any(frozenset(bout.players) in met for bout in tournament.rounds[-1].bouts)
            assert not (repeats and can_pair(players, met))


@pytest.mark.parametrize("size", [9, 24, 39, 40])
def test_byes_go_round_and_starts_alternate(size):
    for tournament, players, met in run(size, 6, seed=size):
        starts = Counter(bout.first for bout in tournament.bouts)
        starts.subtract(bout.second for bout in tournament.bouts)
        byes = [each.bye for each in tournament.rounds if each.bye]
        assert len(byes) == len(set(byes)) == len(tournament.rounds) * (size % 2)
        assert max(abs(starts[player]) for player in players) <= 2
        assert met.isdisjoint(frozenset(bout.players) for bout in tournament.rounds[-1].bouts)
    assert sum(abs(starts[player]) <= 1 for player in players) >= 0.6 * size


def test_winners_meet_winners():
    tournament = Tournament("hex", "", 16, False, 0)
    tournament.rounds.append(swiss.paired(tournament, tournament.present, Random(0)))
    for rank, bout in enumerate(tournament.bouts):
        bout.result = ("first", "second")[rank % 2]
    second, points = swiss.paired(tournament, tournament.present, Random(0)), tournament.points
    assert all(points[bout.first] == points[bout.second] for bout in second.bouts)
    assert {bout.first for bout in second.bouts} == {bout.second for bout in tournament.bouts}


def steer(school, event, **details):
    return send(school.tournament, event, **details)


def progress(school):
    return shown(school.tournament)["progress"]


def pairings(school):
    return progress(school)["rounds"][-1]["pairings"]


def places(school):
    return [plain(pairing["place"]) for pairing in pairings(school)]


def points(school):
    return {each["player"]: each["points"] for each in progress(school)["standings"]}


def begun(school, players, boards=1):
    pages = [school.open(device, "quinze") for device in "ab"]
    steer(school, "begin", slug="hex", options={"size": "4"}, players=f"{players}", in_pairs=False, boards=f"{boards}")
    return [page.obey() for page in pages]


def win(page):
    page.tap("a1 b1 a2 b2 a3 b3 a4")


def test_more_players_than_tablets_with_results_from_both(school):
    fox, owl = begun(school, 9)
    assert (places(school), shown(school.tournament)["stage"]) == (
        ["Renard", "Hibou", "Plateau 1", "En attente"],
        "tournoi",
    )
    first, second = pairings(school)[0]["players"]
    assert fox.message == f"Tournoi : le n° {first} joue Rouge et le n° {second} joue Noir."
    assert fox.controls["hint"] is None
    win(fox)
    assert (points(school)[first], points(school)[second], fox.status) == (2, 0, f"Le n° {first} (Rouge) gagne !")
    assert all("error" in fox.send(event) for event in ("undo", "new"))
    assert fox.summons is None
    school.wait(LINGERING, awake="ab")
    school.cohort.tend()
    assert places(school) == ["Terminé", "Hibou", "Plateau 1", "Renard"]
    assert fox.obey().board["moves"] == 0
    assert "3 résultats" in plain(steer(school, "next", after=1)["error"])

    for pairing in pairings(school)[1:]:
        steer(school, "enter", rank=0, players=pairing["players"], result="draw")
    win(owl)  # too late: she has spoken
    for _ in range(2):
        steer(school, "next", after=1)
    steer(school, "enter", rank=0, players=[first, second], result="second")
    assert (len(progress(school)["rounds"]), points(school)[second] >= 2, sum(points(school).values())) == (2, True, 12)
    steer(school, "end")
    assert (progress(school), owl.obey().link, school.room.lesson.sittings) == (None, "quinze", [])


def test_a_restart_and_a_night_keep_the_rounds_and_the_matches(school):
    fox, owl = begun(school, 4)
    fox.tap("a1 b1")
    win(owl)
    again = school.restarted(5)
    assert (progress(again), again.open("a", "quinze").board["moves"]) == (progress(school), 2)
    tomorrow = school.restarted(20 * 3600)
    panda = tomorrow.open("c", "quinze")
    assert (panda.link, points(tomorrow)) == ("quinze", points(school))
    steer(tomorrow, "run", is_running=True)
    assert (panda.obey().board["moves"], places(tomorrow)) == (2, ["Panda", "Terminé"])


def test_a_match_moves_to_another_tablet_or_to_paper(school):
    fox, owl = begun(school, 2)
    fox.tap("a1")
    (pairing,) = pairings(school)
    steer(school, "move", players=pairing["players"], tablet=1)
    assert (fox.obey().link, (owl := owl.obey()).board["moves"], owl.screen.pupils) == ("quinze", 1, [0, 1])
    steer(school, "move", players=pairing["players"], tablet=None)
    assert (places(school), owl.obey().link) == (["Plateau 1"], "quinze")


def test_a_result_that_she_withdraws_is_played_again(school):
    fox, _ = begun(school, 2)
    win(fox)
    steer(school, "enter", rank=0, players=pairings(school)[0]["players"], result="")
    assert (fox.obey().board["moves"], sum(points(school).values())) == (0, 0)


def test_latecomers_and_absences_within_a_round(school):
    begun(school, 5)
    bye = next(player for player, won in points(school).items() if won)
    steer(school, "add")
    assert (set(pairings(school)[-1]["players"]), points(school)[bye]) == ({bye, 6}, 0)
    (gone, left), (other_gone, other_left) = (pairing["players"] for pairing in pairings(school)[:2])
    steer(school, "mark", player=gone, is_absent=True)
    assert (plain(progress(school)["rounds"][0]["bye"]), points(school)[gone]) == (f"N° {left}", 0)
    steer(school, "mark", player=other_gone, is_absent=True)
    assert [set(pairing["players"]) for pairing in pairings(school)] == [{bye, 6}, {left, other_left}]
    for pairing in pairings(school):
        steer(school, "enter", rank=0, players=pairing["players"], result="first")
    steer(school, "mark", player=gone, is_absent=False)
    steer(school, "mark", player=other_gone, is_absent=False)
    steer(school, "next", after=1)
    assert len(pairings(school)) == 3


@pytest.mark.parametrize(
    ("details", "words"), [({"players": "41"}, "de 2 à 40"), ({"slug": "tangram"}, "deux joueurs")]
)
def test_what_cannot_be_a_tournament(school, details, words):
    usual = {"slug": "hex", "options": {}, "players": "8", "in_pairs": True, "boards": ""}
    assert (words in plain(steer(school, "begin", **usual | details)["error"]), progress(school)) == (True, None)


def test_a_result_can_be_withdrawn_after_a_restart(school):
    win(begun(school, 2)[0])
    school = school.restarted()
    steer(school, "enter", rank=0, players=pairings(school)[0]["players"], result="")
    assert school.open("a", "quinze").board["moves"] == 0


def test_whoever_loses_her_opponent_gets_the_bye_even_in_the_last_match(school):
    win(begun(school, 4)[0])
    gone, left = pairings(school)[1]["players"]
    steer(school, "mark", player=gone, is_absent=True)
    assert (points(school)[gone], points(school)[left]) == (0, 2)


def test_a_vote_and_a_round_each_take_the_tablets_from_the_other(school):
    win(fox := begun(school, 2)[0])
    send(school.forum, "challenge", slug="hex", level=1)
    assert (progress(school)["running"], (fox := fox.obey()).controls["together"]["kind"]) == (False, "vote")
    steer(school, "next", after=1)
    assert (shown(school.forum)["poll"], fox.obey().controls["together"]["kind"]) == (None, "bout")
