"""« Chercher » by real clicks and keys."""

from playwright.sync_api import expect

from jeux.engine.french import typeset


def test_predict_check_and_ask_why(pupil):
    pupil.open("marelles")
    pupil.press("Chercher")
    pupil.press("Blanc")
    expect(pupil.status).to_contain_text("quels coups gagnent")
    pupil.click("b1")
    expect(pupil.message).to_contain_text("Tu as noté 1 coup")
    pupil.press("Vérifier")
    expect(pupil.target("b2")).to_have_accessible_name("b2, libre, coup gagnant")
    expect(pupil.page.locator(".jeux-key")).to_have_count(3)
    expect(pupil.page.locator(".jeux-lesson")).to_be_in_viewport(ratio=1)
    assert pupil.serious_findings() == []
    pupil.press(typeset("Pourquoi ?"))
    for played in range(1, 4):
        pupil.sees_moves(played)
        expect(pupil.page.get_by_role("button", name="Suite")).to_be_focused()
        pupil.page.keyboard.press("Enter")
    pupil.sees_moves(4)
    pupil.press("Retour au jeu")
    pupil.sees_moves(0)
    expect(pupil.page.get_by_role("button", name="Chercher")).to_be_focused()


def test_after_a_lost_match_the_pupil_tries_again_from_her_mistake(pupil):
    pupil.open("marelles?level=3&graine=1")
    match = pupil.stored_match()
    while not match.outcome:
        move = next(move for move in match.game.moves(match.state) if move != ("b2",))
        pupil.click(*move)
        match.play(move)
        match = match if match.outcome else pupil.caught_up(len(match.steps) + 1)
    expect(pupil.status).to_contain_text("Noir gagne")
    expect(pupil.page.locator(".jeux-toolbar:visible")).to_be_in_viewport(ratio=1)
    pupil.press(typeset("Où la partie a-t-elle basculé ?"))
    expect(pupil.status).to_contain_text("Blanc pouvait encore")
    pupil.press(typeset("Rejouer d'ici"))
    expect(pupil.status).to_contain_text("À toi, Blanc")
    assert not pupil.stored_match().outcome


def test_the_link_of_a_challenge_gives_a_classmate_the_same_board(pupil, visit, host):
    pupil.open("marelles")
    pupil.choose("Défi")
    pupil.press("En 2 coups")
    pupil.press("Lien")
    link = pupil.page.get_by_label("Lien à partager").input_value()
    classmate = visit(host.address)
    classmate.open(link.removeprefix(host.address))
    expect(classmate.status).to_have_text(pupil.status.inner_text())
    labels = "targets => targets.map(target => target.ariaLabel)"
    assert classmate.page.eval_on_selector_all("[data-pick]", labels) == pupil.page.eval_on_selector_all(
        "[data-pick]", labels
    )
