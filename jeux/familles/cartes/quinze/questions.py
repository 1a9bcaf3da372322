"""Running sums, complements and decompositions, each from a position of a real match."""

from dataclasses import replace
from itertools import accumulate, combinations
from random import Random

from jeux.drawing.seats import felt
from jeux.drawing.theme import DARK_FELT, WHITE, WIDTH
from jeux.engine.cards import PACK, Cards, spoken
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import HIDDEN
from jeux.engine.kinds import about_position
from jeux.engine.question import (
    CE1,
    CE2,
    CM1,
    CM2,
    SIXIEME,
    FractionQuestion,
    NumberQuestion,
    PickQuestion,
    Question,
    any_of,
)
from jeux.engine.scene import Box, Rect, Scene, Text
from jeux.familles.cartes.quinze import scene
from jeux.familles.cartes.quinze.rules import HIGHEST, VALUE, Position, Rules, values

COURTS = "Le valet, la dame et le roi valent 1."
LARGEST_HAND = 10


def picture(table: Cards = (), hand: Cards = ()) -> Scene:
    """The laid cards above the hand; either may be left out."""
    drawn = felt(WIDTH, 20 + 150 * (bool(table) + bool(hand)))
    words, top = [], 12
    if table:
        mat = Box(16, top + 24, WIDTH - 32, 120)
        title = Text("Sur la table", (22, top + 10), 19, WHITE, align="start")
        drawn = drawn.plus(title, Rect(mat, 14, fill=DARK_FELT), scene.laid(table, mat))
        words.append(f"Sur la table : {scene.named(table)}.")
        top += 150
    if hand:
        title = Text("Ta main", (22, top + 10), 19, WHITE, align="start")
        drawn = drawn.plus(title, scene.hand(hand, Box(10, top + 20, WIDTH - 20, 124)))
        words.append(f"Ta main : {scene.named(hand)}.")
    return replace(drawn, description=" ".join(words))


def _hand(s: Position) -> Cards:
    """The hand of the seat to play, if it may be shown and fits a picture."""
    return s.hand if HIDDEN not in s.hand and 3 <= len(s.hand) <= LARGEST_HAND else ()


def _completing(game: Rules, s: Position) -> list[str]:
    return [card for card in _hand(s) if VALUE[card] == game.missing(s)] if s.table else []


def _on_the_table(s: Position) -> str:
    return f"Sur la table, il y a {worked_sum(values(s.table))}."


@about_position(CE1)
def total(game: Rules, s: Position, rng: Random) -> Question | None:
    if not 2 <= len(s.table) <= 5:
        return None
    terms = values(s.table)
    steps = (worked_sum(pair) for pair in zip(accumulate(terms), terms[1:], strict=False))
    return NumberQuestion(
        "Quel est le total de ces cartes ?",
        value=s.total,
        nudge=f"Ajoute les cartes une par une. {COURTS}",
        explanation=f"{', puis '.join(steps)}.",
        picture=picture(s.table),
    )


