"""Take the screenshots in docs/images again. Usage: python -m tests.docs.pictures"""

import base64
import tempfile
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.pupil import Pupil
from tests.browser.servers import classroom, dashboards
from tests.playing import ROOT

IMAGES = ROOT / "docs" / "images"
LESSONS = {"quinze": ("quinze", 7), "fourmis": ("invasion-des-fourmis", 9), "huit-pions": ("huit-pions", 4)}
GALLERY = {
    "chasse-au-lievre": 9,
    "tangram": 4,
    "tour-de-france": 24,
    "24-h-du-mans": 14,
    "assiette-au-beurre": 30,
    "damier-foot": 8,
}
KEEP = "record => localStorage.setItem(lastKey, JSON.stringify({...JSON.parse(localStorage.getItem(lastKey)), record}))"


def midway(pupil, slug, moves):
    pupil.open(f"{slug}?graine=7&level=0")
    match = pupil.stored_match()
    for _ in range(moves):
        match.play(match.suggest(2))
    pupil.page.evaluate(KEEP, match.save())
    pupil.reload()
    if pupil.target("rideau").count():
        pupil.click("rideau")
    pupil.skip_film()
    pupil.page.wait_for_timeout(800)


def take_all(pupil):
    page = pupil.page

    def take(name):
        page.wait_for_timeout(500)
        page.screenshot(path=IMAGES / f"{name}.png")

    page.goto(pupil.address)
    take("accueil")
    for name, (slug, moves) in LESSONS.items():
        midway(pupil, slug, moves)
        take(name)
    page.goto(pupil.address + "rituel?annee=ce2,cm1&graine=4#2")
    page.wait_for_selector("[data-question]")
    take("rituel")
    pupil.open("marelles?enseignant")
    pupil.choose("Créer le lien de la classe")
    take("lien")
    page.goto(pupil.address + "inventer-un-jeu")
    for label in ("Modèles", "La traversée", "3. Les coups"):
        pupil.press(label)
    take("atelier")

    boards = []
    for slug, moves in GALLERY.items():
        midway(pupil, slug, moves)
        boards.append(base64.b64encode(pupil.board.screenshot()).decode())
    pictures = "".join(f'<img width="100%" src="data:image/png;base64,{board}">' for board in boards)
    page.goto("about:blank")
    page.set_viewport_size({"width": 1280, "height": 800})
    style = "display: grid; grid: auto-flow / 1fr 1fr 1fr; gap: 12px; padding: 12px; background: #fbf4e4"
    page.set_content(f'<div style="{style}">{pictures}</div>')
    page.locator("div").screenshot(path=IMAGES / "galerie.png")


def take_live_view(browser, address):
    teacher = Pupil(browser.new_context(viewport={"width": 1100, "height": 740}, device_scale_factor=0.75), address)
    teacher.page.goto(urljoin(address, "/classe/suivi"))
    for rank in range(12):
        pupil = Pupil(browser.new_context(), address)
        slug, moves = [*LESSONS.values(), ("hex", 10)][rank // 3]
        midway(pupil, slug, moves - rank % 3)
        if rank == 7:
            pupil.press("J’ai besoin d’aide")
    teacher.page.wait_for_timeout(2000)
    teacher.page.add_style_tag(content="#jeux-warnings { display: none }")  # that loopback is out of the tablets' reach
    teacher.page.screenshot(path=IMAGES / "suivi.png")
    for card in teacher.page.locator("[data-tablet]").all()[6:8]:
        card.get_by_role("checkbox").check()
    teacher.press("Projeter leurs plateaux")
    slate = teacher.page.locator(".jeux-panels .jeux-slate")
    slate.first.drag_to(slate.first, source_position={"x": 90, "y": 90}, target_position={"x": 270, "y": 270})
    slate.last.click(position={"x": 225, "y": 180})
    teacher.page.wait_for_timeout(800)
    teacher.page.screenshot(path=IMAGES / "commun.png", clip={"x": 0, "y": 0, "width": 1100, "height": 640})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, dashboards(Path(folder)) as server, sync_playwright() as playwright:
        screen = {"viewport": {"width": 1024, "height": 768}, "device_scale_factor": 0.75, "locale": "fr-FR"}
        browser = chromium.launch(playwright)
        take_all(Pupil(browser.new_context(**screen), server.address))
        with classroom(Path(folder)) as lesson:
            take_live_view(browser, lesson.address)
