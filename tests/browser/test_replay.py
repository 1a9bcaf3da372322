"""The flip-book of a move, on Targui's sowing."""

from playwright.sync_api import expect

# Every count that the second pit shows in turn, then None once the flip-book has gone.
WITNESS = """() => {
  window.counts = [];
  new MutationObserver(() => {
    const count = document.querySelector('.jeux-replay > svg')?.children[4].textContent ?? null;
    if (count !== counts.at(-1) && (count !== null || counts.length)) counts.push(count);
  }).observe(document.querySelector('.jeux-overlay'), { subtree: true, childList: true });
}"""


def book(pupil):
    return pupil.page.locator(".jeux-replay")


def test_it_plays_to_its_end_while_the_words_wait(pupil):
    pupil.open("targui?columns=2")
    pupil.page.evaluate(WITNESS)
    pupil.click("2")
    expect(book(pupil)).to_be_visible()
    assert "Noir" in pupil.status.inner_text()
    expect(pupil.status).to_contain_text("Rouge")
    expect(book(pupil)).to_have_count(0)
    counts = pupil.page.evaluate("counts")
    assert (counts[:2], counts[-1]) == (["2", ""], None)


def test_its_button_a_tap_or_a_key_skips_it_and_plays_no_move(visit, host):
    pupil = visit(host.address, has_touch=True)
    pupil.open("targui")
    skips = (
        lambda: pupil.press("Passer"),
        lambda: pupil.page.touchscreen.tap(*pupil.centre("2")),
        lambda: pupil.page.mouse.click(*pupil.centre("2")),
        lambda: pupil.target("2").press("Enter"),
    )
    for skip in skips:
        pupil.tap("1")
        expect(book(pupil)).to_be_visible()
        skip()
        assert not book(pupil).count()
        expect(pupil.message).to_contain_text("prend 4 pions")
        pupil.press("Annuler")
        pupil.sees_moves(0)
        assert not book(pupil).count()


def test_a_reload_does_not_play_it_again(pupil):
    pupil.open("targui")
    pupil.click("1")
    pupil.caught_up(1)
    pupil.reload()
    pupil.sees_moves(1)
    assert not book(pupil).count()


def test_reduced_motion_goes_without(visit, host):
    pupil = visit(host.address, reduced_motion="reduce")
    pupil.open("targui")
    pupil.click("1")
    pupil.sees_moves(1)
    assert not book(pupil).count()
