"""A finger slid across the letters of Lettris: C A R above M Z I."""

from playwright.sync_api import expect

from tests.browser.test_gestures import fingers, last_move

GRID = "lettris?letters=carmzi"


def slide(pupil, first, *rest):
    """One report a point, like a quick finger."""
    fingers(pupil, ("touchStart", [first]), *(("touchMove", [point]) for point in rest), ("touchEnd", []))


def slide_across(pupil, *squares):
    slide(pupil, *map(pupil.centre, squares))


def test_a_slide_takes_what_it_crosses_but_not_the_corners_beside_a_diagonal(pupil):
    pupil.open(GRID)
    slide_across(pupil, "a1", "c1")
    pupil.tap("fin")
    assert last_move(pupil, 1) == ("a1", "b1", "c1", "fin")
    slide_across(pupil, "c2", "c1", "b1")
    pupil.tap("fin")
    assert last_move(pupil, 2) == ("c2", "c1", "b1", "fin")
    slide_across(pupil, "a2", "b1", "c2")
    pupil.tap("fin")
    assert last_move(pupil, 3) == ("a2", "b1", "c2", "fin")
    assert pupil.page.evaluate("scrollY") == 0


def test_a_tap_may_slip_and_a_slide_goes_on_from_the_last_letter(pupil):
    pupil.open(GRID)
    x, y = pupil.centre("a2")
    slide(pupil, (x, y), (x + 40, y))
    expect(pupil.target("a2")).to_have_attribute("aria-pressed", "true")
    slide_across(pupil, "a2", "b1", "c1")
    pupil.tap("c2", "fin")
    assert last_move(pupil, 1) == ("a2", "b1", "c1", "c2", "fin")


def test_a_mouse_slides_only_while_its_button_is_down(pupil):
    pupil.open(GRID)
    pupil.drag("a2", *pupil.centre("b1"))
    pupil.page.mouse.move(*pupil.centre("c2"), steps=6)
    pupil.click("fin")
    assert last_move(pupil, 1) == ("a2", "b1", "fin")
