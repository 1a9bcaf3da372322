"""This machine's addresses on the classroom's network, read from its interfaces. Nothing is ever sent."""

import re
import socket
from ipaddress import IPv4Address

import psutil

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|vmnet|vboxnet|bridge|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|vethernet|vpn|tailscale|wireguard|bluetooth",
    re.IGNORECASE,
)
_VIRTUALBOX = "192.168.56."  # on Windows, its adapter is just another « Ethernet 2 »


def addresses() -> list[str]:
    """The likeliest first: a real card before a virtual one, and a private network before any other."""
    states, ranked = psutil.net_if_stats(), []
    for name, listed in psutil.net_if_addrs().items():
        for found in listed:
            if found.family == socket.AF_INET and name in states and states[name].isup:
                address = IPv4Address(found.address)
                is_virtual = bool(_VIRTUAL.search(name)) or found.address.startswith(_VIRTUALBOX)
                if not address.is_loopback:
                    ranked.append((is_virtual, address.is_link_local, not address.is_private, name, found.address))
    return [address for *_, address in sorted(ranked)]
