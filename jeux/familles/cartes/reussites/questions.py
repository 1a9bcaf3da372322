"""« Or » between two properties, sums of piles, and what a jump leaves unchanged."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from jeux.drawing.cards import bold_face, row
from jeux.drawing.seats import felt
from jeux.drawing.theme import WHITE, WIDTH
from jeux.engine.cards import SUITS, Cards, is_red, rank, spoken, suit
from jeux.engine.french import count, listed, sentence, worked_sum
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CE2, CM2, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Scene, Text
from jeux.familles.cartes.reussites.row import Row, described
from jeux.familles.cartes.reussites.rules import Position, Rules, jumpers, likeness, shared

LINE = 7  # piles
LINE_HEIGHT = 134
MOST_COVERED = 9
RULE = "Un paquet saute quand ses deux voisins ont la même valeur ou la même famille."
JUMP = f"{RULE} Il recouvre alors son voisin de gauche."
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


@about_position(CE1, "justifier", debate=RULE)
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


@about_position(CE1, "problemes-additifs")
def joined_size(game: Rules, s: Position, rng: Random) -> Question | None:
    large = [index for index in jumpers(s.tops) if len(s.piles[index - 1]) + len(s.piles[index]) > 3]
    if len(s.piles) > (LINE if game.deck_size == 32 else 2 * LINE) or not large:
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


@about_position(CE1, "problemes-etapes", slate=True)
def still_in_stock(game: Rules, s: Position, rng: Random) -> Question | None:
    sizes, left = [len(pile) for pile in s.piles], game.in_stock(s)
    if not 3 <= len(sizes) <= LINE or max(sizes) < 3 or not left:
        return None
    return NumberQuestion(
        f"{SIZES} Le jeu a {game.deck_size} cartes. Combien en reste-t-il dans la pioche ?",
        value=left,
        nudge=f"Additionne les cartes de tous les paquets, puis cherche ce qui manque pour faire {game.deck_size}.",
        slips={
            sum(sizes): "Ça, ce sont les cartes posées. Combien en reste-t-il ?",
            game.deck_size - len(sizes): "Un paquet peut avoir plusieurs cartes : lis les petits nombres.",
        },
        explanation=f"{worked_sum(sizes)} cartes sont posées, et {game.deck_size} − {sum(sizes)} = {left}.",
        picture=picture(s.piles, sizes=True),
    )


@about_position(CE2, "problemes-atypiques")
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


@about_position(CE2, "justifier", debate=JUMP)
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


@about_rules(CM2, "probabilites", slate=True)
def lucky_draw(game: Rules, rng: Random) -> Question | None:
    key, *stock = rng.sample(game.pack, rng.randint(7, 10))
    if not (matching := [card for card in stock if shared(key, card)]):
        return None
    same_suit = sum(suit(card) == suit(key) for card in stock)
    same_colour = sum(is_red(card) == is_red(key) or rank(card) == rank(key) for card in stock)
    places = row(len(stock), WIDTH / 2, WIDTH - 30, 0.85)
    drawn = felt(WIDTH, 270).plus(
        Group(bold_face(key), (WIDTH / 2, 64), 0.85),
        Text("La pioche :", (WIDTH / 2, 138), 22, WHITE),
        (Group(bold_face(card), (x, 206), 0.85) for card, x in zip(stock, places, strict=True)),
    )
    return NumberQuestion(
        f"Tu tires au hasard une carte de cette pioche. Combien de chances sur {len(stock)} as-tu qu'elle ait "
        f"la même valeur ou la même famille ({SUITS[suit(key)]}) que {spoken(key)} ?",
        value=len(matching),
        nudge="Compte les cartes de la même famille, puis celles de la même valeur.",
        slips={
            same_colour: "La même couleur ne suffit pas : cœur, carreau, trèfle et pique sont quatre familles.",
            same_suit: "Tu as compté la famille. Une carte de même valeur convient aussi.",
            0: "Il suffit d'un seul point commun : la valeur, ou bien la famille.",
        },
        explanation=f"Il faut tirer {listed(map(spoken, matching), 'ou')} : "
        f"cela fait {count(len(matching), 'chance')} sur {len(stock)}.",
        picture=replace(drawn, description=f"{sentence(spoken(key))}. La pioche : {listed(map(spoken, stock))}."),
    )


@about_position(CM2, "probabilites", debate=RULE)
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
        f"Tu retournes une carte de plus. Combien de chances sur {game.in_stock(s)} as-tu qu'elle permette un saut ?",
        value=len(matching) - seen,
        nudge=f"Il faut la même valeur ou la même famille que {spoken(key)}. Enlève les cartes déjà sorties.",
        explanation=f"La nouvelle carte doit aller avec {spoken(key)}. Il y en a 3 de même valeur et {same_suit} de "
        f"même famille, soit {len(matching)}. Tu en vois déjà {seen} : il reste "
        f"{len(matching)} − {seen} = {count(len(matching) - seen, 'carte')} sur les {game.in_stock(s)} de la pioche.",
        picture=picture(s.piles, covered=covered),
    )


KINDS = (jumper, joined_size, still_in_stock, jumps_made, chain, lucky_draw, helpful_cards)
