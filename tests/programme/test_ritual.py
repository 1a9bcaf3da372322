import base64

import pytest

from jeux.engine.question import YEARS
from jeux.programme.ritual import objectives_in, ritual
from jeux.table.teaching.plans import Plans
from jeux.table.teaching.ritual import Ritual
from tests.pdfs import texts
from tests.playing import plain
from tests.table.driver import local_host, send

TODAY = 20270104


def shown(query, today=TODAY, host=None):
    return send(Ritual(host or local_host()), "show", query=query, today=today)


def words(page):
    return [[slide["text"] for slide in row] for row in page["slides"]]


@pytest.mark.parametrize("year", YEARS)
def test_a_day_has_five_questions_of_its_year_from_five_games_and_a_debate(year):
    for seed in range(3):
        _, questions, debate = ritual(year, seed)
        assert len({item.title for item in questions}) == 5
        assert {item.question.level for item in (*questions, debate)} == {year}
        assert debate.rule


@pytest.mark.parametrize("year", YEARS)
def test_each_objective_on_the_menu_leads_the_day_that_asks_for_it(year):
    for objective in objectives_in([year]):
        asked = [item.question for item in ritual(year, 1, [objective.id]).questions]
        assert asked[0].objective == objective.id
        assert len({(question.text, question.answer) for question in asked}) == 5


def test_the_date_fixes_it_unless_the_link_has_a_seed():
    assert shown("annee=ce2") == shown(f"annee=ce2&graine={TODAY}", today=TODAY + 1)
    assert words(shown("annee=ce2")) != words(shown("annee=ce2", today=TODAY + 1))


def test_two_years_side_by_side_are_each_as_they_would_be_alone():
    both, alone = words(shown("annee=CM1,ce2")), [words(shown(f"annee={year}")) for year in ("ce2", "cm1")]
    assert both == [left + right for left, right in zip(*alone, strict=True)]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("annee=cp", "cp"),
        ("annee=ce1,ce2,cm1", "deux classes"),
        ("objectif=aire", "aires"),
        ("minuteur=-1", "Minuteur"),
    ],
)
def test_a_wrong_link_is_named_and_ignored(query, cause):
    page = shown(query)
    assert cause in page["problem"]
    assert words(page) == words(shown(""))


def test_a_pupils_tablet_gets_neither_the_answers_nor_the_sheet():
    (host := local_host()).is_for_pupil = True
    assert list(shown("enseignant", host=host)) == ["error"]
    assert list(send(Ritual(host), "print", query="", today=TODAY)) == ["error"]


def pages(reply):
    return texts(base64.b64decode(reply["pdf"]))


@pytest.mark.slow
def test_the_printed_ritual_is_the_projected_one_with_its_answers_apart():
    sheet, *answers = pages(send(Ritual(local_host()), "print", query="annee=cm1", today=TODAY))
    assert "À débattre" in sheet
    assert "Corrigé" in answers[0]
    for (slide,) in shown("annee=cm1")["slides"][:5]:
        assert plain(slide["text"])[:20] in sheet


@pytest.mark.slow
def test_a_double_plan_is_one_page_with_its_links():
    (page,) = pages(send(Plans(local_host()), "print", name="ce2-cm1", pattern="https://exemple.fr/SLUG/"))
    assert (page.count("À retenir"), page.count("exemple.fr")) == (12, 12)
