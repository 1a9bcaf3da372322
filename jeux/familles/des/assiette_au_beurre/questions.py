"""The sum of the table's dice, a total that never changes, and chances out of 36."""

from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import Condition, about_position, about_rules
from jeux.engine.question import (
    CE1,
    CE2,
    CM1,
    CM2,
    SIXIEME,
    YEARS,
    FractionQuestion,
    NumberQuestion,
    PickQuestion,
    Question,
)
from jeux.engine.verdicts import names, subject
from jeux.familles.des.assiette_au_beurre import sums
from jeux.familles.des.assiette_au_beurre.advice import method
from jeux.familles.des.assiette_au_beurre.rules import DISH, SUMS, THROWS, WAYS, Position, Rules
from jeux.familles.des.assiette_au_beurre.scene import one_stock, plates, two_colours
from jeux.familles.des.assiette_au_beurre.sums import reaches

_TWO_DICE = "On lance un dé rouge et un dé bleu."


def _ways(game: Rules, total: int) -> str:
    return f"{count(WAYS[total], 'façon')} de faire {game.written(total)}"


def _either(game: Rules, totals: list[int]) -> str:
    """Commas must not part numbers that have their own."""
    written = map(game.written, totals)
    return " ou ".join(written) if game.scale.notation.sign else listed(written, "ou")


def _dice_of(year: str) -> Condition:
    return lambda game: game.scale.year == year


@about_position(CE1, "tables-addition", own=False, when=_dice_of(CE1))
def which_square(game: Rules, s: Position, rng: Random) -> Question:
    throw = rng.choice(THROWS)
    return PickQuestion(
        f"Les dés donnent {listed(map(game.written, throw))}. Touche la case, ou l'assiette, qui porte leur somme.",
        right=[[str(sum(throw))]],
        needs=1,
        nudge=method(game, throw),
        explanation=f"{game.scale.worked_sum(throw)}.",
        picture=plates(game, s, throw, touchable=True),
    )


@about_position(CE1, "denombrer", when=reaches(CE1))
def worth_of_twelve(game: Rules, s: Position, rng: Random) -> Question | None:
    piles, dish = [pile for pile in s.grid if pile], game.written(DISH)
    if len(piles) < 3:
        return None
    return NumberQuestion(
        f"Tu fais {dish} avec les dés. Combien de jetons ramasses-tu ?",
        value=sum(piles),
        nudge=f"Un {dish} ramasse tous les jetons posés, même sur les cases qui ne sont pas pleines.",
        explanation=f"Un {dish} ramasse les jetons de toutes les cases : {worked_sum(piles)}.",
        picture=plates(game, s),
    )


@about_position(CE2, "problemes-etapes", when=reaches(CE2))
def other_stock(game: Rules, s: Position, rng: Random) -> Question | None:
    laid, mine, everything = sum(s.grid), s.stocks[s.mover], game.players * game.counters
    if laid < 4 or game.is_over(s):
        return None
    name, rivals = game.side(s.mover).name, [seat for seat in range(game.players) if seat != s.mover]
    ask = f"Combien {names(game, rivals)} en {'ont-ils ensemble' if rivals[1:] else 'a-t-il'} ?"
    return NumberQuestion(
        f"Il y a {everything} jetons en tout. {name} en a {mine} dans sa réserve, et tu vois ceux qui sont posés sur "
        f"les cases. {ask}",
        value=everything - laid - mine,
        nudge=f"Compte les jetons posés, ajoute ceux de {name}, puis cherche ce qui manque pour faire {everything}.",
        explanation=f"Il y a {laid} jetons posés, et {worked_sum((laid, mine))}. "
        f"{subject(game, rivals)} le reste : {everything} − {laid + mine} = {everything - laid - mine}.",
        picture=one_stock(game, s),
    )


