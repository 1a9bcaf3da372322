"""A class that plays together, in real pages."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.network import Network
from tests.browser.servers import classroom, free_port

SEED = "987654321012"
STORAGE = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie])"
# A pupil who reacts this long after her own screen shows the signal.
REACT = """([pad, after]) => new MutationObserver((_, watcher) => {
  if (!document.querySelector('.jeux-signal')) return;
  watcher.disconnect();
  window.signalAt = Date.now();
  setTimeout(() => document.dispatchEvent(new KeyboardEvent('keydown', { key: pad })), after);
}).observe(document.body, { childList: true, subtree: true })"""


@pytest.fixture
def lesson(tmp_path):
    with classroom(tmp_path) as server:
        yield server


def teacher_at(visit, lesson, path):
    teacher = visit(lesson.address, viewport={"width": 1366, "height": 768})
    teacher.page.goto(urljoin(lesson.address, path))
    return teacher


def arrives(pupil, pattern):
    pupil.page.wait_for_url(re.compile(pattern))
    pupil.sees_board()


def hand_of(pupil):
    return [target.get_attribute("data-pick") for target in pupil.board.locator("[data-pick*='-']").all()]


def test_an_invitation_a_consent_and_a_restart(visit, tmp_path):
    with classroom(tmp_path, port=(port := free_port())) as server:
        fox, owl = visit(server.address), visit(server.address, viewport={"width": 375, "height": 667})
        fox.open("hex")
        owl.page.goto(server.address)
        expect(owl.page.locator("#jeux-tablet")).to_contain_text("Hibou")
        fox.choose("Inviter une tablette")
        fox.press("Hibou")
        arrives(fox, "table=")
        owl.page.get_by_role("link", name="Jouer", exact=True).click()
        arrives(owl, "table=")
        fox.click("a1")
        owl.sees_moves(1)
        fox.press("Annuler")
        for part in (owl.status, owl.board, owl.page.get_by_role("button", name="D’accord")):
            expect(part).to_be_in_viewport(ratio=1)
        assert owl.serious_findings() == []
        owl.press("D’accord")
        fox.sees_moves(0)
        fox.click("b2")
        owl.sees_moves(1)
    with owl.page.expect_navigation(), fox.page.expect_navigation():
        server = classroom(tmp_path, port=port)
    with server:
        owl.sees_board()
        owl.click("c3")
        fox.sees_moves(2)


def test_neither_the_line_nor_the_storage_holds_the_other_hand_or_the_seed(visit, school):
    fox, owl, frames = visit(school.address), visit(school.address), []
    owl.page.on("websocket", lambda line: line.on("framereceived", lambda frame: frames.append(frame)))
    fox.open(f"quinze?table=secrets&graine={SEED}")
    owl.open("quinze?table=secrets")
    first, *kept = hand_of(fox)
    fox.click(first)
    owl.sees_moves(1)
    owl.reload()
    everything = "".join(frames) + owl.page.evaluate(STORAGE) + owl.page.content()
    assert (len(kept), owl.target("rideau").count(), hand_of(owl)[0] in everything) == (7, 0, True)
    assert [secret for secret in (SEED, *kept) if re.search(rf"\b{secret}", everything)] == []
    assert "jeux:partie" not in fox.page.evaluate(STORAGE)


@pytest.mark.parametrize("quicker", ["far", pytest.param("near", marks=pytest.mark.exhaustive)])
def test_le_bouchon_goes_to_the_quicker_hand_with_300_ms_on_one_line(visit, school, quicker):
    """The far one has the pot, and the two are 250 ms apart: less than her line's delay."""
    with Network(school.address) as network:
        far, near = visit(network.address), visit(school.address)
        for pupil in (far, near):
            pupil.open(f"bouchon?signal=even&graine=4&table={quicker}")
        network.lag = 0.3
        for pupil, key in ((far, "a"), (near, "p")):
            pupil.page.evaluate(REACT, [key, 300 if (pupil is far) == (quicker == "far") else 550])
        far.click("lancer")
        near.sees_moves(2)
        expect(near.message).to_contain_text("Rouge attrape Noir" if quicker == "far" else "attrape personne")


