from playwright.sync_api import expect

from tests.browser.test_gestures import fingers


def test_a_finger_pulls_the_marble_without_scrolling_the_page(visit, host):
    pupil = visit(host.address, has_touch=True)
    pupil.open("rouge-et-blanc?players=1&painted=a3,b3,c3,d3,e3,f3&graine=3")
    x, y = pupil.centre("bille")
    unit = 1.25 * pupil.board.bounding_box()["width"] / 680

    def pull(across, down):
        end = x + across * unit, y + down * unit
        fingers(pupil, ("touchStart", [(x, y)]), ("touchMove", [(x, y + 30)]), ("touchMove", [end]), ("touchEnd", []))

    pull(0, 8)
    expect(pupil.message).to_contain_text("Tire la bille vers toi, puis lâche.")
    pull((pupil.stored_match().state.start - 150) / 4, (420 - 150) / 4)
    expect(pupil.message).to_contain_text("tombe en C3")
    assert pupil.page.evaluate("scrollY") == 0