@about_rules(CM1, "hasard", when=reaches(CM1), slate=True)
def ways_to_roll(game: Rules, rng: Random) -> Question:
    total, (one, two) = rng.randint(4, 10), map(game.written, (1, 2))
    throws = " ; ".join(game.scale.addition(throw) for throw in THROWS if sum(throw) == total)
    return NumberQuestion(
        f"{_TWO_DICE} De combien de façons peut-on faire {game.written(total)} ? "
        f"Un {one} rouge avec un {two} bleu, ce n'est pas le même lancer qu'un {two} rouge avec un {one} bleu.",
        value=WAYS[total],
        nudge="Essaie chaque face du dé rouge, dans l'ordre : le dé bleu peut-il compléter ?",
        explanation=f"En écrivant le dé rouge d'abord : {throws}. Il y a {_ways(game, total)}.",
        picture=two_colours(game, f"= {game.written(total)}"),
    )


@about_rules(CM2, "hasard", when=reaches(CM2), slate=True)
def likeliest(game: Rules, rng: Random) -> Question:
    totals = sorted(rng.choice([n for n in SUMS if WAYS[n] == ways]) for ways in rng.sample(range(1, 7), 3))
    best, choices = game.written(max(totals, key=WAYS.__getitem__)), tuple(map(game.written, totals))
    return PickQuestion(
        f"{_TWO_DICE} Quelle somme a le plus de chances de sortir : {_either(game, totals)} ?",
        right=[[best]],
        needs=1,
        choices=choices,
        nudge="Pour chaque somme, cherche tous les lancers qui la donnent.",
        explanation=f"Il y a {listed(_ways(game, total) for total in totals)}. "
        f"C'est donc {best} qui a le plus de chances.",
        picture=two_colours(game, "= ?"),
    )


@about_position(CM2, "probabilites", when=reaches(CM2))
def winning_rolls(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.full:
        return None
    totals = [*s.full, DISH]
    return NumberQuestion(
        "Avec deux dés, il y a 36 lancers possibles. Combien d'entre eux font ramasser des jetons sur cette table ?",
        value=sum(WAYS[total] for total in totals),
        nudge=f"Cherche les sommes qui font ramasser, sans oublier {game.written(DISH)}. "
        "Compte ensuite les façons de faire chacune.",
        explanation=f"On ramasse avec {_either(game, totals)}. "
        f"Il y a {listed(_ways(game, total) for total in totals)} : "
        f"{worked_sum(WAYS[total] for total in totals)} lancers sur 36.",
        picture=plates(game, s),
    )


@about_rules(SIXIEME, "probabilites", slate=True)
def chance_of_sums(game: Rules, rng: Random) -> Question:
    low, high = rng.randint(3, 6), rng.randint(8, 11)
    words, bound, totals = rng.choice(
        (("exactement", low, [low]), ("exactement", high, [high]))
        + (("au plus", low, list(range(SUMS[0], low + 1))), ("au moins", high, list(range(high, DISH + 1)))) * 2
    )
    ways = [WAYS[total] for total in totals]
    return FractionQuestion(
        f"{_TWO_DICE} Quelle est la probabilité que leur somme fasse {words} {game.written(bound)} ?",
        part=sum(ways),
        whole=len(THROWS),
        nudge="Fais un tableau de 6 lignes et 6 colonnes, et compte les lancers qui conviennent.",
        explanation=f"Il y a {listed(_ways(game, total) for total in totals)} : {worked_sum(ways)} lancers, "
        "sur 6 × 6 = 36 qui ont tous autant de chances.",
        picture=two_colours(game, "= ?"),
    )


_SCALED = (
    which_square.again(f"which_square_{year.lower()}", year, objective, _dice_of(year))
    for year, objective in ((CE2, "calcul-mental"), (CM1, "decimaux"), (CM2, "decimaux"), (SIXIEME, "decimaux"))
)
_ALL = (which_square, *_SCALED, worth_of_twelve, other_stock, ways_to_roll, likeliest, winning_rolls, chance_of_sums)
KINDS = tuple(sorted((*_ALL, *sums.KINDS), key=lambda kind: YEARS.index(kind.level)))
