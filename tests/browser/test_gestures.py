"""The kinds of play beyond a tap: races, flicks, shadows, typing, clocks and score sheets."""

import json
import re

from playwright.sync_api import expect

import jeux
from jeux.engine.game import View
from tests.browser.servers import eventually

# The page's own witness: when the die appeared, and when each finger came down.
WITNESS = """() => {
  window.touches = [];
  addEventListener('pointerdown', (event) => window.shownAt && touches.push(event.timeStamp - shownAt), true);
  const look = () => (window.shownAt ??= document.querySelector('.jeux-signal') ? performance.now() : undefined);
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
}"""
SLOW_LINE = """
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 300); };
  const listener = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(handle) { listener.set.call(this, (event) => setTimeout(handle, 300, event)); },
  });"""


def fingers(pupil, *steps):
    """Real touches, several at once: each step is an event type and its points."""
    session = pupil.page.context.new_cdp_session(pupil.page)
    for kind, points in steps:
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def last_move(pupil, played):
    pupil.sees_moves(played)
    return pupil.caught_up(played).steps[-1].move


def test_a_race_times_several_fingers_and_ignores_a_slow_line(visit, host):
    pupil = visit(host.address, has_touch=True)
    pupil.page.add_init_script(SLOW_LINE)
    pupil.open("bouchon?players=3&window_ms=4000&graine=7")
    pads = [pupil.centre(f"bouton-{seat}") for seat in (0, 1)]
    pupil.page.evaluate(WITNESS)
    pupil.tap("lancer")
    pupil.page.wait_for_selector(".jeux-signal")
    fingers(pupil, ("touchStart", pads), ("touchEnd", []))
    first, second, third = last_move(pupil, 2)
    assert (first, third) == (second, "-")
    assert abs(int(first) - pupil.page.evaluate("touches[0]")) < 150  # half the delay of one way


def test_each_player_has_a_key_and_jumping_the_gun_is_a_false_start(pupil):
    pupil.open("bouchon?graine=7")
    pupil.page.keyboard.press("Enter")
    pupil.page.wait_for_selector(".jeux-shaking")
    pupil.page.keyboard.press("p")
    assert sorted(pick[:1] + str(len(pick) > 1) for pick in last_move(pupil, 2)) == ["-False", "-True"]


def test_a_pawn_slides_under_a_finger(visit, host):
    pupil = visit(host.address, has_touch=True)
    pupil.open("marelles")
    for played, point in enumerate(("a2", "b2", "c1", "a1", "c3", "c2"), 1):
        pupil.tap(point)
        pupil.sees_moves(played)
    start, end = pupil.centre("a2"), pupil.centre("a3")
    fingers(
        pupil,
        ("touchStart", [start]),
        ("touchMove", [(start[0], start[1] - 50)]),
        ("touchMove", [end]),
        ("touchEnd", []),
    )
    assert last_move(pupil, 7) == ("a2", "a3")


def test_a_shadow_follows_the_finger_from_the_tray(pupil):
    pupil.open("hexominos")
    pupil.target("G").hover()
    pupil.page.mouse.down()
    places = []
    for square in ("c3", "e5"):
        pupil.page.mouse.move(*pupil.centre(square), steps=4)
        places.append(pupil.page.locator(".jeux-shadow > g").bounding_box())
    assert places[1]["x"] > places[0]["x"] + 50
    pupil.page.mouse.up()
    pupil.click("poser")
    assert last_move(pupil, 1) == ("G", "e5", "poser")


def test_a_word_from_a_real_keyboard(pupil):
    pupil.open("mot-de-5-lettres?players=1")
    pupil.page.keyboard.type("radix")
    for key in ("Backspace", "o", "Enter"):
        pupil.page.keyboard.press(key)
    assert last_move(pupil, 1) == (*"radio", "fin")


def striker():
    match = jeux.Match(jeux.load("foot-caps"), 7)
    return match.game.scene(match.state, View(0)).target(match.suggest()[0])


def test_a_pull_is_reversed_and_multiplied_and_a_short_one_cancels(pupil):
    pupil.open("foot-caps?graine=7")
    cap = striker()
    (x, y), unit = cap.box.centre, cap.plane.unit
    pupil.pull((x, y), (x - 0.4 * unit, y))
    pupil.pull((x, y), (x - 2 * unit, y + unit))
    name, vector = last_move(pupil, 1)
    assert name == cap.name
    assert abs(complex(*map(float, vector.split(","))) - (8 + 4j)) < 0.4


def test_a_flick_by_keyboard(pupil):
    pupil.open("foot-caps?graine=7")
    pupil.target(striker().name).focus()
    for key in ("Enter", "ArrowLeft", "ArrowUp"):
        pupil.page.keyboard.press(key)
    expect(pupil.page.locator(".jeux-arrow")).to_be_visible()
    pupil.page.keyboard.press("Enter")
    assert last_move(pupil, 1)[1] == "10.95,0.96"  # 11 caps at 5°


def test_a_point_answers_a_question(pupil):
    pupil.open("foot-caps?annee=CM2")
    for words in ("Pas encore", "Regardons ensemble"):
        pupil.page.locator("[data-answer]").click(position={"x": 3, "y": 3})
        pupil.press("Valider")
        expect(pupil.page.locator(".jeux-feedback")).to_contain_text(words)
    expect(pupil.page.locator(".jeux-picture .jeux-arrow")).to_be_visible()


def test_the_clock_runs_and_stands_still_during_a_question(pupil):
    pupil.page.clock.install()
    pupil.open("damier-foot?minutes=5&quick_start=oui")
    clock = pupil.page.locator(".jeux-clock")
    expect(clock).to_contain_text("4 min")  # it has started
    pupil.page.clock.run_for(61_000)
    expect(clock).to_contain_text("3 min")
    pupil.press("CM1")
    expect(pupil.page.locator(".jeux-question")).to_be_focused()
    pupil.page.clock.run_for(120_000)
    expect(clock).to_contain_text("3 min")
    assert eventually(lambda: json.loads(pupil.stored_match().save()).get("elapsed", 0) >= 60)


def test_a_score_sheet_survives_a_reload_and_downloads(pupil):
    page, sheet = pupil.page, pupil.page.locator(".jeux-sheet")
    pupil.open("bouchon")
    sheet.get_by_label("Joueur 1").fill("<b>Été</b>")
    sheet.get_by_role("button", name="6", exact=True).focus()
    expect(sheet).to_contain_text("<b>Été</b> tient le pot")
    sheet.get_by_role("button", name="6", exact=True).click()
    sheet.get_by_role("group", name="Bouchons pris").get_by_role("button").click()
    pupil.press("Noter")
    expect(sheet).to_contain_text("lancer 2 sur 5")
    pupil.press("Nouvelle feuille")
    expect(sheet).to_contain_text("lancer 1 sur 5")
    pupil.press("Annuler la dernière note")
    expect(sheet).to_contain_text("lancer 2 sur 5")
    pupil.reload()
    expect(sheet.get_by_role("row", name=re.compile("Été"))).to_contain_text("21")
    with page.expect_download() as download:
        pupil.press("Télécharger (CSV)")
    assert (
        download.value.path()
        .read_bytes()
        .startswith("Les jetons\r\nJoueur;Jetons\r\n<b>Été</b>;21".encode("utf-8-sig"))
    )
