"""What the teacher orders, and what a pupil can do about it."""

import asyncio
from random import Random

import pytest

import jeux
from jeux.table.setup import Setup
from tests.classe.school import HOME
from tests.playing import SLUGS, plain
from tests.table.driver import ask, send, settled


def project(school, link):
    slug, _, query = link.partition("?")
    school.room.project(school.room.task_for(slug, Setup(slug).with_link(query)[0]))


def test_groups_are_sent_to_their_own_games_and_a_sleeper_when_it_wakes(school):
    pages = [school.open(device, "quinze") for device in "ab"]
    school.open("c")
    school.send("hex", options={"size": "5"})
    school.send("hex", [1], options={"size": "9"}, level="3")
    assert [page.summons for page in pages] == ["hex?size=5", "hex?size=9&level=3"]
    assert school.open("c", "tangram").link == "hex?size=5"
    assert school.open("c", "tangram").link == "tangram"
    assert school.view["link"] == f"{HOME}hex?size=5"
    assert [plain(card["task"]) for card in school.view["cards"]] == [
        "",
        "Hex · Taille du plateau : 9 × 9 · ordinateur, niveau 3",
        "",
    ]


def test_a_page_that_is_told_to_leave_takes_no_move(school):
    page = school.open("a", "huit-pions")
    school.send("hex")
    page.tap("a1")
    assert page.board["moves"] == 0


def test_staying_holds_latecomers_too_until_she_lets_go(school):
    school.open("a")
    school.send("hex", stays=True)
    assert [school.open(device, link).link for device in "ab" for link in ("", "quinze")] == ["hex"] * 4
    school.order("hold", stays=False, tablets=None)
    assert [school.open(device, "quinze").link for device in "abc"] == ["quinze"] * 3


def test_staying_without_a_game_keeps_each_on_her_own(school):
    school.open("a", "hex"), school.open("b", "quinze")
    school.order("hold", stays=True, tablets=None)
    assert [school.open(device).link for device in "ab"] == ["hex", "quinze"]
    school.order("hold", stays=False, tablets=None)
    assert [school.open(device).link for device in "ab"] == ["", ""]


def test_a_page_of_the_workshop_can_be_sent(school):
    page = school.open("a")
    school.send("inventer-un-jeu", stays=True)
    assert (page.summons, school.view["task"]) == ("inventer-un-jeu", "Inventer un jeu")


def test_without_hints_no_part_of_the_solution_can_be_asked_for_but_the_challenges_stay(school):
    project(school, "hex?indices=non")
    page = school.open("a", "tangram?given=6")
    assert "Sans les indices" in page.send("configure", entries={"given": "6"})["error"]
    assert (page.match.game.given, page.send("climb", name="sapin-3"), page.match.game.given) == (0, None, 3)


def test_projecting_moves_nobody_and_each_group_keeps_what_it_scanned(school):
    project(school, "hex?size=5")
    first = school.open("a", "hex?size=5")
    project(school, "hex?size=9")
    assert first.summons is None
    assert [school.open(device, "hex").link for device in "ab"] == ["hex?size=5", "hex?size=9"]
    assert school.open("a", "hex?size=9").link == "hex?size=9"


def test_no_order_leads_a_tablet_round_in_circles(school):
    rng, links = Random(18), ["", "tic-tac-toe", "tic-tac-toe?indices=non", "tic-tac-toe?annee=ce1", "etoile"]
    for _ in range(150):
        slug, _, query = (link := rng.choice(links)).partition("?")
        group = rng.choice([None, [0], [1]])
        match rng.randrange(4):
            case 0:
                school.send(slug, group, query=query, stays=rng.random() < 0.3, annee="ce1" * ("annee" in query))
            case 1:
                school.order("hold", stays=rng.random() < 0.3, tablets=group)
            case 2 if slug:
                project(school, link)
        assert school.open(rng.choice("ab"), rng.choice(links)).summons is None


