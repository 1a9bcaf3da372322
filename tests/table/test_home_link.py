"""The QR code by which a sheet leads to its game on a site."""

import jeux
from jeux.table import printing
from jeux.table.host import Host
from jeux.table.setup import Setup
from widgets.web.assets import NOTEBOOKS

SITE = "https://ecole.example/jeux/"


def test_it_carries_the_settings_that_were_changed():
    assert printing.home_link(SITE, jeux.load("hex")) == f"{SITE}hex/"
    assert printing.home_link(SITE, jeux.load("hex", size=5)) == f"{SITE}hex/?size=5"


def test_a_list_that_does_not_fit_is_left_out_and_the_teacher_is_told():
    host = Host(NOTEBOOKS)
    host.site = SITE
    words = ["maison", "jardin", "bateau", "cheval", "soleil", "tomate", "citron", "orange", "banane", "cerise"]
    few, many = (jeux.load("pendu", word_list=words[:count]) for count in (2, 10))
    assert "jardin" in printing.home_link(SITE, few)
    assert printing.home_link(SITE, many) == f"{SITE}pendu/"
    assert [printing.offer(host, Setup("pendu"), game)["crowded"] for game in (few, many)] == [False, True]
