"""`jeux imprimer`."""

import re

import pytest

import jeux
from jeux.paper import pdf
from tests.pdfs import codes_in, texts
from tests.playing import plain
from tests.widgets.test_cli import run


def test_a_worksheet_follows_its_year_and_its_seed(capsys, tmp_path):
    def worksheet(seed):
        path = tmp_path / "fiche.pdf"
        arguments = "--pages", "exercices", "--annee", "CM1", "--graine", seed, "-o", str(path)
        assert run(capsys, "imprimer", "quinze", *arguments) == (0, f"Les fiches sont prêtes : {path}\n")
        return path.read_bytes()

    questions, answers = texts(first := worksheet("7"))
    assert "CM1" in questions
    assert "Corrigé" in answers
    assert worksheet("7") == first
    assert texts(worksheet("8"))[0] != questions


def test_a_sheet_leads_to_its_game_on_a_site(capsys, tmp_path):
    arguments = "--pages", "regle", "--site", "https://ecole.example/jeux", "-o", str(tmp_path / "hex.pdf")
    run(capsys, "imprimer", "hex", "size=5", *arguments)
    assert codes_in((tmp_path / "hex.pdf").read_bytes()) == {"https://ecole.example/jeux/hex/?size=5"}


def test_its_code_adds_no_page_under_the_longest_title(capsys, tmp_path):
    def pages(*site):
        run(capsys, "imprimer", slug, "--pages", "regle,exercices", *site, "-o", str(tmp_path / "fiches.pdf"))
        return len(texts((tmp_path / "fiches.pdf").read_bytes()))

    slug = max(jeux.CATALOGUE, key=lambda entry: len(entry.title)).slug
    assert pages("--site", "https://ecole.example") == pages() == 3


def test_the_printed_rule_follows_the_settings(capsys, tmp_path):
    run(capsys, "imprimer", "hex", "size=5", "--pages", "regle", "-o", str(tmp_path / "hex.pdf"))
    assert "Un losange de 5 cases sur 5" in texts((tmp_path / "hex.pdf").read_bytes())[0]


@pytest.mark.slow
def test_the_booklet_lists_every_game_at_its_page_and_shows_its_progress(capsys, tmp_path):
    code, said = run(capsys, "imprimer", "--tout", "--pages", "materiel", "-o", str(tmp_path / "tout.pdf"))
    assert code == 0
    assert len(set(re.findall(r"(\d+) %", said))) > 40
    pages = texts((tmp_path / "tout.pdf").read_bytes())
    for entry in jeux.CATALOGUE:
        title = plain(f"{entry.number} · {entry.title}")
        page = re.search(rf"{re.escape(title)}[ .]+(\d+)", pages[0])[1]
        assert title in pages[int(page) - 1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent/hex.pdf", "son dossier n'existe pas"), ("", "c'est un dossier"), ("hex.docx", "finir par .pdf")],
)
def test_a_path_that_will_not_do_is_refused_and_nothing_is_left(capsys, tmp_path, name, cause):
    code, said = run(capsys, "imprimer", "hex", "-o", str(tmp_path / name))
    assert code
    assert cause in said
    assert not list(tmp_path.iterdir())


def test_a_failure_midway_leaves_the_earlier_file_whole(tmp_path):
    def fill_the_disk():
        with pdf.written(tmp_path / "hex.pdf") as file:
            file.write(b"%PDF")
            raise OSError(28, "No space left on device")

    (tmp_path / "hex.pdf").write_text("earlier")
    with pytest.raises(jeux.JeuxError, match="disque est plein"):
        fill_the_disk()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]
