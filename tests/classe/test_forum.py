"""« Mise en commun »."""

import pytest

from jeux.familles.casse_tete.huit_pions.rules import solutions
from tests.classe.school import in_a_loop, shown
from tests.playing import plain
from tests.table.driver import ask, send, settled


def wall(school):
    return shown(school.forum)


def steer(school, event, **details):
    return send(school.forum, event, **details)


def projected(school, link, moves, device="a"):
    page = school.open(device, link)
    page.tap(moves)
    school.order("project", tablets=[page.tablet.number])
    return page, wall(school)["panels"][-1]["number"]


def motions(school):
    return [(each["move"], each["votes"], each["verdict"]) for each in wall(school)["poll"]["motions"]]


def test_a_board_that_a_pupil_offers_waits_for_the_teacher_and_stays_as_it_was(school):
    page = school.open("a", "hex")
    for name in ("a1", "b2"):
        page.tap(name)
        page.send("present")
    page.tap("c3")
    (offered,) = wall(school)["offered"]
    assert (offered["title"], school.view["offered"], wall(school)["stage"]) == ("Renard · Hex", ["Renard"], "")
    steer(school, "put_up", number=offered["number"])
    (panel,) = wall(school)["panels"]
    assert (panel["played"], panel["length"], school.view["offered"], wall(school)["stage"]) == (2, 2, [], "commun")


def test_four_boards_at_most_each_with_its_own_step_and_drawings_through_a_restart(school):
    numbers = [projected(school, "hex", "a1 b2 c3", device)[1] for device in "abcde"]
    assert [panel["number"] for panel in wall(school)["panels"]] == numbers[1:]
    bare = wall(school)["panels"][0]["picture"]
    for end in ([100, 100], [300, 200]):
        steer(school, "draw", number=numbers[1], start=[100, 100], end=end)
    drawn = wall(school)["panels"][0]["picture"]
    assert [drawn.count(shape) - bare.count(shape) for shape in ("<circle", "<polyline")] == [2, 2]
    steer(school, "step", number=numbers[1], moves=-1)
    assert [(panel["played"], panel["drawn"]) for panel in wall(school)["panels"]] == [(2, False), *[(3, False)] * 3]
    steer(school, "step", number=numbers[1], moves=99)
    assert wall(school.restarted())["panels"] == wall(school)["panels"]
    for _ in range(2):
        steer(school, "rub_out", number=numbers[1])
    assert wall(school)["panels"][0]["picture"] == bare


def test_the_wall_shows_no_secret_and_sends_none(school):
    page, number = projected(school, "pendu", "rideau p o m m e fin")
    (panel,) = wall(school)["panels"]
    assert (page.board["moves"], "pomme" in f"{panel}".lower(), panel["sendable"]) == (1, False, False)
    for event, details in (("send", {}), ("vote", {"level": 0})):
        assert "secrets" in steer(school, event, number=number, **details)["error"]


def test_every_tablet_plays_on_from_the_position_that_is_shown(school):
    fox, number = projected(school, "hex?size=5&premier=2", "a1 b2 c3")
    owl = school.open("b", "quinze")
    school.order("pause", message="")
    steer(school, "step", number=number, moves=-1)
    steer(school, "send", number=number)
    pages = [fox.obey(), owl.obey(), school.open("c", school.room.lesson.wall.link)]
    pages[0].tap("d4")
    assert [page.board["moves"] for page in pages] == [3, 2, 2]
    assert (pages[1].match.state, pages[1].status) == (
        fox.match.steps[2].before,
        "À toi, Rouge : relie le bas et le haut.",
    )


@in_a_loop
async def test_votes_then_and_only_then_the_moves_that_win_and_why(school):
    """After a cross in the centre, only the corners hold the draw."""
    fox, number = projected(school, "tic-tac-toe?premier=1", "b2")
    pages = [fox, *(school.open(device, "quinze") for device in "bcd")]
    steer(school, "vote", number=number, level=0)
    pages = [page.obey() for page in pages]
    for page, moves in zip(pages, ["a1 b1", "b1", "a3"], strict=False):
        page.tap(moves)
    poll = wall(school)["poll"]
    await ask(school.forum, "judge", version=poll["version"])
    assert (wall(school)["voters"], wall(school)["poll"], motions(school)) == (3, poll, [])
    assert ([page.board["moves"] for page in pages], pages[0].message) == (
        [1] * 4,
        "Tu as voté pour « pose un rond en b1 ». Tu peux changer d'avis.",
    )
    assert (pages[0].controls["hint"], pages[0].controls["study"]) == (None, False)

    pages[3].tap("b1")  # the last one
    pages[2].tap("b1")
    assert motions(school) == [("b1", 3, ""), ("a3", 1, "")]
    assert ">3</text>" in wall(school)["poll"]["picture"].removeprefix(poll["picture"][:-6])
    await ask(school.forum, "judge", version=poll["version"])
    assert motions(school) == [("b1", 3, "perd"), ("a3", 1, "nul")]
    steer(school, "study", version=poll["version"], move="b1", step=1)
    assert "Ce coup perd : les croix gagnent en 3 coups" in plain(wall(school)["poll"]["message"])
    assert not any("perd" in "".join(page.wire).replace("Qui perd", "") for page in pages[1:])

    steer(school, "end_vote")
    assert [page.obey().link for page in pages] == ["tic-tac-toe?premier=1", *["quinze"] * 3]


