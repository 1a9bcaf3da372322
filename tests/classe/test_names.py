"""First names, as teachers paste and save them."""

import pytest

from jeux.classe.results import names
from jeux.engine.errors import JeuxError
from jeux.engine.wordreader import text_of

CLASS = ["Léa", "Jean-Baptiste", "Tom B.", "N’Golo", "Marie Lou"]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(CLASS),
        "\r\n\r\n".join(f"  {name}\u00a0" for name in CLASS),
        ", ".join(CLASS) + ".",
        ", ".join(CLASS[:-1]) + f" et {CLASS[-1]}",
        "; ".join(CLASS),
        "\t".join(CLASS),
        "Léa, Jean-Baptiste, Tom B.,\nN’Golo, Marie Lou",
        "\n".join(f"• {name}" for name in CLASS),
        "\n".join(f"-\t{name}" for name in CLASS),
        "\n".join(f"{rank}. {name}" for rank, name in enumerate(CLASS, 1)),
        "\n".join(f"{rank}\t{name}" for rank, name in enumerate(CLASS, 1)),
        "\n".join(f"N° {rank} : {name}" for rank, name in reversed(list(enumerate(CLASS, 1)))),
        " ; ".join(f"{rank}) {name}" for rank, name in enumerate(CLASS, 1)),
        "Liste des élèves 2026-2027\nCE2 : Léa, Jean-Baptiste\nCM1 :\nTom B.\nN’Golo\nMarie Lou",
        "Prénom\n" + "\n".join(f'"{name}"' for name in CLASS),
        "\n".join(f"{name};;" for name in CLASS),
        "sep=;\nNom élève;Prénom élève;Né(e) le\n" + "\n".join(f"MARTIN;{name};01/02/2018" for name in CLASS),
        "Classe de CE2,,\nN°,NOM,PRENOM\n" + "\n".join(f'{n},"DE LA, TOUR",{name}' for n, name in enumerate(CLASS, 1)),
        "\u200b" + "\n".join(CLASS).replace("é", "e\u0301"),
    ],
)
def test_every_layout_gives_the_same_class(text):
    assert names.read(text) == CLASS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_every_encoding_gives_the_same_class(encoding):
    pupils = ["Léa", "Éloïse", "Noël", "Chloé", "Maëlys", "François"]
    assert names.read(text_of("\r\n".join(pupils).encode(encoding))) == pupils


def test_namesakes_stay_and_a_skipped_number_has_no_name():
    assert (names.read("Léa\nLéa"), names.read("1. Léa\n3. Tom"), names.read(" \n")) == (
        ["Léa", "Léa"],
        ["Léa", "", "Tom"],
        [],
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("MARTIN\tLéa\nPETIT\tTom", "plusieurs colonnes"),
        ("MARTIN, Léa\nPETIT, Tom", "plusieurs colonnes"),
        ("1. Léa\n1. Tom", "propre numéro"),
        ("Léa\n" * 41, "41 prénoms"),
        ("Léa Tom Inès Noah Jade Adam Chloé Gabriel Lina", "un seul par ligne"),
    ],
)
def test_what_is_ambiguous_names_its_cause(text, cause):
    with pytest.raises(JeuxError, match=cause):
        names.read(text)
