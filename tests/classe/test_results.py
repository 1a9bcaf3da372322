"""« Bilan »: who is credited with what, the exit ticket, the grid and its papers."""

import base64
import csv
import io

import pytest

from jeux.classe.results.ticket import questions
from tests.classe.school import shown
from tests.pdfs import texts
from tests.playing import plain
from tests.table.driver import send

NAMES = "Léa\nTom\n=Zoé\nNoé"
QUINZE = "quinze?annee=ce1&objectif=complements&level=0"
COMPLEMENTS = "Trouver un complément"


def steer(school, event, **details):
    return send(school.results, event, **details)


def enrol(school, names=NAMES, size=""):
    return steer(school, "enrol", size=size, data=names.encode(), is_on=True)


def signed(school, device, *pupils, link=QUINZE):
    page = school.open(device, link)
    send(page.badge, "sign", pupils=pupils)
    return page


def answer(page, *tries):
    """A new question, and each try right or wrong."""
    send(page.quiz, "ask", year="CE1")
    while page.quiz.state.value["question"]["form"] != "number":
        send(page.quiz, "ask", year="CE1")
    right = page.quiz._round.question.answer
    return [
        send(page.quiz, "answer", entry=f"{right + (not is_right)}", number=page.quiz.state.value["number"])
        for is_right in tries
    ]


def column(school, period="year"):
    return [
        row["cells"][0] and row["cells"][0]["words"] if row["cells"] else None
        for row in steer(school, "grid", period=period)["rows"]
    ]


def test_nothing_is_asked_or_kept_until_she_turns_it_on(school):
    page = signed(school, "a", 1)
    answer(page, True)
    assert (shown(page.badge)["roll"], page.tablet.pupils, list(school.folder.iterdir())) == (None, [], [])
    enrol(school, "", size="24")
    assert shown(page.badge)["roll"] == {"size": 24, "here": [], "elsewhere": []}


@pytest.mark.parametrize(
    ("history", "words"),
    [
        ([[True]], "Sans aide"),
        ([[False, True]], "Avec aide"),
        ([[False, False]], "Pas encore"),
        ([[False]], "Pas encore"),
        ([[True], [False, False], [True]], "Sans aide"),
        ([[True], [False, False], [False, True]], "Avec aide"),
        ([[False, False]] * 3 + [[True]] * 2, "Sans aide"),
        ([[True]] * 3 + [[False, False]] * 2, "Pas encore"),
    ],
)
def test_a_cell_sums_up_her_last_three_answers(school, history, words):
    enrol(school)
    page = signed(school, "a", 2)
    for tries in history:
        school.wait(1)
        answer(page, *tries)
    assert (column(school), steer(school, "grid", period="year")["objectives"]) == (
        [None, words, None, None],
        [COMPLEMENTS],
    )


def test_a_pair_is_help_and_never_outweighs_what_she_did_alone(school):
    enrol(school)
    answer(signed(school, "a", 1), False, False)
    page = signed(school, "b", 1, 2)
    for _ in range(3):
        answer(page, True)
    assert (column(school), school.room.lesson.tablets["a"].pupils) == (["Pas encore", "Avec aide", None, None], [])


def test_results_last_from_lesson_to_lesson_but_not_who_is_at_a_tablet(school):
    enrol(school)
    answer(signed(school, "a", 1), True)
    tomorrow = school.restarted(24 * 3600)
    assert shown(tomorrow.open("a").badge)["roll"]["here"] == []
    answer(signed(tomorrow, "a", 2), True)
    assert (column(tomorrow), column(tomorrow, "day")[:2]) == (["Sans aide"] * 2 + [None] * 2, [None, "Sans aide"])


def sit(school, page, pupil, *tries):
    ticket = school.room.lesson.tickets[-1]
    for is_right in tries:
        asked = shown(page.ticket)["asked"]
        right = questions(school.room, ticket, pupil)[asked["rank"] - 1].answer
        send(page.ticket, "answer", pupil=pupil, rank=asked["rank"], entry=f"{right + (not is_right)}")
        if shown(page.ticket)["asked"]["closed"]:
            send(page.ticket, "next")


