"""Questions on the packs of « Nombres »: what to write on a blank card, and which card to take."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random

from jeux.drawing.marks import ring
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, INK, WHITE, WIDTH
from jeux.engine.french import listed, number
from jeux.engine.kinds import Kind, about_rules, standalone
from jeux.engine.numbers import read_number
from jeux.engine.question import CE1, CE2, DecimalQuestion, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Rect, Scene, Shape, Target, Text
from jeux.familles.cartes.paires.decks import DECKS, Deck, Pair
from jeux.familles.cartes.paires.faces import written_card
from jeux.familles.cartes.paires.rules import Rules
from jeux.familles.cartes.paires.scene import Spread


def _two_cards(deck: Deck, left: str, right: str, height: float = 190) -> Scene:
    """Cards that are added make room for their total."""
    shift = 80 * bool(deck.total)
    drawn = felt(WIDTH, height).plus(
        (Group(written_card(text, 190, 140), (x - shift, 95)) for text, x in ((left, 205), (right, 475))),
        Text("+" if deck.total else "=", (340 - shift, 95), 54, WHITE, bold=True),
        [Text(f"= {number(deck.total)}", (506, 95), 42, WHITE, bold=True, align="start")] * bool(deck.total),
    )
    return replace(drawn, description=f"Deux cartes : « {left} » et « {right} ».")


def _strip(parts: int, shaded: int, y: float) -> Iterator[Shape]:
    for part in range(parts):
        box = Box(110 + 460 * part / parts, y, 460 / parts, 40)
        yield Rect(box, fill=GOLD if part < shaded else WHITE, stroke=INK, width=2)


def _missing_numerator(deck: Deck, pair: Pair) -> Question:
    (part, whole), (wanted, parts) = (map(int, card.split("/")) for card in (pair.left, pair.right))
    added = "Ajouter le même nombre en haut et en bas ne convient pas : regarde les bandes."
    return NumberQuestion(
        f"Ces deux cartes doivent porter des fractions égales : {pair.left} = ?/{parts}. Quel nombre manque ?",
        value=wanted,
        nudge=deck.nudge,
        slips={part + parts - whole: added},
        explanation=pair.method,
        picture=_two_cards(deck, pair.left, f"?/{parts}", 300).plus(_strip(whole, part, 188), _strip(parts, 0, 236)),
    )


def _blank_card(deck: Deck, pair: Pair) -> Question:
    if "/" in pair.right:
        return _missing_numerator(deck, pair)
    value, picture = read_number(pair.right), _two_cards(deck, pair.left, "?")
    text = (
        f"Dans ce jeu, une paire, c'est {deck.rule}. Sur une carte, on lit « {pair.left} ». "
        f"Quel nombre {'à virgule ' * ('/' in pair.left)}faut-il écrire sur l'autre ?"
    )
    if deck.year in (CE1, CE2):
        return NumberQuestion(text, value=int(value), nudge=deck.nudge, explanation=pair.method, picture=picture)
    slips: dict[Fraction, str] = {}
    if "/" in pair.left and pair.left.partition("/")[2].isdigit():
        slips[read_number(pair.left.replace("/", ","))] = "La barre de fraction n'est pas une virgule."
    return DecimalQuestion(text, value=value, nudge=deck.nudge, slips=slips, explanation=pair.method, picture=picture)


def _card_to_take(deck: Deck, rng: Random) -> Question:
    families = {pair.family: pair for pair in rng.sample(deck.pairs, len(deck.pairs))}
    offered = rng.sample(list(families.values()), 5)
    pair, texts = rng.choice(offered), {f"carte-{place + 1}": each.right for place, each in enumerate(offered)}
    model, spread = Box.around((WIDTH / 2, 76), 170, 112), Spread(5, 1, Box(16, 156, WIDTH - 32, 124), texts)
    drawn = felt(WIDTH, 296).plus(Group(written_card(pair.left, 170, 112), model.centre), ring(model, GOLD))
    for place, (card, text) in enumerate(texts.items()):
        drawn = drawn.plus(spread.card(place, card), Target(card, text, spread.box(place)))
    shown = listed(f"« {text} »" for text in texts.values())
    return PickQuestion(
        f"Une paire, c'est {deck.rule}. Touche la carte qui va avec « {pair.left} ».",
        right=any_of(card for card, text in texts.items() if text == pair.right),
        needs=1,
        nudge="Imagine que tu coupes chaque part en 2, en 3, en 4…" if "/" in pair.right else deck.nudge,
        explanation=f"{pair.method} Il faut la carte « {pair.right} ».",
        picture=replace(drawn, description=f"En haut, « {pair.left} ». Dessous, {shown}."),
    )


def _kinds(name: str, deck: Deck) -> Iterator[Kind]:
    """In its own year, the table's pack keeps the others out."""

    def is_welcome(game: Rules) -> bool:
        return game.deck is None or game.deck is deck or game.deck.year != deck.year

    asked = [pair for pair in deck.pairs if "/" not in pair.right or pair.family != 1]  # 4/4 = ?/12 asks too little
    blank = standalone(deck.year, deck.objective, when=is_welcome, slate=True)
    yield blank(lambda rng: _blank_card(deck, rng.choice(asked))).named(f"blank_{name}")
    taken = about_rules(deck.year, deck.objective, when=lambda game: game.deck is deck)
    yield taken(lambda game, rng: _card_to_take(deck, rng)).named(f"partner_{name}")


KINDS = tuple(kind for name, deck in DECKS.items() for kind in _kinds(name, deck))
