"""The class's address and code, without a server."""

import json
import socket
from types import SimpleNamespace

import psutil
import pytest
from tornado.httputil import HTTPHeaders, HTTPServerRequest, RequestStartLine

from tests.browser.servers import free_port
from tests.playing import plain
from widgets.classe import classroom, interfaces
from widgets.classe.code import Guesses
from widgets.classe.memory import Memory
from widgets.serving import gates, network


@pytest.fixture
def cards(monkeypatch, tmp_path):
    """This machine's network cards, by name. Whatever they say, the tests listen on loopback."""
    cards = {"lo": "127.0.0.1"}

    def listed():
        return {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in cards.items()}

    monkeypatch.setattr(psutil, "net_if_addrs", listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "down") for name in cards})
    monkeypatch.setattr(network, "EVERYWHERE", network.LOOPBACK)
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path / "settings"))
    return cards


def opened(port=None):
    room = classroom.opened(memory := Memory(), None, port, renew=False)
    memory.release()
    for listening in room.sockets:
        listening.close()
    return room


def test_a_real_card_comes_before_a_virtual_one(cards):
    cards |= {"docker0": "172.17.0.1", "vEthernet (WSL)": "172.20.0.1", "Ethernet 2": "192.168.56.1"}
    cards |= {"down": "10.0.0.9", "Ethernet": "169.254.3.4", "Wi-Fi": "192.168.1.20"}
    first, *others = interfaces.addresses()
    assert (first, len(others)) == ("192.168.1.20", 4)


def test_the_teacher_is_warned_once_when_her_address_changes(cards):
    cards["Wi-Fi"] = "192.168.1.20"
    first = opened(0)
    assert (first.warnings, opened().warnings, opened().home) == ([], [], first.home)
    cards["Wi-Fi"] = "192.168.1.21"
    moved = opened()
    assert (moved.code, moved.port) == (first.code, first.port)
    assert f"L'adresse a changé : c'était {first.origin}" in moved.warnings[0]
    assert opened().warnings == []


def test_a_day_without_a_network_is_not_a_change_of_address(cards):
    cards["Wi-Fi"] = "192.168.1.20"
    opened(0)
    del cards["Wi-Fi"]
    (warning,) = opened().warnings
    assert "Connectez l'ordinateur" in warning
    cards["Wi-Fi"] = "192.168.1.20"
    assert opened().warnings == []


@pytest.mark.parametrize("text", ["", "[]", '{"code": "<b>", "host": "", "port": 1}', '{"code": "BCDFG"}', "[" * 9999])
def test_a_damaged_file_keeps_its_code_or_else_she_is_told(cards, tmp_path, text):
    cards["Wi-Fi"] = "192.168.1.20"
    first = opened(0)
    (tmp_path / "settings" / "jeux-de-classe.json").write_text(text)
    assert opened().home == first.home
    for file in (tmp_path / "settings").glob("*.json"):
        file.write_text(text)
    assert "Le code de la classe est donc nouveau" in opened(0).warnings[0]


def test_the_first_releases_file_still_opens(cards, tmp_path):
    (tmp_path / "settings").mkdir()
    kept = {"format": 1, "code": "DKTVW", "host": "127.0.0.1", "port": free_port()}
    (tmp_path / "settings" / "jeux-de-classe.json").write_text(json.dumps(kept))
    assert opened().home == f"http://127.0.0.1:{kept['port']}/DKTVW/"


def test_a_folder_that_cannot_be_written_is_no_bar(cards, tmp_path):
    (tmp_path / "settings").write_text("a file in its place")
    assert "le code changera" in plain(opened(0).warnings[-1])


def test_after_ten_wrong_guesses_an_address_gets_one_in_five_seconds():
    now = 0
    guesses = Guesses(lambda: now)
    for _ in range(10):
        assert guesses.wait("tablet") == 0
        guesses.missed("tablet")
    assert (guesses.wait("tablet"), guesses.wait("another")) == (5, 0)
    now = 5
    assert guesses.wait("tablet") == 0
    guesses.missed("tablet")
    assert guesses.wait("tablet") == 5


@pytest.mark.parametrize(("source", "is_local"), [("127.0.0.1", True), ("::1", True), ("192.168.1.30", False)])
def test_a_tablet_cannot_pass_for_the_teachers_machine(source, is_local):
    claims = HTTPHeaders({"Host": "localhost:8800", "X-Forwarded-For": "127.0.0.1"})
    connection = SimpleNamespace(context=SimpleNamespace(remote_ip=source, protocol="http"))
    line = RequestStartLine("GET", "/classe", "HTTP/1.1")
    assert gates.is_local(HTTPServerRequest(start_line=line, headers=claims, connection=connection)) == is_local