def test_what_she_fixes_holds_whatever_the_link_or_the_event(school):
    school.open("a")
    school.send("hex", options={"size": "5"}, level="0", annee="cm1", indices="non", reglages="non")
    school.open("a", "hex")
    page = school.open("a", "hex?size=9&level=3&annee=6e&indices=oui&chercher=oui&enseignant")
    assert (page.match.game.size, page.controls["hint"], page.controls["study"]) == (5, None, False)
    assert "Taille" in page.send("configure", entries={"size": "9"})["error"]
    assert "fixe le réglage" in page.send("configure", entries={"swap": "oui"})["error"]
    assert "a choisi qui joue" in page.send("seat", players=[3, 0])["error"]
    assert "fixe le réglage" in page.send("open", data=jeux.Match(jeux.load("hex", size=9)).save().encode())["error"]
    send(page.quiz, "ask", year="6e")
    assert (page.quiz.state.value["years"], page.quiz.state.value["question"]["year"]) == (("CM1",), "CM1")
    page.send("hint")
    assert page.controls["tone"] != "hint"
    forged = school.open("a", "hex", page.memory | {"players": [3, 3]})
    assert forged.screen.referee.levels == (0, 0)


def test_her_terms_follow_a_pupil_to_the_other_games(school):
    project(school, "hex?level=0&annee=ce2&indices=non")
    page = school.open("a", "reussites?hints=oui&indices=oui")
    assert (page.controls["hint"], page.match.game.show_jumps, page.quiz.state.value["years"]) == (
        None,
        False,
        ("CE2",),
    )
    assert school.open("a", "tic-tac-toe?chercher=oui&level=3").controls["study"] is False
    school.send("")
    school.open("a")
    assert school.open("a", "tic-tac-toe").controls["study"]


def test_without_hints_a_pupil_cannot_have_the_computer_play_for_her(school):
    page = school.open("a", "tic-tac-toe?indices=non&premier=1")
    assert page.send("seat", players=[3, 3])["error"]
    page.tap("b2")
    assert page.send("seat", players=[0, 3])["error"]


def test_an_aid_that_was_on_goes_off_and_the_match_is_kept(school):
    page = school.open("a", "reussites")
    page.send("configure", entries={"hints": "oui"})
    page.play(2)
    later = school.open("a", "reussites?indices=non", page.memory)
    assert (later.board["moves"], later.match.game.show_jumps) == (2, False)
    assert later.send("configure", entries={"hints": "oui"})["error"]


@pytest.mark.parametrize("slug", SLUGS)
def test_without_hints_no_board_offers_an_aid(school, slug):
    async def targets():
        return school.open("a", f"{slug}?indices=non&level=0").board["targets"]  # it may ask for its table

    labels = [target["label"] for target in asyncio.run(targets())]
    assert {label for label in labels if label.startswith(("Voir l", "Cacher l"))} <= {"Voir les noms des cases"}


@pytest.mark.parametrize("slug", SLUGS)
def test_every_games_form_can_be_sent_as_it_comes(school, slug):
    form = school.order("form", slug=slug, query="")
    options, terms = ({field["name"]: field["value"] for field in form[part]} for part in ("options", "terms"))
    assert school.send(slug, options=options, **terms) is None
    assert school.room.lesson.wall.query in ("", "reglages=non")


def test_the_weeks_words_stay_out_of_every_link(school):
    school.open("a")
    school.send("pendu", query="word_list=écureuil,hérisson&players=1")
    page = school.open("a", "pendu")
    shared = page.send("share", address=HOME + page.link, choices={})["link"]
    assert page.match.game.word_list == ("écureuil", "hérisson")
    assert not [link for link in (page.link, shared, school.view["link"]) if "cureuil" in link or "liste=" not in link]


def test_a_pause_turns_moves_and_answers_down_and_holds_the_computer(school, monkeypatch):
    async def scene():
        page = school.open("a", "tic-tac-toe?level=1&premier=1&annee=ce1")
        page.tap("b2")
        school.order("pause", message="Chut !")
        await asyncio.sleep(0.2)
        assert plain(page.badge.state.value["pause"]) == "Chut !"
        assert (await ask(page.table, "hint"))["error"]
        assert send(page.quiz, "answer", entry="1", number=1)["error"]
        page.send("undo")
        assert page.board["moves"] == 1
        school.order("resume")
        await settled()
        assert page.board["moves"] == 2

    monkeypatch.setattr("jeux.table.play.opponent.PAUSE", 0.01)
    asyncio.run(scene())


def test_a_pause_calls_off_a_race(school):
    page = school.open("a", "bouchon?level=0")
    page.play(not page.screen.is_racing)
    page.send("continue")
    race, moves = page.board["signal"]["id"], page.board["moves"]
    school.order("pause", message="")
    school.order("resume")
    page.send("race", times=[None] * page.match.game.seats, epoch=race)
    assert (page.board["signal"], page.board["moves"], page.controls["paused"]) == (None, moves, True)