@in_a_loop
async def test_the_class_plays_a_whole_match_against_the_computer_with_a_restart(school, monkeypatch):
    monkeypatch.setattr("jeux.classe.forum.presenter.READING", 0)
    steer(school, "challenge", slug="tic-tac-toe", level=3)
    while (poll := wall(school)["poll"])["stage"] != "over":
        school = school.restarted()
        pages = [school.open(device, "hex") for device in "ab"]
        for page in pages:
            page.tap(move := page.match.suggest(3))
        version = wall(school)["poll"]["version"]
        assert motions(school) == [(move[0], 2, "")]
        for _ in range(2):
            steer(school, "play", version=version, move=move[0])
        wall(school)
        await settled()
    assert (plain(poll["status"]), pages[0].board["moves"]) == ("Match nul !", 9)
    steer(school, "end_vote")
    assert [each["title"] for each in wall(school)["offered"]] == ["La classe · Tic-tac-toe"]


def test_a_game_that_she_sends_ends_the_vote(school):
    page = school.open("a", "quinze")
    steer(school, "challenge", slug="hex", level=1)
    page = page.obey()
    school.send("huit-pions")
    assert (wall(school)["poll"], page.obey().link.partition("?")[0]) == (None, "huit-pions")
    assert school.open("b", page.link).link == ""


@pytest.mark.parametrize(("size", "total", "families"), [(4, 2, 1), (5, 10, 2), (6, 4, 1), (8, 92, 12)])
def test_the_solutions_fall_into_the_published_number_of_families(school, size, total, families):
    """OEIS A000170 and A002562."""
    pages = [school.open(device, f"huit-pions?size={size}") for device in "ab"]
    for page, solution in [*((pages[0], each) for each in solutions(size)), (pages[1], solutions(size)[0])]:
        for square in solution:
            page.move((square.name,))
        page.send("new")
    steer(school, "gallery", is_shown=True, is_grouped=False)
    assert [len(group) for group in wall(school)["shelves"][0]["groups"]] == [total]
    steer(school, "gallery", is_shown=True, is_grouped=True)
    groups = wall(school.restarted())["shelves"][0]["groups"]
    assert (len(groups), groups[0][0]["finders"]) == (families, "Renard et Hibou")
    assert all([bool(each["kinship"]) for each in group] == [False, *[True] * (len(group) - 1)] for group in groups)
    assert steer(school, "solution", slug="huit-pions", code=groups[0][0]["code"]).startswith("<svg")


def test_after_a_debate_everybody_can_vote_again(school):
    steer(school, "challenge", slug="hex", level=1)
    pages = [school.open(device, "hex") for device in "ab"]
    for page in pages:
        page.tap("a1")
    steer(school, "count", version=(version := wall(school)["poll"]["version"]), stage="open")
    for page in pages:
        page.tap("d4")
    steer(school, "count", version=version, stage="counted")
    assert motions(school) == [("d4", 2, "")]


@in_a_loop
async def test_a_vote_does_not_tell_how_a_shot_would_end(school):
    fox, number = projected(school, "rouge-et-blanc?premier=1", "")
    school.open("b")
    steer(school, "vote", number=number, level=0)
    fox = fox.obey()
    fox.send("pick", picks=list(fox.match.game.moves(fox.match.state)[0]), epoch=fox.board["epoch"])
    assert fox.message == "Ton vote est noté. Tu peux changer d'avis."


@in_a_loop
async def test_a_match_that_the_class_finishes_by_vote_counts_for_every_tablet(school):
    fox, number = projected(school, "tic-tac-toe?premier=1", "a1 b1 a2 b2")
    owl = school.open("b")
    steer(school, "vote", number=number, level=0)
    pages = [fox.obey(), owl.obey()]
    for page in pages:
        page.tap("a3")
    steer(school, "play", version=wall(school)["poll"]["version"], move="a3")
    assert [page.tablet.finished for page in pages] == [1, 1]
