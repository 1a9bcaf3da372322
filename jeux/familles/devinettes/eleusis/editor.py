"""The editor in which a law is built, whether to hide it or to claim it. Every tap redraws the row that it gives."""

from collections.abc import Iterator

from jeux.drawing.controls import button
from jeux.drawing.keyboard import confirm_key, erase_key, slots
from jeux.drawing.theme import BLUE, DARK_WOOD, FRESH, GOLD, HEIGHT, PAPER, SAND, SOFT_INK, WIDTH, WOOD
from jeux.engine.french import listed, ordinal
from jeux.engine.scene import Box, Group, Item, Path, Rect, Shape, Target, Text
from jeux.familles.devinettes.eleusis import drafts
from jeux.familles.devinettes.eleusis.drawing import INKS, PITCH, Track, counter, heap, panel, socket
from jeux.familles.devinettes.eleusis.laws import (
    BLACK,
    BLOCKS,
    NAMES,
    RED,
    TELLING,
    Blocks,
    Growth,
    Law,
    Motif,
    beginning,
)
from jeux.familles.devinettes.eleusis.rules import BACK, PREVIEW_PICK, Position, Rules

ABOVE, PREVIEW = Track(106, 60), Track(106, 116)  # what is above depends on the role
DISPLAY = Box(0, 0, WIDTH, 166)
DESK = Box(0, 169, WIDTH, HEIGHT - 169)
_TABS = Box(8, 176, WIDTH - 16, 46)
_HEAPS = {RED: Box(12, 272, 144, 150), BLACK: Box(WIDTH - 156, 272, 144, 150)}
_SLOT, _SLOTS_Y = 56, 352
_BUTTONS_Y = HEIGHT - 54
_ARROW = Path("M0-18L16 0H6V14H-6V0H-16z", fill=GOLD, stroke=DARK_WOOD, width=1.5)


def editor(game: Rules, s: Position, draft: Law) -> Iterator[Item]:
    yield label("Ta loi", PREVIEW)
    if draft == drafts.BLANK:
        yield from (shape for place in range(TELLING) for shape in socket(PREVIEW.at(place)))
    else:
        yield from PREVIEW.law(draft, TELLING)
    if (compared := len(s.current.row) if s.is_decoding else 0) < TELLING:  # that much belongs to the row's targets
        box = Box.around(PREVIEW.at((compared + TELLING - 1) / 2), (TELLING - compared) * PITCH, PITCH)
        yield Target(PREVIEW_PICK, "La rangée que donne ta loi", box)
    yield panel(DESK, SAND)
    if game.growing:
        yield from _tabs(draft)
    yield from _motif_bench(game, draft) if isinstance(draft, Motif) else _growth_bench(draft)
    if s.is_decoding:
        yield from button(Target(BACK, "Retour à la rangée", Box(12, _BUTTONS_Y, 200, 44)))
    yield from confirm_key(Box(WIDTH - 212, _BUTTONS_Y, 200, 44), ready=_is_whole(draft))


def _is_whole(draft: Law) -> bool:
    return draft.grows if isinstance(draft, Growth) else set(draft.counters) == set(NAMES)


def label(text: str, track: Track) -> Shape:
    return Text(text, (10, track.y), 20, bold=True, align="start")


def _card(target: Target, *, chosen: bool) -> Iterator[Item]:
    if chosen:
        yield Rect(target.box, 10, fill=FRESH, stroke=BLUE, width=4)
    else:
        yield Rect(target.box, 10, fill=PAPER, stroke=WOOD, width=1.5)
    yield Target(target.name, target.label + " (choisi)" * chosen, target.box)


def _tabs(draft: Law) -> Iterator[Item]:
    tabs = (drafts.REPEATS, "Ça se répète", Motif("RN")), (drafts.GROWS, "Ça grandit", drafts.SAMPLE)
    for (name, title, sample), box in zip(tabs, slots(_TABS, 2, 2, 10), strict=True):
        yield from _card(Target(name, title, box), chosen=type(sample) is type(draft))
        yield Text(title, (box.x + 12, box.centre[1]), 21, bold=True, align="start")
        yield from Track(box.x + 158, box.centre[1], 0.43).counters(beginning(sample, 9))


