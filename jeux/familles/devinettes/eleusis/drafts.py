"""From taps in the editor to a law, and from a law to the picks of its move."""

from dataclasses import replace

from jeux.engine.game import Move
from jeux.familles.devinettes.eleusis.laws import (
    BLACK,
    BLOCKS,
    LONGEST_MOTIF,
    NAMES,
    OPPOSITE,
    RED,
    Blocks,
    Growth,
    Law,
    Motif,
)

REPEATS, GROWS = "repete", "grandit"  # the editor's two tabs
BLANK = Motif("")
SAMPLE = Growth(RED, Blocks(1, 0), Blocks(1, 1))  # what the second tab opens on


def leader_pick(colour: str) -> str:
    return f"{NAMES[colour]}-commence"


def blocks_pick(colour: str, blocks: Blocks) -> str:
    return "-".join((NAMES[colour], *map(str, blocks.sizes)))


def slot_pick(place: int) -> str:
    return f"case-{place + 1}"


COLOURS = {name: colour for colour, name in NAMES.items()}
SLOTS = {slot_pick(place): place for place in range(LONGEST_MOTIF)}
_LEADERS = {leader_pick(colour): colour for colour in NAMES}
_RED_BLOCKS = {blocks_pick(RED, blocks): blocks for blocks in BLOCKS}
_BLACK_BLOCKS = {blocks_pick(BLACK, blocks): blocks for blocks in BLOCKS}


def spelled(law: Law) -> Move:
    if isinstance(law, Motif):
        return tuple(NAMES[colour] for colour in law.counters)
    return GROWS, leader_pick(law.leader), blocks_pick(RED, law.red), blocks_pick(BLACK, law.black)


def drafted(picks: Move) -> Law | None:
    """What the editor holds after these taps, lawful or not; None if one of them means nothing there."""
    draft: Law | None = BLANK
    for pick in picks:
        if draft:
            draft = _edited_motif(draft, pick) if isinstance(draft, Motif) else _edited_growth(draft, pick)
    return draft


def _edited_motif(motif: Motif, pick: str) -> Law | None:
    """A heap adds a counter, and a counter that is touched changes colour."""
    row = motif.counters
    if pick in COLOURS:
        return Motif(row + COLOURS[pick])
    if (place := SLOTS.get(pick, len(row))) < len(row):
        return Motif(row[:place] + OPPOSITE[row[place]] + row[place + 1 :])
    tabs: dict[str, Law] = {REPEATS: motif, GROWS: SAMPLE}
    return tabs.get(pick)


def _edited_growth(growth: Growth, pick: str) -> Law | None:
    if pick in _LEADERS:
        return replace(growth, leader=_LEADERS[pick])
    if pick in _RED_BLOCKS:
        return replace(growth, red=_RED_BLOCKS[pick])
    if pick in _BLACK_BLOCKS:
        return replace(growth, black=_BLACK_BLOCKS[pick])
    tabs: dict[str, Law] = {REPEATS: BLANK, GROWS: growth}
    return tabs.get(pick)
