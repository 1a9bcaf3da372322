import socket
from itertools import islice, product
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from tests.playing import SLUGS, plain
from widgets.cli import main
from widgets.jupyter import lab

REPOSITORY = "https://github.com/owner/repo"


def run(capsys, *arguments):
    try:
        code = main(arguments)
    except SystemExit as stop:
        code = stop.code
    output = capsys.readouterr()
    return code, plain(output.out + output.err)


def test_the_lists(capsys):
    assert all(slug in run(capsys, "liste")[1] for slug in SLUGS)
    assert "Taille de la grille : un nombre entier de 2 à 10" in run(capsys, "liste", "huit-pions")[1]


@pytest.mark.parametrize("command", [[], ["classe"], ["lab"], ["binder"], ["liste"]])
def test_help_is_french(capsys, command):
    code, text = run(capsys, *command, "--help")
    assert (code, text[:13]) == (0, "Utilisation :")
    assert not any(word in text for word in ("usage", "show this", "positional"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["list"], "« liste »"),
        (["--port", "abc"], "de 0 à 65535"),
        (["--port"], "il manque une valeur"),
        (["--prot"], "je ne comprends pas"),
        (["classe", "--eleves", "0"], "un nombre de 1 à 200"),
        (["classe", "--eleves", "trente"], "un nombre de 1 à 200"),
        (["classe", "quinse"], "« quinze »"),
        (["classe", "hex", "size=99"], "Taille du plateau"),
        (["classe", "--graine", "7"], "indiquez aussi le jeu"),
        (["--prefixe", "user"], "un chemin comme /user/eleve/"),
        (["binder"], "il manque DEPOT"),
        (["binder", "bonjour"], "pas l'adresse d'un dépôt"),
        (["binder", "https://me:secret@github.com/owner/repo"], "pas l'adresse d'un dépôt"),
        (["binder", REPOSITORY, "quinse"], "« quinze »"),
        (["binder", REPOSITORY, "quinze", "players=9"], "de 2 à 6"),
        (["binder", REPOSITORY, "-o", "nowhere/code.png"], "Impossible d'écrire"),
    ],
)
def test_mistakes_are_explained(capsys, arguments, words):
    code, text = run(capsys, *arguments)
    assert code != 0
    assert words in text


def test_a_busy_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        code, text = run(capsys, "--no-browser", "--port", str(busy.getsockname()[1]))
    assert code == 1
    assert "déjà utilisé" in text


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        (REPOSITORY, "gh/owner/repo/HEAD"),
        ("git@github.com:owner/repo.git", "gh/owner/repo/HEAD"),
        ("github.com/owner/repo/tree/v1/", "gh/owner/repo/v1"),
        ("https://gitlab.com/group/sub/repo/-/tree/main", "gl/group%2Fsub%2Frepo/main"),
        ("https://forge.example/a/b.git", "git/https%3A%2F%2Fforge.example%2Fa%2Fb.git/HEAD"),
    ],
)
def test_binder_links(capsys, address, spec):
    link = run(capsys, "binder", address)[1].splitlines()[0]
    assert link == f"https://mybinder.org/v2/{spec}?urlpath=voila%2Frender%2Fnotebooks%2Faccueil.ipynb"


def test_a_binder_link_carries_options_and_seed(capsys, tmp_path):
    image = tmp_path / "code.png"
    _, text = run(capsys, "binder", REPOSITORY, "huit-pions", "size=6", "--graine", "7", "-o", str(image))
    assert parse_qs(urlsplit(text.splitlines()[0]).query) == {
        "urlpath": ["voila/render/notebooks/casse_tete/44-huit-pions.ipynb?size=6&graine=7"]
    }
    assert "█" in text
    assert image.read_bytes().startswith(b"\x89PNG")


def test_a_link_too_long_for_a_qr_code_is_given_with_the_reason(capsys, tmp_path):
    words = ["élé" + "".join(letters) for letters in islice(product("bcdfglm", "aiou", "nprstv", "aio"), 330)]
    command, image = ["binder", REPOSITORY, "pendu", f"word_list={','.join(words)}"], tmp_path / "code.png"
    code, text = run(capsys, *command)
    link, reason = text.splitlines()
    assert code == 0
    assert all(word in unquote(unquote(link)) for word in words)
    assert "trop long pour un QR code" in reason
    code, text = run(capsys, *command, "-o", str(image))
    assert (code, text.splitlines()[0], image.exists()) == (1, link, False)


def test_the_teachers_copy_is_completed_but_never_overwritten(tmp_path):
    (tmp_path / "accueil.ipynb").write_text("hers")
    lab.prepare(tmp_path)
    assert (tmp_path / "accueil.ipynb").read_text() == "hers"
    assert (tmp_path / "cartes" / "15-quinze.ipynb").exists()
