from playwright.sync_api import expect


def test_the_browser_remembers_which_challenges_were_solved(pupil):
    page = pupil.page
    pupil.open("huit-pions")
    pupil.press("Défis")
    page.get_by_role("button", name="4 pions, dont 1").tap()
    expect(pupil.message).to_contain_text("Défi 1 sur 10")
    pupil.tap("a4")
    pupil.press("Indice")
    pupil.press("Indice")
    pupil.press("Y revenir")
    pupil.sees_moves(0)
    pupil.tap("d2", "a3", "c4")
    pupil.press("Défi suivant")
    expect(pupil.message).to_contain_text("Défi 2 sur 10")

    pupil.open("huit-pions?annee=ce1")
    pupil.press("Défis")
    expect(page.get_by_role("dialog")).to_contain_text("1 défi réussi sur 10")
    expect(page.get_by_role("button", name="Réussi", exact=False).first).to_contain_text("4 pions, dont 1")
    assert pupil.serious_findings() == []


def test_the_teacher_uploads_her_words_and_finds_them_again(pupil):
    page = pupil.page

    def upload(data):
        page.get_by_label("Fichier de mots").set_input_files({"name": "m.csv", "mimeType": "text/csv", "buffer": data})

    pupil.open("mot-de-5-lettres?enseignant&players=1")
    pupil.choose("Mots de la semaine")
    upload(b"chat\n" * 30_000)
    expect(page.get_by_role("alert")).to_contain_text("100 ko")
    upload("École;<b>gras;chat".encode("utf-16"))
    expect(page.locator(".jeux-report")).to_contain_text("1 mot gardéécole2 mots écartés« <b>gras »")
    assert pupil.serious_findings() == []
    pupil.press("Jouer avec ces mots")
    expect(page.get_by_role("dialog")).to_be_hidden()
    pupil.tap(*"ecole", "fin")
    expect(pupil.message).to_contain_text("ÉCOLE en 1 essai")

    pupil.open("mot-de-5-lettres?enseignant")
    pupil.choose("Mots de la semaine")
    expect(page.get_by_label("Vos mots")).to_have_value("École;<b>gras;chat")
