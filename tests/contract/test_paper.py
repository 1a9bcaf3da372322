"""Every game's sheets, as a printer gets them."""

import io
import json
import re
from collections import Counter
from random import Random

import pytest
from pypdf import PdfReader

import jeux
from jeux.atelier.invention import Invention
from jeux.atelier.starters import STARTERS
from jeux.engine.kit import PAGE, POSTER, Form, Plate
from jeux.paper import games, pdf, worksheet, workshop
from jeux.paper.prose import Prose
from tests.playing import ROOT

A4 = {(595, 842), (842, 595)}  # in points


def printed(entry, *parts):
    """The text of each page, once it is known to be A4, in vectors and in Andika."""
    sheets = games.sheets(jeux.load(entry.slug), Prose(ROOT / "notebooks" / entry.notebook), parts)
    for page in PdfReader(io.BytesIO(pdf.typeset(pdf.document(entry.title, sheets)))).pages:
        assert (round(page.mediabox.width), round(page.mediabox.height)) in A4
        assert not page.images
        assert all("Andika" in font["/BaseFont"] for font in page["/Resources"]["/Font"].values())
        text = page.extract_text()
        assert not re.search(r"\|-|\*\*|\]\(", text), "Markdown that paper does not understand"
        yield text


def test_its_kit_fits_the_paper(game):
    kit = game.kit()
    assert kit
    for item in kit:
        if isinstance(item, Form):
            assert item.rows
            assert all(len(row) <= len(item.header) for row in item.rows)
        elif isinstance(item, Plate):
            rooms = [PAGE, (273, 160)] if len(item.scenes) == 1 else [PAGE]
            for scene in item.scenes:
                size = scene.width * item.scale - 0.01, scene.height * item.scale - 0.01
                assert any(size[0] <= width and size[1] <= height for width, height in rooms), item.title
        else:
            assert item.scene.width * item.scale - 0.01 <= POSTER[0]
            assert item.scene.height * item.scale - 0.01 <= POSTER[1]


@pytest.mark.slow
def test_its_material_and_its_teachers_note_print(entry):
    assert len(list(printed(entry, games.MATERIAL, games.TEACHER))) >= 2


@pytest.mark.slow
def test_its_rule_and_its_questions_take_a_page_each(entry):
    rule, questions, answers = printed(entry, games.RULE, games.QUESTIONS)
    assert all(heading in rule for heading in ("Matériel", "But du jeu", "Départ", "Déroulement", "Règles"))
    assert not re.search(r"écran|bouton|clavier|[Tt]ouche\s+«", rule)
    assert "Prénom" in questions
    assert "Corrigé" in answers
    assert "Corrigé" not in questions


def test_a_printed_rule_stops_each_paragraph_where_the_screen_begins(tmp_path):
    source = "Pose un pion. À l’écran, touche. **Vite !**\n\nÀ l'écran, glisse.\n\n- Un\n- À l’écran, deux\n- Trois"
    cell = {"cell_type": "markdown", "metadata": {"tags": ["regle"]}, "source": source}
    (notebook := tmp_path / "jeu.ipynb").write_text(json.dumps({"cells": [cell]}))
    assert Prose(notebook).offline("regle") == [
        {"kind": "paragraph", "runs": [("Pose un pion.", False)]},
        {"kind": "list", "ordered": False, "items": [[("Un", False)], [("Trois", False)]]},
    ]


@pytest.mark.slow
@pytest.mark.parametrize("year", ["CE1", "CM2"])
def test_a_worksheet_is_for_a_pencil_and_follows_its_seed(entry, year):
    game = jeux.load(entry.slug)
    asked = worksheet.questions(game, year, 5)
    assert len(asked) == 4
    assert asked[0].level == year or year not in game.years
    assert [question.text for question in asked] == [question.text for question in worksheet.questions(game, year, 5)]
    assert not [text for text in map(worksheet.wording, asked) if re.search(r"\bTouche\b|écran|bouton", text)]
    assert len({(question.kind, question.answer) for question in asked}) == 4
    assert max(Counter(question.kind for question in asked).values()) <= 2


def test_no_question_hangs_on_a_colour_that_a_photocopy_loses(entry):
    """Red is the grey that is not black, and the sheet says so. Two named dice, or Bleu the player, are only names."""
    for question in jeux.load(entry.slug).questions(Random(0)):
        text = worksheet.wording(question)
        assert not re.search(r"(?<!dé )(?<!\d )\b(bleu|vert|jaune|orange|violet|violette|rose|doré)e?s?\b", text), text


def test_a_worksheet_is_made_up_from_earlier_years_and_never_from_later_ones(monkeypatch):
    game = jeux.load("quinze")
    lone = {kind.level: kind for kind in game.kinds if kind.suits(game)}
    monkeypatch.setattr(type(game), "kinds", tuple(lone.values()))
    assert [question.level for question in worksheet.questions(game, "CM1", 1)] == ["CM1", "CM1", "CE2", "CE2"]
    assert [question.level for question in worksheet.questions(game, "CE1", 1)] == ["CE1", "CE1"]


def test_what_a_pupil_types_is_never_printed_as_a_box():
    invention = Invention("Dragon 🐉 龍", STARTERS["Marelles"], {"Règles": "Gagné 🎉 ❤️ 👍🏽 你好 ★ \U0001faff"})
    data = pdf.typeset(pdf.document(invention.title, workshop.invented(invention)))
    text = PdfReader(io.BytesIO(data)).pages[0].extract_text()
    assert "\0" not in text, "the box is read back as character 0"
    assert all(char in text for char in "🐉🎉★")
