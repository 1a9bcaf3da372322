"""What the teacher sees."""

import pytest

import jeux
from jeux.classe import stored
from jeux.classe.animals import ANIMALS, picture_of
from jeux.classe.wall import overview
from jeux.engine.game import View
from jeux.engine.svg import svg
from tests.classe.school import School, shown
from tests.playing import ROOT, SLUGS, plain
from tests.table.driver import send
from widgets.web import assets


def test_each_tablet_has_its_own_animal_and_each_animal_its_picture(tmp_path):
    school = School(tmp_path, places=100)
    names = [school.open(f"tablet {n}").badge.state.value["name"] for n in range(100)]
    assert len(set(names)) == 100
    assert school.open("tablet 7").badge.state.value["name"] == names[7]
    assert all((assets.WEB / "classe" / picture_of(n)).is_file() for n in range(len(ANIMALS)))


def test_an_animal_goes_to_a_newcomer_only_once_its_tablet_is_gone(tmp_path):
    school = School(tmp_path, places=100)
    for n in range(len(ANIMALS)):
        school.open(f"old {n}")
        school.wait(1)
    school.order("begin_again")
    assert [school.open(device).badge.state.value["name"] for device in ("old 0", "new")] == list(ANIMALS[:2])


def test_a_card_follows_the_tab_in_use(school):
    first, _ = school.open("a", "huit-pions"), school.open("a", "tic-tac-toe")
    assert [(card["game"], card["progress"]) for card in school.view["cards"]] == [("Tic-tac-toe", "0 coup")]
    send(first.badge, "touch")
    glimpse = school.view["cards"][0]["glimpse"]
    first.tap("a1 b3")
    (card,) = school.view["cards"]
    assert (card["game"], card["progress"], card["glimpse"] > glimpse) == ("Huit pions", "2 coups", True)


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if jeux.load(slug).secretive])
def test_a_miniature_is_the_same_whether_or_not_a_pupil_is_looking_at_her_secrets(school, slug):
    page = school.open("a", f"{slug}?level=0&graine=3")
    for _ in range(3):
        hidden = school.order("miniature", number=0)
        page.tap(["rideau", *page.match.suggest(1)[:-1]])
        assert school.order("miniature", number=0) == hidden
        page.send("unpick")
        page.play()


def test_a_miniature_shows_no_hand(school):
    page = school.open("a", "quinze?graine=3")
    page.tap("rideau")
    game, s = page.match.game, page.match.state
    shown = school.order("miniature", number=0)
    assert shown == svg(game.scene(game.seen_by(s, None), View(None, seed=3, left=page.match.left)))


def test_who_needs_her(school):
    pages = [school.open(device, "huit-pions") for device in "abcde"]
    send(pages[0].badge, "ask", asking=True)
    pages[1].tap("a1 a2 a3 a4")
    pages[4].tap("a1 a2 a3 b3 a4")  # she found a move in between
    school.wait(200, awake="abce")
    for page in (pages[0], pages[1], pages[4]):
        send(page.badge, "touch")
    assert school.needs == [["help"], ["refusals"], ["silence"], ["lost"], []]
    assert plain(school.view["cards"][0]["needs"][0][1]) == "Demande de l'aide depuis 3 min"
    for number in range(4):
        school.order("helped", number=number)
    assert (school.needs, pages[0].badge.state.value["asking"]) == ([[]] * 4, False)
    school.wait(0, awake="d")
    assert school.needs == [[]] * 5


def test_a_pause_is_no_silence_and_stops_the_timer(school):
    school.open("a", "huit-pions")
    school.order("time", minutes="10")
    school.wait(60, awake="a")
    school.order("pause", message="  ")
    school.wait(900)
    assert (school.needs, school.view["timer"]) == ([[]], 540)
    school.order("resume")
    school.wait(40, awake="a")
    assert (school.needs, school.view["timer"]) == ([[]], 500)
    school.wait(600)
    assert school.view["timer"] == 0
    assert "de 1 à 120" in school.order("time", minutes="0")["error"]


