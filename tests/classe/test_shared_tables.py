"""One match on several tablets: seats, turns, consent, absences and races."""

import pytest

import jeux
from jeux.classe.tables.hall import MOST_TABLES
from tests.classe.school import in_a_loop, shown
from tests.playing import SLUGS, plain, random_moves
from tests.table.driver import send, settled

FOR_SEVERAL = [entry.slug for entry in jeux.CATALOGUE if entry.players[1] > 1]
WHOLE = 10_000  # moves
BOARD = "hex?size=5&table=un"


def table(school, link=BOARD, devices="ab"):
    return [school.open(device, link) for device in devices]


def played(*pages):
    return [page.board["moves"] for page in pages]


def request(page):
    return plain(page.controls["together"]["request"])


def take_turns(pages, slug, most):
    referee = pages[0].match
    twin = jeux.Match.load(referee.save())
    for made, move in enumerate(random_moves(twin, 1), 1):
        if made > most:
            break
        mover = next(page for page in pages if twin.state.turn in page.screen.pupils)
        if mover.screen.is_racing:
            for page in pages:
                page.send(
                    "race", times=[None if time == "-" else int(time) for time in move], epoch=page.board["epoch"]
                )
        else:
            mover.move(move)
        assert played(*pages) == [made] * len(pages), slug
        assert not any("rideau" in page.targets or page.controls["tone"] == "fault" for page in pages)
    return twin


