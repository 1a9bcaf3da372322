"""A link's parameters, as they arrive after a mail program, a school's portal or the end of a sentence."""

import base64
import difflib
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl

from jeux.engine.envelope import MATCH
from jeux.engine.french import folded

PARCEL = "partie"  # the parameter by which a relaunch on Binder carries the pupil's work
LONGEST_PARCEL = 6000  # characters; servers commonly stop at 8 kB for the whole address
LIKENESS = 0.7


def parameters(query: str) -> Iterator[tuple[str, str]]:
    pairs = parse_qsl(query, keep_blank_values=True)
    for rank, (name, text) in enumerate(pairs, 1):
        name = folded(name).replace("amp;", "").strip(" .,;!")
        yield name, text.rstrip(" .,;!") if rank == len(pairs) else text


def is_near_miss(name: str, labels: Mapping[str, str]) -> bool:
    """Whether an unknown parameter was meant as one of these settings, rather than added on the way."""
    words = [word for label in labels.values() for word in re.findall(r"\w{5,}", folded(label))]
    parts = [part for known in labels for part in known.split("_") if len(part) > 3]
    return name in words or bool(difflib.get_close_matches(name[:40], [*labels, *parts], 1, LIKENESS))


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
