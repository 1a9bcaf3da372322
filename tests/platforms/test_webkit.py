"""One game of each gesture, and the flagships to their end, in Safari's engine, on every host."""

import pytest
from selenium.webdriver import Keys

import jeux
from jeux.engine.game import View
from jeux.engine.scene import picked_point
from tests.browser.servers import eventually
from tests.platforms.flagships import FLAGSHIPS, SEED
from tests.platforms.webkit import NOTE_ERRORS, WebKitPupil, webkit

pytestmark = [pytest.mark.exhaustive, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]  # Selenium's own


@pytest.fixture(scope="module")
def driver():
    with webkit() as running:
        yield running


@pytest.fixture
def pupil(driver, host):
    pupil = WebKitPupil(driver, host.address)
    yield pupil
    assert pupil.run("return window.problems") == []


def target(pupil, name):
    match = pupil.caught_up(0)
    return match.game.scene(match.state, View(match.state.turn)).target(name)


def halfway(start, end):
    return start, [(a + b) / 2 for a, b in zip(start, end, strict=True)], end


@pytest.mark.parametrize("slug", FLAGSHIPS)
def test_a_flagship_to_its_end(pupil, slug):
    pupil.open(f"{slug}?graine={SEED}")
    stored = pupil.play(match := jeux.Match(jeux.load(slug), SEED))
    assert stored.outcome.winners == match.outcome.winners
    pupil.find(".jeux-banner.jeux-over")


def test_the_home_page(pupil):
    pupil.driver.get(pupil.address)
    pupil.run(NOTE_ERRORS)
    pupil.reads(".jeux-home [role=status]", f"{len(jeux.CATALOGUE)} jeux")


def test_dragging_and_a_reload(pupil):
    pupil.open("marelles")
    for played, point in enumerate(("a2", "b2", "c1", "a1", "c3", "c2"), 1):
        pupil.click(point)
        pupil.caught_up(played)
    pupil.stroke(*halfway(pupil.centre("a2"), pupil.centre("a3")))
    assert pupil.last_move(7) == ("a2", "a3")
    pupil.reload()
    assert pupil.last_move(7) == ("a2", "a3")


def test_carrying_a_piece_and_a_button_that_acts_on_it(pupil):
    pupil.open("tangram")
    place = pupil.on_screen(target(pupil, "figure").plane.place(1, 2.5))
    pupil.stroke(*halfway(pupil.centre("parallelogramme"), place))
    assert pupil.last_move(1) == ("parallelogramme", "1,2.5")
    pupil.click("retourner")
    assert pupil.last_move(2) == ("parallelogramme", "retourner", "1,2.5")


def test_tracing_a_word(pupil):
    pupil.open("lettris?letters=carmzi")
    pupil.stroke(*map(pupil.centre, ("a1", "b1", "c1")))
    pupil.click("fin")
    assert pupil.last_move(1) == ("a1", "b1", "c1", "fin")


def test_a_free_point(pupil):
    pupil.open(f"tour-de-buchettes?graine={SEED}")
    sky = target(pupil, "ciel").plane
    pupil.click("buchette")
    pupil.centre("lacher")
    pupil.stroke(pupil.on_screen(sky.place(12, 200)))
    assert pupil.caught_up(1).state.tower[-1].middle == pytest.approx(12, abs=1)


def test_pull_and_release_and_the_film_of_the_flick(pupil):
    pupil.open(f"foot-caps?graine={SEED}")
    cap = target(pupil, pupil.caught_up(0).suggest()[0])
    (x, y), unit = cap.box.centre, cap.plane.unit
    pupil.stroke(*halfway(pupil.on_screen((x, y)), pupil.on_screen((x - 2 * unit, y + unit))))
    name, vector = pupil.last_move(1)
    assert (name, picked_point(vector)) == (cap.name, pytest.approx((8, 4), abs=0.5))


def test_a_sowing_plays_to_its_end(pupil):
    pupil.open("targui")
    pupil.click("1")
    pupil.find(".jeux-replay > svg")
    pupil.reads(".jeux-message", "prend 4 pions")
    eventually(lambda: not pupil.has(".jeux-replay"))


def test_a_setting_chosen_on_the_board(pupil):
    pupil.open("nains-et-geant")
    match = pupil.caught_up(0)
    chosen = next(each for each in match.game.scene(match.state, View(0)).targets if each.sets)
    pupil.click(chosen.name)
    eventually(lambda: pupil.caught_up(0).state.prey == chosen.name)


def test_a_race(pupil):
    pupil.open(f"bouchon?players=3&window_ms=4000&graine={SEED}")
    pad = pupil.centre("bouton-0")
    pupil.click("lancer")
    pupil.find(".jeux-signal")
    pupil.stroke(pad)
    first, *others = pupil.last_move(2)
    assert (first.isdecimal(), others) == (True, ["-", "-"])


def test_a_real_clock(pupil):
    pupil.open("damier-foot?minutes=5&quick_start=oui")
    pupil.reads(".jeux-clock", "4 min")


def test_a_score_sheet(pupil):
    pupil.open("bouchon")
    pupil.stroke(pupil.find(".jeux-sheet input"))
    pupil.type(" vif" + Keys.TAB)
    pupil.reads(".jeux-sheet", " vif tient le pot")
    pupil.press("6")
    pupil.stroke(pupil.find('.jeux-sheet [aria-label="Bouchons pris"] button'))
    pupil.press("Noter")
    pupil.reads(".jeux-sheet", "lancer 2 sur 5")
