"""« Or » between two properties, sums of piles, and what a jump leaves unchanged."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from jeux.drawing.cards import bold_face, row
from jeux.drawing.seats import felt
from jeux.drawing.theme import WHITE, WIDTH
from jeux.engine.cards import SUITS, Cards, spoken
from jeux.engine.french import count, listed, sentence, worked_sum
from jeux.engine.kinds import about_position
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Scene, Text
from jeux.familles.cartes.reussites.row import Row, described
from jeux.familles.cartes.reussites.rules import Position, Rules, jumpers, likeness, shared

LINE = 7  # piles
LINE_HEIGHT = 134
MOST_COVERED = 9
RULE = "Un paquet saute quand ses deux voisins ont la même valeur ou la même famille."
SIZES = "Le petit nombre indique les cartes de chaque paquet."


def picture(piles: Sequence[Cards], *, sizes: bool = False, covered: Cards = ()) -> Scene:
    lines, columns = -(-len(piles) // LINE), min(len(piles), LINE)
    width, bottom = columns * (WIDTH - 58) / LINE, 14 + lines * LINE_HEIGHT
    laid = Row(Box((WIDTH - width) / 2 + 5, 14, width, lines * LINE_HEIGHT), columns, lines, 0.9)
    drawn = felt(WIDTH, bottom + 8 + 120 * bool(covered)).plus(laid.draw(piles, sizes=sizes))
    words = described(piles, sizes=sizes)
    if covered:
        places = row(len(covered), WIDTH / 2, WIDTH - 40, 0.65)
        drawn = drawn.plus(
            Text("Déjà vues, et recouvertes :", (WIDTH / 2, bottom + 10), 22, WHITE),
            (Group(bold_face(card), (x, bottom + 70), 0.65) for card, x in zip(covered, places, strict=True)),
        )
        words += f" Cartes recouvertes : {listed(map(spoken, covered))}."
    return replace(drawn, description=words)


def _why(tops: Cards, index: int) -> str:
    return f"{sentence(spoken(tops[index]))} saute, car {likeness(tops[index - 1], tops[index + 1])}."


@about_position(CE1)
def jumper(game: Rules, s: Position, rng: Random) -> Question | None:
    if not 4 <= len(s.piles) <= LINE or not (open_jumps := jumpers(s.tops)):
        return None
    return PickQuestion(
        "Touche un paquet qui peut sauter.",
        on_paper=f"{RULE} Entoure un paquet qui peut sauter.",
        right=any_of(s.tops[index] for index in open_jumps),
        needs=1,
        nudge=f"{RULE} C'est celui du milieu qu'il faut toucher.",
        explanation=" ".join(_why(s.tops, index) for index in open_jumps),
        picture=picture(s.piles),
    )


@about_position(CE2)
def joined_size(game: Rules, s: Position, rng: Random) -> Question | None:
    large = [index for index in jumpers(s.tops) if len(s.piles[index - 1]) + len(s.piles[index]) > 3]
    if len(s.piles) > LINE or not large:
        return None
    under, over = s.piles[large[0] - 1 : large[0] + 1]
    return NumberQuestion(
        f"{SIZES} {sentence(spoken(over[-1]))} saute, avec tout son paquet. Combien de cartes aura le nouveau paquet ?",
        value=len(under) + len(over),
        nudge="Le paquet saute sur son voisin de gauche. Ajoute les cartes de ces deux paquets.",
        explanation=f"Un paquet de {len(over)} saute sur un paquet de {len(under)} : "
        f"{worked_sum((len(over), len(under)))}.",
        picture=picture(s.piles, sizes=True),
    )


@about_position(CE2)
def still_in_stock(game: Rules, s: Position, rng: Random) -> Question | None:
    sizes, left = [len(pile) for pile in s.piles], game.in_stock(s)
    if not 3 <= len(sizes) <= LINE or max(sizes) < 3 or not left:
        return None
    return NumberQuestion(
        f"{SIZES} Le jeu a {game.deck_size} cartes. Combien en reste-t-il dans la pioche ?",
        value=left,
        nudge=f"Additionne les cartes de tous les paquets, puis cherche ce qui manque pour faire {game.deck_size}.",
        explanation=f"{worked_sum(sizes)} cartes sont posées, et {game.deck_size} − {sum(sizes)} = {left}.",
        picture=picture(s.piles, sizes=True),
    )


@about_position(CM1)
def jumps_made(game: Rules, s: Position, rng: Random) -> Question | None:
    turned, piles = len(s.turned), len(s.piles)
    if turned - piles < 4 or piles > 2 * LINE:
        return None
    return NumberQuestion(
        f"On a retourné {turned} cartes, et il reste {piles} paquets. Combien de sauts a-t-on faits ?",
        value=turned - piles,
        nudge="Combien y aurait-il de paquets sans aucun saut ? Que change un saut au nombre de paquets ?",
        explanation=f"Sans saut, il y aurait {turned} paquets. Chaque saut en enlève un : "
        f"{turned} − {piles} = {turned - piles}.",
        picture=picture(s.piles),
    )


@about_position(CM2)
def chain(game: Rules, s: Position, rng: Random) -> Question | None:
    end, steps = s, []
    while open_jumps := jumpers(end.tops):
        steps.append(_why(end.tops, open_jumps[0]))
        end = end.jumped(open_jumps[0])
    if not 2 <= len(steps) <= 3 or not 5 <= len(s.piles) <= LINE:
        return None
    return NumberQuestion(
        "Fais dans ta tête tous les sauts possibles, en choisissant chaque fois le plus à gauche. "
        "Combien de paquets restera-t-il ?",
        value=len(end.piles),
        nudge="Un paquet qui saute cache son voisin de gauche. Après chaque saut, regarde les nouveaux voisins.",
        explanation=f"{' '.join(steps)} Il reste {len(s.piles)} − {len(steps)} = {len(end.piles)} paquets.",
        picture=picture(s.piles),
    )


@about_position(SIXIEME)
def helpful_cards(game: Rules, s: Position, rng: Random) -> Question | None:
    covered = tuple(card for card in s.turned if card not in s.tops)
    if not 3 <= len(s.piles) <= LINE or len(covered) > MOST_COVERED or jumpers(s.tops):
        return None
    key = s.tops[-2]
    matching = [card for card in game.pack if card != key and shared(key, card)]
    seen = sum(card in s.turned for card in matching)
    if not seen:
        return None
    same_suit = game.deck_size // len(SUITS) - 1
    return NumberQuestion(
        f"Le jeu a {game.deck_size} cartes, {same_suit + 1} par famille. Tu vois ici toutes celles qui sont sorties. "
        "Combien de cartes de la pioche permettraient un saut, si tu les retournais maintenant ?",
        value=len(matching) - seen,
        nudge=f"Il faut la même valeur ou la même famille que {spoken(key)}. Enlève les cartes déjà sorties.",
        explanation=f"La nouvelle carte doit aller avec {spoken(key)}. Il y en a 3 de même valeur et {same_suit} de "
        f"même famille, soit {len(matching)}. Tu en vois déjà {seen} : il reste "
        f"{len(matching)} − {seen} = {count(len(matching) - seen, 'carte')}.",
        picture=picture(s.piles, covered=covered),
    )


KINDS = (jumper, joined_size, still_in_stock, jumps_made, chain, helpful_cards)
