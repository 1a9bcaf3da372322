"""A puzzle's challenges, from very easy to the full one."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Rung(NamedTuple):
    name: str  # what the browser remembers, so never to be changed
    title: str
    options: Mapping[str, Any]  # those that only other rungs set keep their defaults
    group: str = ""  # a heading, on a long ladder