def test_missed_questions_are_grouped_with_the_wrong_answers(school):
    for device, entry in (("a", "99"), ("b", "99"), ("c", "98")):
        page = school.open(device, "quinze?annee=ce1&graine=3")
        page.play(2)
        page.quiz._examiner._last_asked.clear()
        send(page.quiz, "ask", year="CE1")
        send(page.quiz, "answer", entry=entry, number=page.quiz.state.value["number"])
    (kind,) = school.view["missed"]
    (question,) = kind["questions"]
    assert plain(kind["title"]) == "Le quinze · CE1 · 3 erreurs, 3 tablettes"
    assert dict(question["entries"]) == {"99": "Renard, Hibou", "98": "Panda"}
    assert school.order("picture", name=question["picture"]) == svg(page.quiz._round.question.picture)
    assert page.quiz._round.question.accepts(question["solution"])
    assert plain(school.view["cards"][0]["answers"]) == "0 réponse juste, 1 fausse"


def test_four_wrong_answers_in_a_row_are_flagged(school):
    quiz = school.open("a", "quinze?annee=ce1").quiz
    for _ in range(4):
        assert school.needs == [[]]
        quiz._examiner._last_asked.clear()
        send(quiz, "ask", year="CE1")
        send(quiz, "answer", entry="99", number=quiz.state.value["number"])
    assert school.needs == [["errors"]]


def test_the_wall_names_nobody(school):
    send(school.open("a", "huit-pions").badge, "ask", asking=True)
    assert "Renard" not in str(overview(school.room))


def test_a_lesson_comes_back_whole_after_a_restart_but_not_the_next_day(school):
    page = school.open("a", "quinze?annee=ce1")
    send(page.quiz, "answer", entry="99", number=1)
    send(page.badge, "ask", asking=True)
    school.send("pendu", query="word_list=chat,lapin", stays=True)
    school.order("time", minutes="5")
    school.order("pause", message="Chut !")
    school.room.lesson.keys.pair(school.order("invite")["link"].rpartition("/")[2], school.now)
    before = school.view
    before["cards"][0] |= {"glimpse": None, "progress": ""}  # its page brings these back
    assert school.restarted(5).view == before

    tomorrow = school.restarted(20 * 3600)
    view = tomorrow.view
    assert (view["cards"], view["missed"], view["pause"], view["timer"], view["stays"]) == ([], [], None, None, False)
    assert (view["link"], view["phones"]) == (before["link"], before["phones"])
    assert tomorrow.open("b").badge.state.value["name"] == "Hibou"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 9999,
        '{"format": 2, "lesson": {}}',
        '{"format": 1, "lesson": {"tablets": {"a": {"number": "0"}}}}',
    ],
    ids=range(5),
)
def test_a_damaged_lesson_is_known_for_one(text):
    assert stored.read(text.encode()) is None


def test_a_fault_ends_its_own_page_alone(school, monkeypatch, caplog):
    visits, pages = school.visits, [school.open(device, "huit-pions") for device in "ab"]
    monkeypatch.setattr(pages[0].table, "hold", lambda: 1 / 0)
    school.order("pause", message="")
    assert [bool(visits.find(page.visit.line.id, page.visit.device)) for page in pages] == [False, True]
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


def test_a_page_that_dropped_off_waits_until_the_next_lesson(school):
    visit = school.open("a", "huit-pions").visit
    visit.line.socket = None
    school.visits.refresh()
    assert school.visits.find(visit.line.id, "a")
    school.order("begin_again")
    assert not school.visits.find(visit.line.id, "a")


def test_a_pairing_code_lapses(school):
    keys = school.room.lesson.keys
    for end in (lambda: school.wait(301), lambda: school.order("uninvite"), lambda: school.order("invite")):
        code = school.order("invite")["link"].rpartition("/")[2]
        assert keys.invites(code, school.now)
        end()
        assert keys.pair(code, school.now) is None


def test_a_lesson_of_format_1_opens_whole(tmp_path):
    lesson = stored.read((ROOT / "tests/fixtures/classe/seance-format-1.json").read_bytes())
    school = School(tmp_path, lesson, now=lesson.last_sign)
    forum, rounds = shown(school.forum), shown(school.tournament)["progress"]["rounds"]
    assert (forum["voters"], forum["solutions"], [each["result"] for each in rounds[0]["pairings"]]) == (
        1,
        1,
        ["first", ""],
    )
    school.room.recall()
    assert [panel["drawn"] for panel in shown(school.forum)["panels"]] == [True, False]
    page = school.open("b", "hex?table=un")
    assert (page.board["moves"], page.screen.pupils, school.view["handed"], list(lesson.keepsakes)) == (
        2,
        [1],
        (0, 0),
        ["1", "2"],
    )