def test_an_exit_ticket_is_three_questions_for_one_pupil_at_a_time(school):
    enrol(school)
    page = signed(school, "a", 1, 2)
    offer = school.order("ticket_offer", slug="", tablets=None)
    assert (offer["slug"], offer["year"], offer["objective"]) == ("quinze", "CE1", "complements")
    school.order("ticket", slug="quinze", year="CE1", objective="tables-addition", tablets=None)
    ticket = school.room.lesson.tickets[0]
    assert questions(school.room, ticket, 1) != questions(school.room, ticket, 2)
    assert shown(page.ticket) == {"stage": "call", "waiting": [1, 2], "asked": None}
    send(page.ticket, "begin", pupil=1)
    assert shown(page.ticket)["asked"]["solution"] is None
    sit(school, page, 1, True, True, False, False)
    assert (shown(page.ticket)["waiting"], school.view["handed"]) == ([2], (1, 4))

    send(page.ticket, "begin", pupil=2)
    sit(school, page, 2, False, True, False)
    school = school.restarted()  # which gives her no new first try
    page = school.open("a", QUINZE)
    shown(page.ticket)
    send(page.ticket, "begin", pupil=2)
    sit(school, page, 2, True, True)
    assert (shown(page.ticket)["stage"], column(school)) == ("thanks", ["Sans aide", "Avec aide", None, None])
    send(page.ticket, "next")
    assert shown(page.ticket)["stage"] == shown(signed(school, "b", 1).ticket)["stage"] == "none"


def test_a_ticket_for_a_group_leaves_the_others_alone(school):
    enrol(school)
    fox, owl = signed(school, "a", 1), signed(school, "b", 2)
    school.order("ticket", slug="quinze", year="CE1", objective="complements", tablets=[1])
    assert [shown(page.ticket)["stage"] for page in (fox, owl)] == ["none", "call"]
    assert school.view["handed"] == (0, 1)
    assert (
        "pas de question" in school.order("ticket", slug="hex", year="CE1", objective="monnaie", tablets=None)["error"]
    )
    school.order("end_tickets")
    assert shown(owl.ticket)["stage"] == "none"


def test_no_first_name_reaches_a_tablet_or_the_lessons_file(school):
    enrol(school, "Philomène\nBarnabé")
    page = signed(school, "a", 1)
    answer(page, True)
    send(school.tournament, "begin", slug="hex", options={}, players="2", in_pairs=False, boards="")
    bout = page.obey()
    assert "Philomène (1)" in f"{shown(school.tournament)}"
    everything = "".join([*page.wire, *bout.wire, repr(school.room.lesson), f"{school.view}"])
    assert ("Philom" in everything, "Barnab" in everything) == (False, False)


def test_results_follow_a_name_to_its_new_number_and_are_never_dropped_unasked(school):
    enrol(school, "Léa\nTom\nLéa")
    answer(page := signed(school, "a", 2), True)
    answer(signed(school, "b", 3), False, False)
    enrol(school, "Adam\nLéa\nLEA\ntom")
    assert (column(school), page.tablet.pupils) == ([None, None, "Pas encore", "Sans aide"], [])
    assert "il y manque tom" in plain(enrol(school, "Adam\nLéa\nLéa\nTim")["error"])
    steer(school, "rename", pupil=4, name=" Tim ")
    assert (school.cohort.results.names[4], column(school)[3]) == ("Tim", "Sans aide")


def test_names_that_come_later_take_their_numbers_results(school):
    enrol(school, "", size="3")
    answer(signed(school, "a", 3), True)
    assert "le n° 3" in plain(enrol(school, "", size="2")["error"])
    enrol(school)
    assert column(school) == [None, None, "Sans aide", None]


def test_she_erases_one_pupil_or_everything_down_to_the_bytes(school):
    enrol(school, "Philomène\nBarnabé")
    for device, pupil in (("a", 1), ("b", 2)):
        answer(page := signed(school, device, pupil), True)
        page.play()
    steer(school, "erase", pupil=1)
    stored = school.cohort.results.ledger.path.read_bytes()
    assert (b"Philom" in stored, b"Barnab" in stored, column(school)) == (False, True, [None, "Sans aide"])
    assert list(school.room.lesson.keepsakes) == ["2"]
    steer(school, "erase_all")
    assert (list(school.folder.iterdir()), school.room.lesson.keepsakes, shown(page.badge)["roll"]) == ([], {}, None)


def test_the_csv_is_for_french_excel_and_runs_nothing(school):
    enrol(school)
    steer(school, "rename", pupil=3, name="=1+1;é")
    answer(signed(school, "a", 3), True)
    text = steer(school, "csv", period="year")
    assert (text[0], text.count("\r\n")) == ("\ufeff", 5)
    rows = list(csv.reader(io.StringIO(text[1:]), delimiter=";"))
    assert (rows[0], rows[3]) == (["Numéro", "Prénom", COMPLEMENTS], ["3", "'=1+1;é", "Sans aide"])