def _motif_bench(game: Rules, motif: Motif) -> Iterator[Item]:
    row = motif.counters
    room = max(game.max_motif, len(row))
    track = Track(WIDTH / 2 - (room - 1) * _SLOT / 2, _SLOTS_Y, _SLOT / PITCH)
    if not game.growing:
        yield Group((_ARROW,), (WIDTH / 2 - 170, _TABS.centre[1]))
        yield Text("Là-haut, ton motif se répète.", (WIDTH / 2, _TABS.centre[1]), 22, SOFT_INK)
    yield Text("Touche les tas pour faire ton motif.", (WIDTH / 2, 246), 24, bold=True)
    yield from (item for colour, box in _HEAPS.items() for item in heap(colour, box))
    yield Text("Ton motif", (WIDTH / 2, _SLOTS_Y - 55), 22)
    yield Rect(Box.around((WIDTH / 2, _SLOTS_Y), room * _SLOT + 12, _SLOT + 16), 16, fill=FRESH, stroke=DARK_WOOD)
    yield Text(f"de 2 à {game.max_motif} jetons", (WIDTH / 2, _SLOTS_Y + 56), 20, SOFT_INK)
    for place in range(room):
        at = track.at(place)
        if place < len(row):
            yield counter(row[place], at, track.scale, f"motif-{place}", _HEAPS[row[place]].centre)
            told = f"{NAMES[row[place]]}, changer sa couleur"
        else:
            yield from socket(at, track.scale)
            told = "vide"
        yield Target(drafts.slot_pick(place), f"{ordinal(place, '1re')} case : {told}", Box.around(at, _SLOT, _SLOT))
    if row:
        yield from erase_key(Box.around((WIDTH / 2, _BUTTONS_Y + 22), 140, 44))


def _growth_bench(growth: Growth) -> Iterator[Item]:
    yield Text("Qui commence ?", (12, 241), 19, bold=True, align="start")
    for colour, box in zip(NAMES, slots(Box(12, 256, 140, 192), 2, 1, 10), strict=True):
        name = NAMES[colour]
        yield from _card(Target(drafts.leader_pick(colour), f"Le {name} commence", box), chosen=growth.leader == colour)
        yield counter(colour, (box.centre[0], box.y + 34), 1.2)
        yield Text(f"le {name}", (box.centre[0], box.y + 73), 20, INKS[colour], bold=True)
    for colour, y in (RED, 256), (BLACK, 368):
        title = f"Les paquets {NAMES[colour]}s"
        yield Text(title, (180, y - 15), 19, INKS[colour], bold=True, align="start")
        for blocks, box in zip(BLOCKS, slots(Box(180, y, WIDTH - 192, 80), 4, 4, 8), strict=True):
            target = Target(drafts.blocks_pick(colour, blocks), f"{title} : {listed(blocks.sizes, 'puis')}", box)
            yield from _card(target, chosen=growth.blocks(colour) == blocks)
            yield from _towers(colour, blocks, box)


def _towers(colour: str, blocks: Blocks, box: Box) -> Iterator[Shape]:
    floor = box.y + box.height - 13
    for rank, size in enumerate(blocks.sizes):
        x = box.x + 22 + 28 * rank
        yield from (counter(colour, (x, floor - 19 - 12.5 * height), 0.42) for height in range(size))
        yield Text(str(size), (x, floor), 18, bold=True)
    yield Text("…", (box.x + 100, floor), 18, bold=True)


def advice(game: Rules, draft: Law) -> str:
    """The draft in words, or what it still lacks."""
    if draft == drafts.BLANK:
        return f"Ton motif aura de 2 à {game.max_motif} jetons, avec du rouge et du noir."
    if isinstance(draft, Motif) and not _is_whole(draft):
        return "Il faut les deux couleurs. Touche un jeton du motif pour changer sa couleur."
    return f"Ta loi : {draft}."
