"""`jeux site` leaves a whole site, or the folder as it was."""

import json

import pytest

from jeux.catalogue import entry_for
from jeux.engine.errors import JeuxError
from widgets.cli import main
from widgets.site.build import build
from widgets.site.folder import replaced
from widgets.site.pages import notebook_page
from widgets.site.visit import Visit
from widgets.web.assets import NOTEBOOKS

QUINZE = entry_for("quinze")


def write(folder, files):
    with replaced(folder) as draft:
        for name, text in files.items():
            (draft / name).parent.mkdir(exist_ok=True)
            (draft / name).write_text(text)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".jeux-de-classe.json")
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_folder_that_holds_her_own_files_is_refused(tmp_path):
    (tmp_path / "bulletins.odt").write_text("hers")
    with pytest.raises(JeuxError, match="contient déjà"):
        write(tmp_path, {"index.html": "ours"})
    assert contents(tmp_path) == {"bulletins.odt": "hers"}


def test_a_new_build_replaces_the_last_and_spares_what_she_has_added(tmp_path):
    write(tmp_path, {"index.html": "1", "hex/index.html": "1", "fichiers/old.bin": "1"})
    (tmp_path / "CNAME").write_text("hers")
    (tmp_path / "fichiers" / "mine.pdf").write_text("hers")
    write(tmp_path, {"index.html": "2", "fichiers/new.bin": "2"})
    assert contents(tmp_path) == {
        "index.html": "2",
        "fichiers/new.bin": "2",
        "CNAME": "hers",
        "fichiers/mine.pdf": "hers",
    }
    assert not (tmp_path / "hex").exists()
    with pytest.raises(JeuxError, match="remplacerait votre fichier"):
        write(tmp_path, {"index.html": "3", "CNAME": "3"})
    assert contents(tmp_path)["index.html"] == "2"


def test_an_inventory_cannot_name_a_file_outside_its_folder(tmp_path):
    (tmp_path / "hers.txt").write_text("hers")
    write(tmp_path / "site", {"index.html": "1"})
    (tmp_path / "site" / ".jeux-de-classe.json").write_text(json.dumps(["index.html", "../hers.txt"]))
    write(tmp_path / "site", {"index.html": "2"})
    assert (tmp_path / "hers.txt").exists()


@pytest.mark.parametrize("is_first", [True, False])
def test_an_interrupted_build_leaves_nothing(tmp_path, is_first):
    def interrupted():
        with replaced(tmp_path / "new" / "site") as draft:
            (draft / "index.html").write_text("2")
            raise KeyboardInterrupt

    if not is_first:
        write(tmp_path / "new" / "site", {"index.html": "1"})
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert contents(tmp_path) == ({} if is_first else {"new/site/index.html": "1"})
    assert (tmp_path / "new").exists() != is_first


def test_a_missing_tool_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", "-o", str(tmp_path / "site")]) != 0
    assert "Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def edited(folder, old, new):
    """Her copy of one notebook."""
    (path := folder / QUINZE.notebook).parent.mkdir()
    path.write_text((NOTEBOOKS / QUINZE.notebook).read_text("utf-8").replace(old, new), "utf-8")
    return folder


def test_a_cell_that_she_has_broken_is_named(tmp_path):
    with pytest.raises(JeuxError, match=r"quinze.*cellule de code n°.\d.*Quizz"):
        Visit(edited(tmp_path, "Quiz(", "Quizz("), QUINZE.notebook)


@pytest.mark.exhaustive
def test_so_is_one_that_only_a_computer_can_run(tmp_path):
    with pytest.raises(JeuxError, match=r"quinze.*navigateur.*psutil"):
        build(tmp_path / "site", edited(tmp_path, "Quiz(", "import psutil; Quiz("), print, [QUINZE])
    assert not (tmp_path / "site").exists()


def test_a_picture_that_she_adds_goes_into_its_page(tmp_path):
    visit = Visit(edited(tmp_path, "## But du jeu", "## But du jeu ![Nos cartes](été.png)"), QUINZE.notebook)
    with pytest.raises(JeuxError, match=r"été\.png.*introuvable"):
        notebook_page({}, visit, {})
    (tmp_path / QUINZE.notebook).with_name("été.png").write_bytes(b"PNG")
    assert '<img src="data:image/png;base64,UE5H"' in notebook_page({}, visit, {})