@pytest.mark.parametrize("most", [6, pytest.param(WHOLE, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("slug", FOR_SEVERAL)
@in_a_loop
async def test_every_game_for_several_is_played_across_two_tablets(school, slug, most):
    players = "&players=2" * ("players" in jeux.load(slug).options)
    pages = table(school, f"{slug}?table=un&graine=3{players}")
    assert [page.screen.pupils for page in pages] == [[0], [1]]
    twin = take_turns(pages, slug, most)
    assert pages[1].match.state == twin.state
    assert most < WHOLE or all(page.controls["over"] for page in pages)


def test_they_sit_in_order_of_arrival_and_the_others_watch(school):
    fox = school.open("a", BOARD)
    fox.tap("a1")
    assert fox.status == "Il manque un joueur pour Noir."
    owl, panda = table(school, "hex?table=UN.", "bc")
    assert (owl.match.game.size, owl.status) == (5, "À toi, Noir : relie la gauche et la droite.")
    assert (fox.status, panda.status) == ("Hibou (Noir) joue. Attends ton tour.", "Hibou (Noir) joue.")
    for page in (fox, panda):
        page.tap("b2")
    assert (played(fox, owl, panda), fox.message) == ([1, 1, 1], "Ce n'est pas encore ton tour.")
    assert "seuls ses joueurs" in panda.send("new")["error"]
    assert played(school.open("d", "hex?table=deux")) == [0]


def test_a_second_tab_is_the_same_seat(school):
    first, second, owl = table(school, devices="aab")
    second.tap("a1")
    assert (first.screen.pupils, owl.screen.pupils, played(first, second, owl)) == ([0], [1], [1, 1, 1])


def test_an_arrival_leaves_a_half_typed_word_alone(school):
    fox = school.open("a", "pendu?table=un")
    fox.tap("p o u")
    epoch = fox.board["epoch"]
    school.open("b", "pendu?table=un")
    assert (fox.screen.picks, fox.board["epoch"]) == (("p", "o", "u"), epoch)


def test_undo_waits_for_the_other_and_a_move_withdraws_the_request(school):
    fox, owl = table(school)
    fox.tap("a1")
    fox.send("undo")
    assert (played(fox, owl), request(owl), request(fox)) == ([1, 1], "Renard veut annuler son dernier coup.", "")
    fox.send("consent", agrees=True)
    owl.send("consent", agrees=False)
    assert (played(fox, owl), fox.message, request(owl)) == ([1, 1], "Hibou n'est pas d'accord.", "")
    fox.send("undo")
    owl.tap("b2")
    owl.send("consent", agrees=True)
    assert played(fox, owl) == [2, 2]
    fox.send("undo")
    for _ in range(2):
        owl.send("consent", agrees=True)
    assert (played(fox, owl), fox.screen.awaits_pupil, fox.controls["redo"]) == ([0, 0], True, False)


def test_a_new_game_needs_everybody_and_the_other_then_starts(school):
    pages = fox, owl, panda = table(school, "rouge-et-blanc?players=3&table=un", "abc")
    fox.move(fox.match.suggest(1))
    fox.send("new")
    owl.send("new")  # which is to agree
    assert (played(*pages), bool(request(panda))) == ([1, 1, 1], True)
    panda.send("consent", agrees=True)
    assert (played(*pages), [page.screen.awaits_pupil for page in pages]) == ([0, 0, 0], [False, True, False])


def test_other_settings_are_named_in_the_request(school):
    fox, owl = table(school, "hex?table=un")
    fox.send("configure", entries={"size": "6"})
    assert (request(owl), owl.match.game.size) == ("Renard veut recommencer avec « Taille du plateau : 6 × 6 ».", 7)
    owl.send("consent", agrees=True)
    assert fox.match.game.size == owl.match.game.size == 6


def test_a_reload_and_a_restart_keep_the_match_the_seats_and_the_pencil_marks(school):
    link = "tic-tac-toe?table=un"

    async def scene():
        fox, owl = table(school, link)
        fox.tap("a1")
        note = next(target["name"] for target in owl.board["targets"] if target["role"] == "note")
        owl.tap([note])
        owl.leave()
        assert plain(shown(fox.table)["status"]) == "Hibou (les ronds) n'est pas là. Sa place l'attend."
        assert school.open("c", link).screen.pupils == []
        panda, owl, fox = table(school.restarted(60), link, "cba")
        assert [page.screen.pupils for page in (fox, owl, panda)] == [[0], [1], []]
        assert (owl.screen.visible_marks, fox.screen.visible_marks) == ({note}, set())
        owl.tap("b2")
        assert played(fox, owl) == [2, 2]
        assert played(school.restarted(20 * 3600).open("a", link)) == [0]

    in_a_loop(scene)()


@in_a_loop
async def test_the_teacher_lends_an_abandoned_seat_to_the_computer_and_gives_it_back(school):
    fox, owl = table(school)
    fox.tap("a1")
    school.wait(10, awake="a")
    (seating,) = school.view["seatings"]
    assert [plain(sitter["note"]) for sitter in seating["sitters"]] == ["", "n'est pas là"]
    school.order("lend", slug="hex", name="un", player=1, to_computer=True)
    await settled()
    assert (played(fox, owl), owl.screen.pupils) == ([2, 2], [])
    fox.send("undo")  # nobody is left to ask
    assert played(fox) == [0]
    school.order("lend", slug="hex", name="un", player=1, to_computer=False)
    assert owl.screen.pupils == [1]


@in_a_loop
async def test_the_computer_plays_its_seats_once_for_everybody(school):
    pages = fox, owl = table(school, "tour-de-france?players=3&table=un&graine=1")
    assert [player["level"] for player in fox.controls["players"]] == [0, 0, fox.match.game.computer.usual_level]
    while not fox.controls["over"]:
        for page in (page for page in pages if page.screen.awaits_pupil):
            page.move(page.match.suggest(1))
        await settled()
    assert (fox.match.steps, [card["progress"][-14:] for card in school.view["cards"]]) == (
        owl.match.steps,
        ["1 partie finie"] * 2,
    )


@in_a_loop
async def test_pupils_give_the_places_that_nobody_has_to_the_computer(school):
    fox = school.open("a", BOARD)
    fox.tap("a1")
    fox.send("fill", level=1)
    await settled()
    assert played(fox) == [2]


@pytest.mark.parametrize(("late", "purses"), [("a", (21, 19)), ("b", (21, 19))])
def test_a_race_goes_by_each_tablets_own_time_whichever_reports_last(school, late, purses):
    pages = dict(zip("ab", table(school, "bouchon?signal=even&table=un&graine=4"), strict=True))
    pages["a"].tap("lancer")
    assert pages["a"].match.game.is_signal(pages["a"].match.state.dice)
    assert [page.board["signal"]["pads"] for page in pages.values()] == [["bouton-0", None], [None, "bouton-1"]]
    assert {page.status for page in pages.values()} == {"Au signal, touche vite ton bouton !"}
    claims = {"a": [400, 1400], "b": [200, 410]}  # each also makes up a time for the other
    for device in sorted(pages, key=late.__eq__):
        assert played(*pages.values()) == [1, 1]
        pages[device].send("race", times=claims[device], epoch=pages[device].board["epoch"])
    assert (pages["b"].match.steps[-1].move, pages["b"].match.state.purses) == (("400", "410"), purses)


def test_an_invitation_brings_the_other_tablet_to_her_settings(school):
    fox, owl, panda = school.open("a", "hex"), school.open("b"), school.open("c", "quinze")
    fox.send("configure", entries={"size": "6"})
    assert [guest["name"] for guest in fox.send("guests")] == ["Hibou", "Panda"]
    fox = school.open("a", link := fox.send("invite", name="Hibou"))
    invitation = shown(owl.badge)["invitation"]
    assert (plain(invitation["words"]), invitation["link"]) == ("Renard t'invite à jouer : Hex.", link)
    assert shown(panda.badge)["invitation"] is None
    send(owl.badge, "decline")
    assert (shown(owl.badge)["invitation"], "Hibou ne peut pas" in fox.message) == (None, True)
    assert "plus libre" in fox.send("invite", name="Hibou")["error"]
    fox.send("invite", name="Panda")
    panda = school.open("c", shown(panda.badge)["invitation"]["link"])
    assert (panda.screen.pupils, panda.match.game.size, shown(panda.badge)["invitation"]) == ([1], 6, None)
    assert school.open("d", "hex").send("guests") == [{"name": "Hibou", "picture": "animaux/hibou.svg"}]


def test_a_tablet_that_is_watching_sits_down_when_it_is_invited(school):
    fox, owl = school.open("a", "hex"), school.open("b")
    fox = school.open("a", link := fox.send("invite", name="Hibou"))
    panda = school.open("c", link)
    assert panda.screen.pupils == []
    send(owl.badge, "decline")
    fox.send("invite", name="Panda")
    assert panda.screen.pupils == [1]


def test_an_invitation_lapses_when_its_sender_leaves(school):
    fox, owl = school.open("a", "hex"), school.open("b")
    school.open("a", fox.send("invite", name="Hibou")).leave()
    assert shown(owl.badge)["invitation"] is None


@in_a_loop
async def test_a_table_does_not_get_round_the_teachers_orders(school):
    fox, owl = school.open("a"), school.open("b")
    school.send("hex", options={"size": "5"}, indices="non", stays=True)
    fox, owl = fox.obey(), owl.obey()
    fox, owl = table(school, "hex?size=9&table=un")
    assert (owl.screen.pupils, owl.match.game.size, owl.controls["hint"]) == ([1], 5, None)
    assert school.open("a", "quinze?table=un").link.startswith("hex?")
    school.send("hex", level="1")
    fox = fox.obey()
    assert "choisi qui joue" in fox.send("guests")["error"]
    assert school.open("a", "hex?table=deux").controls["together"] is None


@in_a_loop
async def test_the_teacher_pairs_the_class_and_the_computer_joins_the_odd_one(school):
    pages = [school.open(device) for device in "abcde"]
    school.send("quinze", level="tablette", graine="oui", annee="ce1")
    pages = [page.obey() for page in pages]
    tables = sorted(sorted(sitter["who"] for sitter in each["sitters"]) for each in school.view["seatings"])
    assert sorted(who for each in tables for who in each) == [
        "Dauphin",
        "Hibou",
        "Lion",
        "Ordinateur",
        "Panda",
        "Renard",
    ]
    assert len({page.match.seed for page in pages}) == 1
    assert not any("graine" in link for link in (school.view["link"], *(page.link for page in pages)))
    assert all(page.summons is None and page.quiz.state.value["years"] == ("CE1",) for page in pages)
    assert school.open("a", "quinze").link == pages[0].link
    assert school.open("a", BOARD).controls["together"]


def test_idle_tables_make_room_before_one_that_is_under_way(school):
    fox, owl = table(school)
    fox.tap("a1")
    for page in (fox, owl):
        page.leave()
    for number in range(MOST_TABLES + 5):
        school.open("c", f"huit-pions?size=4&table={number}").leave()
    assert (len(school.room.lesson.sittings), played(school.open("b", BOARD))) == (MOST_TABLES, [1])


def test_the_games_for_several_are_most_of_the_catalogue():
    assert set(SLUGS) - set(FOR_SEVERAL) == {
        "solitaire",
        "tangram",
        "etoile",
        "passage-du-gue",
        "reussites",
        "huit-pions",
    }


@in_a_loop
async def test_a_setting_chosen_on_the_board_reaches_both_and_nobody_changes_sides(school):
    fox, owl = pages = table(school, "nains-et-geant?table=un")
    mover = next(page for page in pages if page.screen.awaits_pupil)
    target = next(target for target in mover.table.picture(mover.screen).targets if target.sets)
    mover.tap([target.name])
    assert f"{fox.match.game.giant_start}" == f"{owl.match.game.giant_start}" == target.sets[1]
    assert [page.screen.pupils for page in pages] == [[0], [1]]


def test_a_new_lesson_frees_the_tables_of_sleeping_tablets_alone(school):
    for page in (table(school)[0], table(school, "hex?table=deux", "cd")[0]):
        page.tap("a1")
    school.wait(60, awake="cd")
    school.order("begin_again")
    assert played(school.open("e", BOARD), school.open("e", "hex?table=deux")) == [0, 1]


def test_one_who_has_wandered_off_is_called_back_and_may_give_up_her_place(school):
    fox, owl = table(school)
    fox.tap("a1")
    assert shown(owl.badge)["invitation"] is None
    owl.leave()
    owl = school.open("b")
    call = shown(owl.badge)["invitation"]
    assert (plain(call["words"]), call["link"]) == ("On t'attend pour finir ta partie : Hex.", "hex?table=un")
    send(owl.badge, "decline")
    assert (fox.status, school.open("c", BOARD).screen.pupils) == ("Il manque un joueur pour Noir.", [1])


def test_two_tabs_at_a_table_finish_one_match(school):
    fox, owl, _ = table(school, "tic-tac-toe?table=un", "abb")
    for page, place in zip([fox, owl] * 3, ["a1", "b1", "a2", "b2", "a3"], strict=False):
        page.tap(place)
    assert (fox.tablet.finished, owl.tablet.finished) == (1, 1)