def test_a_discussion_and_a_vote_on_the_wall(visit, lesson):
    fox, owl, wall = visit(lesson.address), visit(lesson.address), teacher_at(visit, lesson, "/classe")
    fox.open("tic-tac-toe?premier=1")
    owl.open("huit-pions")
    fox.click("b2")
    fox.choose("Montrer à la classe")
    teacher = teacher_at(visit, lesson, "/classe/commun")
    teacher.press("Renard · Tic-tac-toe")
    slate = wall.page.locator(".jeux-panels .jeux-slate")
    slate.drag_to(slate, source_position={"x": 100, "y": 100}, target_position={"x": 300, "y": 200})
    expect(teacher.page.locator(".jeux-slate polyline[stroke='#C2007A']")).to_have_count(1)
    assert wall.serious_findings() == []
    wall.press("Aux tablettes")
    wall.press("La classe vote pour le prochain coup")
    for pupil, vote in ((fox, "a1"), (owl, "b1")):
        arrives(pupil, "table=classe-vote")
        pupil.click(vote)
    wall.press("Quels coups gagnent\u202f?")
    expect(wall.page.locator(".jeux-verdict")).to_have_text(["nul", "perd"])
    assert wall.serious_findings() == []
    wall.press("Arrêter le vote")
    arrives(fox, "premier=1")
    fox.sees_moves(1)
    wall.press("QR code")
    expect(wall.page.locator(".jeux-code")).to_be_visible()


def test_an_exit_ticket_then_a_tournament(visit, lesson):
    pupil, teacher = (
        visit(lesson.address, viewport={"width": 375, "height": 667}),
        teacher_at(visit, lesson, "/classe/bilan"),
    )
    teacher.page.get_by_label("Prénoms, si vous voulez").fill("1. <i>Léa</i>\n2. Tom")
    teacher.press("Activer le bilan")
    pupil.open("quinze?annee=ce1&objectif=tables-addition")
    assert pupil.serious_findings() == []
    teacher.press("Billet de sortie")
    expect(teacher.page.get_by_role("combobox", name="Objectif")).to_have_value("tables-addition")
    teacher.press("Donner le billet")
    expect(pupil.page.locator(".jeux-ticket")).to_be_attached()  # under the numbers
    pupil.page.locator(".jeux-numbers").get_by_role("button", name="2").click()
    pupil.press("C’est bon")
    pupil.press("N°\u00a02")
    ticket = pupil.page.locator(".jeux-ticket")
    for label in ("Question suivante", "Question suivante", "J’ai fini"):
        for feedback in ("Pas encore", "Regardons"):
            ticket.locator("input").fill("9999")
            ticket.get_by_role("button", name="Valider").click()
            expect(ticket).to_contain_text(feedback)
        ticket.get_by_role("button", name=label).click()
        expect(ticket).not_to_contain_text("Regardons")
    pupil.press("Retour au jeu")
    expect(pupil.page.locator(".jeux-toolbar:visible")).to_be_in_viewport(ratio=1)
    expect(teacher.page.get_by_role("row", name="Tom")).to_contain_text("Pas encore")
    assert teacher.serious_findings() == []
    with teacher.page.expect_download() as download:
        teacher.press("Télécharger (CSV)")
    assert download.value.path().read_bytes().startswith("\ufeffNuméro;Prénom;".encode())

    teacher.page.get_by_role("link", name="Tournoi").click()
    teacher.page.get_by_label("Jeu", exact=False).first.select_option("tic-tac-toe")
    teacher.page.get_by_role("button", name="Lancer la première ronde").dblclick()
    arrives(pupil, "table=classe-tournoi")
    pupil.click("a1", "b1", "a2", "b2", "a3")
    expect(teacher.page.locator(".jeux-standings li").first).to_contain_text("2\u00a0points")
    assert ("Tom" in pupil.page.content(), teacher.serious_findings()) == (False, [])
