"""The sheets of a game of the catalogue."""

from collections.abc import Collection, Iterator
from typing import Any

from jeux.catalogue import entry_of
from jeux.engine.options import Range
from jeux.game import Game
from jeux.paper import worksheet
from jeux.paper.blocks import Block, Sheet, heading, illustrated, material, paragraph
from jeux.paper.prose import Prose

RULE, MATERIAL, QUESTIONS, TEACHER = "regle", "materiel", "exercices", "enseignant"
PARTS = {
    RULE: "La règle du jeu",
    MATERIAL: "Le matériel",
    QUESTIONS: "Des exercices, et leur corrigé",
    TEACHER: "La page de l’enseignant",
}
SEED = Range("Numéro de la fiche", 1, 0, 10**15)


def sheets(
    game: Game[Any], prose: Prose, parts: Collection[str] = PARTS, year: str = "", seed: int | None = None
) -> Iterator[Sheet]:
    entry, prose = entry_of(game), prose.under(game.figures)
    title = f"{entry.number} · {entry.title}"
    if RULE in parts:
        scene, caption = game.example()
        hook = [block | {"kind": "lead"} for block in prose["titre"][1:2]]
        rule = [*illustrated(prose.offline("regle"), scene, caption), *_settings(game), *prose.offline("objets")]
        yield Sheet(title, f"{PARTS[RULE]} · {entry.facts}", [*hook, *rule], True)
    if MATERIAL in parts:
        yield Sheet(title, PARTS[MATERIAL], material(game.kit()))
    if QUESTIONS in parts:
        yield from worksheet.sheets(game, title, year, SEED.default if seed is None else seed)
    if TEACHER in parts:
        yield Sheet(title, "Pour l’enseignant", [*prose["enseignant"][1:], *prose["discuter"]], tight=True)


def _settings(game: Game[Any]) -> Iterator[Block]:
    """Those of which the rule says nothing."""
    changed = [
        f"{declared.label}\u00a0: {declared.shown(value)}."
        for name, declared in game.declared().items()
        if not (declared.cosmetic or declared.in_rule)
        and (value := game.options[name]) != declared.default
        and declared.shown(value)
    ]
    if changed:
        yield heading("Réglages de cette partie")
        yield paragraph(" ".join(changed))
