"""« Créer », and paper, from the pupil's side."""

import re

import pytest
from playwright.sync_api import expect

from jeux.atelier.activities import ACTIVITIES
from jeux.atelier.invention import Invention
from tests.pdfs import texts
from tests.playing import plain

NAME = '<b>Le "fer" à #1 $</b>'


def enter(pupil, slug):
    pupil.page.goto(pupil.address + slug)
    pupil.page.wait_for_selector(".jeux-frame svg")


def touch(pupil, places):
    for place in places.split():
        pupil.page.locator(f'[data-place="{place}"]').tap()


def chosen(pupil, label):
    pupil.press(label)
    expect(pupil.page.get_by_role("button", name=label, exact=True)).to_have_attribute("aria-pressed", "true")


def downloaded(pupil, label):
    with pupil.page.expect_download() as download:
        pupil.press(label)
    return download.value.path().read_bytes()


def advice(pupil):
    return expect(pupil.page.locator(".jeux-bench .jeux-pdf"))


def test_she_draws_fer_a_cheval_plays_it_and_takes_it_to_another_tablet(pupil, visit, host):
    page = pupil.page
    enter(pupil, "inventer-un-jeu")
    page.get_by_label("Le nom de ton jeu").fill(NAME)
    chosen(pupil, "Mon réseau")
    advice(pupil).to_contain_text("Dessine ton réseau")
    touch(pupil, "b1 b5 b1 f1 f1 f5 b1 f5 b5 f1")
    chosen(pupil, "Mettre ou enlever un point")
    touch(pupil, "d3")
    chosen(pupil, "2. Les pions")
    page.get_by_label("Pions à poser").select_option("2")
    chosen(pupil, "3. Les coups")
    chosen(pupil, "D’un seul pas")
    advice(pupil).to_contain_text("On ne peut pas aligner")
    pupil.press("Aller à l’étape 4")
    chosen(pupil, "Bloquer l’adversaire")
    assert not pupil.serious_findings()

    pupil.press("5. Jouer")
    pupil.sees_board()
    for played, place in enumerate(("d3", "b5", "b1"), 1):
        pupil.tap(place)
        pupil.sees_moves(played)
    pupil.reload()
    pupil.sees_moves(3)
    pupil.tap("f5")
    pupil.sees_moves(4)
    pupil.tap("b1", "f1")
    pupil.sees_moves(5)
    pupil.tap("b5", "b1")
    pupil.sees_moves(6)
    assert not pupil.serious_findings()

    chosen(pupil, "1. Le plateau")
    file = downloaded(pupil, "Enregistrer")
    assert sorted(Invention.load(file).recipe.board.network.neighbours["d3"]) == ["b1", "b5", "f1", "f5"]
    friend = visit(host.address)
    enter(friend, "construire-un-jeu")
    picker = friend.page.locator("input[type=file]")
    picker.set_input_files({"name": "jeu.json", "mimeType": "application/json", "buffer": file})
    expect(friend.page.get_by_label("Le nom de ton jeu")).to_have_value(NAME)
    expect(friend.page.locator(".jeux-main")).to_contain_text("place tes 5 points")
    picker.set_input_files({"name": "jeu.json", "mimeType": "application/json", "buffer": file[:150]})
    advice(friend).to_contain_text("incomplet")
    expect(friend.page.get_by_label("Le nom de ton jeu")).to_have_value(NAME)
    friend.press("Annuler")
    expect(friend.page.get_by_label("Le nom de ton jeu")).to_have_value("")


def test_her_game_follows_her_from_its_test_to_its_card_and_onto_paper(pupil):
    page = pupil.page
    enter(pupil, "tester-mon-jeu")
    pupil.press("Modèles")
    pupil.press("Hex 3 × 3")
    advice(pupil).to_contain_text("Voici un jeu")
    pupil.press("Jouer 100 parties")
    expect(page.locator(".jeux-findings")).to_contain_text("Rouge gagne à coup sûr")
    assert not pupil.serious_findings()

    page.get_by_role("link", name="Ma fiche").tap()
    aim = page.get_by_role("textbox", name="But du jeu")
    expect(aim).not_to_have_value("")
    drafted = aim.input_value()
    aim.fill(NAME)
    page.reload()
    expect(aim).to_have_value(NAME)
    assert NAME in texts(downloaded(pupil, "Imprimer ma fiche"))[0]
    assert not pupil.serious_findings()
    pupil.press("Reprendre le texte proposé")
    expect(aim).to_have_value(drafted)
    pupil.press("Annuler")
    expect(aim).to_have_value(NAME)

    page.get_by_role("link", name="Inventer un jeu").tap()
    pupil.press("5. Jouer")
    expect(page.locator(".jeux-own-rule")).to_contain_text(NAME)


def test_she_predicts_compares_and_plays_a_variant(pupil):
    page = pupil.page
    enter(pupil, "trouver-des-variantes")
    page.get_by_label("Le jeu").select_option("hex")
    page.locator(".jeux-version").get_by_label("Taille du plateau").select_option("3")
    expect(page.get_by_role("link", name="Jouer à ma variante")).to_have_attribute(
        "href", re.compile(r"hex.*\?size=3$")
    )
    pupil.press("Comparer")
    advice(pupil).to_contain_text("prévisions")
    chosen(pupil, "Plus souvent")
    chosen(pupil, "Plus courtes")
    pupil.press("Comparer")
    expect(page.locator(".jeux-one-of").last).to_contain_text("Bien vu")
    expect(page.locator(".jeux-chart")).to_have_count(4)
    assert not pupil.serious_findings()
    page.get_by_role("link", name="Jouer à ma variante").tap()
    pupil.sees_board()
    assert pupil.stored_match().game.options["size"] == 3


def test_the_home_page_leads_to_blank_grids(pupil):
    page = pupil.page
    page.goto(pupil.address)
    expect(page.locator(".jeux-activities strong")).to_have_text([activity.title for activity in ACTIVITIES])
    page.get_by_role("link", name="Des grilles pour créer").tap()
    chosen(pupil, "Une piste")
    page.get_by_label("Longueur de la piste").select_option("100")
    expect(page.locator(".jeux-leaf text")).to_have_count(100)
    assert not pupil.serious_findings()
    (sheet,) = texts(downloaded(pupil, "Imprimer ces grilles"))
    assert "100" in sheet


@pytest.mark.hosts("voila", "site")
def test_a_games_page_prints_its_sheets(pupil):
    pupil.open("marelles")
    pupil.page.locator("#jeux-print").tap()
    pupil.page.get_by_label("Le matériel").uncheck()
    pupil.page.get_by_label("Niveau des exercices").select_option("CE2")
    rule, questions, answers = map(plain, texts(downloaded(pupil, "Créer le PDF")))
    assert "But du jeu" in rule
    assert "CE2" in questions
    assert "Corrigé" in answers