@about_position(CE1)
def completing_card(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (cards := _completing(game, s)):
        return None
    return PickQuestion(
        f"Quelle carte de ta main permet de faire {game.target} ? Touche-la.",
        right=any_of(cards),
        needs=1,
        nudge=f"Calcule d'abord le total de la table. Puis compte ce qui manque pour aller à {game.target}.",
        explanation=f"{_on_the_table(s)} Et {worked_sum((s.total, game.missing(s)))} : "
        f"il faut une carte qui vaut {game.missing(s)}.",
        picture=picture(s.table, s.hand),
    )


@about_position(CE1)
def complement(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.table:
        return None
    return NumberQuestion(
        f"Sur la table, le total est {s.total}. Combien manque-t-il pour faire {game.target} ?",
        value=game.missing(s),
        nudge=f"Pars de {s.total} et avance jusqu'à {game.target}. Compte tes pas.",
        explanation=f"{worked_sum((s.total, game.missing(s)))} : il manque {game.missing(s)}.",
        picture=picture(s.table),
    )


@about_position(CE2)
def playable_cards(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _hand(s) or not 0 < len(cards := game.playable(s)) < len(s.hand):
        return None
    return PickQuestion(
        f"Touche toutes les cartes que tu peux poser sans dépasser {game.target}.",
        right=[cards],
        nudge=f"Cherche ce qui manque pour faire {game.target}. Une carte qui fait pile {game.target} est permise.",
        explanation=f"{_on_the_table(s)} {game.target} − {s.total} = {game.missing(s)} : "
        f"tu peux poser les cartes qui valent {game.missing(s)} ou moins.",
        picture=picture(s.table, s.hand),
    )


@about_position(CE2)
def face_down(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (cards := _completing(game, s)) or not 2 <= len(s.table) <= 6:
        return None
    taken = (*s.table, cards[0])
    secret = rng.choice(taken)
    shown = values(card for card in taken if card != secret)
    return NumberQuestion(
        f"Ensemble, ces cartes font {game.target}. Combien vaut la carte retournée ?",
        value=VALUE[secret],
        nudge=f"Additionne les cartes que tu vois. Que manque-t-il pour faire {game.target} ?",
        explanation=f"{worked_sum(shown)}, et {game.target} − {sum(shown)} = {VALUE[secret]}.",
        picture=picture(tuple(HIDDEN if card == secret else card for card in taken)),
    )


@about_position(CM1)
def three_cards(game: Rules, s: Position, rng: Random) -> Question | None:
    triples = [cards for cards in combinations(_hand(s), 3) if sum(values(cards)) == game.target]
    if not triples or len(s.hand) < min(5, game.hand_size):
        return None
    sums = dict.fromkeys(worked_sum(sorted(values(cards), reverse=True)) for cards in triples)
    return PickQuestion(
        f"Choisis trois cartes dont la somme fait {game.target}.",
        on_paper=f"Entoure trois cartes dont la somme fait {game.target}.",
        right=triples,
        needs=3,
        nudge=f"Choisis une grosse carte, puis cherche deux cartes qui la complètent. {COURTS}",
        explanation=f"Avec cette main, on peut faire {listed(sums, 'ou')}.",
        picture=picture(hand=s.hand),
    )


def _has_safe_totals(game: Rules) -> bool:
    """Whether two cards can leave more to find than any card is worth."""
    return game.target - 2 > HIGHEST


@about_position(CM2, when=_has_safe_totals)
def safe_card(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.table or not _hand(s) or _completing(game, s):
        return None
    unseen = _unseen(s)
    safe = [card for card in game.playable(s) if game.missing(s) - VALUE[card] not in unseen]
    if not safe or len(safe) == len(game.playable(s)):
        return None
    card = safe[0]
    left = game.missing(s) - VALUE[card]
    why = (
        f"aucune carte ne vaut plus que {HIGHEST}"
        if left > HIGHEST
        else "tu vois déjà toutes les cartes de cette valeur"
    )
    return PickQuestion(
        f"Quelle carte poser pour que le joueur suivant ne puisse pas faire {game.target}, quelle que soit sa main ? "
        "Il peut avoir toutes les cartes que tu ne vois pas ici.",
        right=any_of(safe),
        needs=1,
        nudge="Pour chaque carte, calcule ce qui manquera ensuite. Peut-il avoir une carte de cette valeur ?",
        explanation=f"Avec {spoken(card)}, le total devient {worked_sum((s.total, VALUE[card]))}. "
        f"Il manque alors {left}, et {why}.",
        picture=picture(s.table, s.hand),
    )


@about_position(CM2, when=lambda game: not _has_safe_totals(game))
def safest_card(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.table or not _hand(s) or _completing(game, s):
        return None
    unseen, missing = _unseen(s), game.missing(s)
    risks = {value: unseen.count(missing - value) for value in sorted(values(game.playable(s)))}
    if len(set(risks.values())) < 2:
        return None
    least = min(risks.values())
    cases = (
        f"Si tu ajoutes {value}, il manque {missing - value} : {count(risk, 'carte cachée')} de cette valeur."
        for value, risk in risks.items()
    )
    safest = [card for card in game.playable(s) if risks[VALUE[card]] == least]
    return PickQuestion(
        f"Le jeu compte 52 cartes. Quelle carte poser pour laisser au joueur suivant le moins de chances de faire "
        f"{game.target} ? Il peut avoir toutes les cartes que tu ne vois pas ici.",
        right=any_of(safest),
        needs=1,
        nudge="Pour chaque carte, calcule ce qui manquera. Combien de cartes cachées ont cette valeur ?",
        explanation=f"{' '.join(cases)} Le plus sûr est de poser {listed(map(spoken, safest), 'ou')}.",
        picture=picture(s.table, s.hand),
    )


@about_position(SIXIEME)
def unseen_share(game: Rules, s: Position, rng: Random) -> Question | None:
    missing = game.missing(s)
    if not s.table or not _hand(s) or missing not in (unseen := _unseen(s)):
        return None
    in_pack, useful = values(PACK).count(missing), unseen.count(missing)
    return FractionQuestion(
        f"Le jeu compte 52 cartes. Parmi celles que tu ne vois pas ici, quelle fraction permettrait de faire "
        f"{game.target} ?",
        part=useful,
        whole=len(unseen),
        nudge="Combien de cartes ne vois-tu pas ? Parmi elles, combien valent exactement ce qui manque ?",
        explanation=f"Il manque {game.target} − {s.total} = {missing}. Le jeu a {in_pack} cartes de cette valeur ; "
        f"il en reste {useful} que tu ne vois pas. Tu vois {count(52 - len(unseen), 'carte')}, donc "
        f"52 − {52 - len(unseen)} = {len(unseen)} sont cachées. La fraction est {useful}/{len(unseen)}.",
        picture=picture(s.table, s.hand),
    )


def _unseen(s: Position) -> list[int]:
    """The values of the cards that the picture does not show."""
    return values(card for card in PACK if card not in s.hand and card not in s.table)


KINDS = (
    total,
    completing_card,
    complement,
    playable_cards,
    face_down,
    three_cards,
    safe_card,
    safest_card,
    unseen_share,
)
