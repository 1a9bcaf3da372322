"""`jeux site` leaves a whole site, or the folder as it was."""

import json
import shutil

import pytest

from jeux.catalogue import entry_for
from jeux.engine.errors import JeuxError
from widgets.cli import main
from widgets.site.folder import replaced
from widgets.site.visit import Visit
from widgets.web.assets import NOTEBOOKS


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


def test_a_cell_that_she_has_broken_is_named(tmp_path):
    path = entry_for("quinze").notebook
    shutil.copytree((NOTEBOOKS / path).parent, (tmp_path / path).parent)
    (tmp_path / path).write_text((tmp_path / path).read_text("utf-8").replace("Quiz(", "Quizz("), "utf-8")
    with pytest.raises(JeuxError, match=r"quinze.*cellule de code n°.\d.*Quizz"):
        Visit(tmp_path, path)
