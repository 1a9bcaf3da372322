"""A link's parameters, as they arrive after a mail program, a school's portal or the end of a sentence."""

import base64
import difflib
import ipaddress
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, TypedDict
from urllib.parse import parse_qsl, urlsplit

from jeux.engine.envelope import MATCH
from jeux.engine.french import folded
from jeux.table.host import Host

PARCEL = "partie"  # the parameter by which a relaunch carries the pupil's work
LONGEST_PARCEL = 6000  # characters; servers commonly stop at 8 kB for the whole address
LIKENESS = 0.7


class Relaunch(TypedDict):
    link: str
    carried: bool  # whether the pupil's work fits in it


def parameters(query: str) -> Iterator[tuple[str, str]]:
    pairs = parse_qsl(query.encode(errors="replace").decode(), keep_blank_values=True)
    for rank, (name, text) in enumerate(pairs, 1):
        name = folded(name).replace("amp;", "").strip(" .,;!")
        yield name, text.rstrip(" .,;!") if rank == len(pairs) else text


def is_near_miss(name: str, labels: Mapping[str, str]) -> bool:
    """Whether an unknown parameter was meant as one of these settings, rather than added on the way."""
    words = [word for label in labels.values() for word in re.findall(r"\w{5,}", folded(label))]
    parts = [part for known in labels for part in known.split("_") if len(part) > 3]
    return name in words or bool(difflib.get_close_matches(name[:40], [*labels, *parts], 1, LIKENESS))


def is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


def is_local(link: str) -> bool:
    """Whether it opens on this machine alone."""
    parts = urlsplit(link)
    return parts.scheme == "file" or is_loopback(parts.hostname or "")


def relaunch(host: Host, notebook: str, query: str, work: object) -> Relaunch | None:
    """Binder may start the next server on another of its sites, where the browser has kept nothing."""
    if not host.relaunch_link(notebook, query):
        return None
    parcel = packed(work)
    query = "&".join(filter(None, [query, parcel and f"{PARCEL}={parcel}"]))
    return {"link": host.relaunch_link(notebook, query), "carried": bool(parcel)}


def packed(work: object) -> str:
    """Nothing if it is too long for a link."""
    text = base64.urlsafe_b64encode(zlib.compress(json.dumps(work).encode())).decode().rstrip("=")
    return text if len(text) <= LONGEST_PARCEL else ""


def unpacked(text: str) -> Any:
    """What cannot be read is handed on as it is, for its reader to call damaged."""
    try:
        return json.loads(zlib.decompressobj().decompress(base64.urlsafe_b64decode(f"{text}=="), MATCH.most_bytes))
    except (ValueError, RecursionError, zlib.error):
        return text