@pytest.mark.slow
def test_the_grid_and_the_half_pages_print(school):
    enrol(school)
    pair, alone = signed(school, "a", 1, 2), signed(school, "b", 4, link="hex")
    answer(pair, True)
    for page in (pair, alone):
        page.play(2)

    def pages(event, **details):
        return texts(base64.b64decode(steer(school, event, **details)["pdf"]))

    (sheet,) = pages("print", period="year")
    assert "1. Léa Avec aide" in sheet
    first, second = pages("souvenirs", sentence="")
    assert [first.count(words) for words in ("J'ai remarqué que…", "je passe par 70", "Léa", "Tom")] == [2, 2, 1, 1]
    assert ("Hex" in second, "Noé" in second, "je passe" in second) == (True, True, False)
    assert all("#lorem(9) *gras*" in page for page in pages("souvenirs", sentence="#lorem(9) *gras*"))


def test_namesakes_keep_their_order_when_a_pupil_comes_before_them(school):
    enrol(school, "Bob\nLéa\nLéa")
    answer(signed(school, "a", 2), True)
    answer(signed(school, "a", 3), False, False)
    enrol(school, "Ali\nBob\nLéa\nLéa")
    assert column(school) == [None, None, "Sans aide", "Pas encore"]


def test_a_copy_that_she_puts_back_is_not_taken_for_an_empty_class(school):
    enrol(school)
    answer(signed(school, "a", 1), True)
    copy = (path := school.cohort.results.ledger.path).read_bytes()
    steer(school, "erase_all")
    path.write_bytes(copy)
    assert "il y manque Léa" in plain(enrol(school, "", size="4")["error"])
    assert column(school)[0] == "Sans aide"


def test_numbers_do_not_change_under_a_tournament_nor_does_a_ticket_cover_it(school):
    enrol(school)
    page = school.open("a", "hex")
    school.order("ticket", slug="quinze", year="CE1", objective="complements", tablets=None)
    send(school.tournament, "begin", slug="hex", options={}, players="4", in_pairs=False, boards="")
    assert shown(page.obey().ticket)["stage"] == "none"
    assert ("tournoi est en cours" in enrol(school, f"Ali\n{NAMES}")["error"], enrol(school, f"{NAMES}\nAli")) == (
        True,
        None,
    )


def test_one_answer_given_three_times_does_not_pass_a_ticket(school):
    """Eight of the nine points of a Marelles board have three neighbours."""
    enrol(school)
    (year, objectives), *_ = school.order("ticket_offer", slug="marelles", tablets=None)["years"]
    for objective, _ in objectives:
        school.order("ticket", slug="marelles", year=year, objective=objective, tablets=None)
        tickets = [questions(school.room, school.room.lesson.tickets[0], pupil) for pupil in range(1, 21)]
        assert sum(len({question.answer for question in ticket}) == 1 for ticket in tickets) <= 10


def test_a_ticket_is_offered_for_the_year_that_she_last_set_and_says_who_has_yet_to_finish(school):
    enrol(school)
    assert school.order("ticket_offer", slug="quinze", tablets=None)["year"] == ""
    school.send("hex", annee="cm1")
    school.send("tic-tac-toe")
    assert school.order("ticket_offer", slug="quinze", tablets=None)["year"] == "CM1"
    page = signed(school, "a", 2, link="tic-tac-toe")
    school.order("ticket", slug="quinze", year="CE1", objective="tables-addition", tablets=None)
    send(page.ticket, "begin", pupil=2)
    sit(school, page, 2, True, True, True)
    offer = school.order("ticket_offer", slug="quinze", tablets=None)
    assert plain(offer["running"]) == "Billet en cours : Le quinze (CE1). Il reste les n° 1, 3 et 4."
    assert offer["year"] == "CE1"


def test_after_a_tournament_nobody_is_taken_to_be_at_the_same_tablet(school):
    enrol(school)
    tablets = [signed(school, device, pupil).tablet for pupil, device in enumerate("abc", 1)]
    send(school.tournament, "begin", slug="hex", options={}, players="4", in_pairs=False, boards="0")
    assert [tablet.pupils for tablet in tablets] == [[], [], []]
    assert school.order("ticket_offer", slug="", tablets=None)["interrupts"]
