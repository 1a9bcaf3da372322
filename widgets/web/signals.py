"""What the class's server tells a page about the line itself. These messages are not counted."""

from typing import Literal, TypedDict

Reason = Literal[
    "stale",  # the server has forgotten the page, which must load again
    "full",
    "ended",  # by a fault, or to make room for its tablet's other tabs
]


class Beat(TypedDict):
    line: str  # the secret by which the page can come back
    received: int  # of its events


class Farewell(TypedDict):
    reason: Reason
