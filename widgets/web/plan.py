"""What the site's build tells its scripts. Paths are from the site's root."""

from typing import Literal, TypedDict

Chore = Literal["toil", "typeset", "fetch"]  # what Python asks of its page


class Pack(TypedDict):
    """Files, as a gzipped tar: `PATH.bin` for a server, and in base 64 in `PATH.js` for a page that may not fetch."""

    path: str
    size: int


class Program(TypedDict):
    """What a worker is made of."""

    script: Pack
    packs: list[Pack]


class Plan(TypedDict):
    """For one page."""

    cells: list[str]
    python: Program
    typesetter: Program
    pdfs: dict[str, Pack]  # by the digest of their document


class Manifest(TypedDict):
    """For the service worker."""

    version: str  # which every page states
    pages: dict[str, list[str]]  # with the files that each needs
    sizes: dict[str, int]  # of every page and file
