"""Sums to 12, a total that never changes, and chances out of 36."""

from random import Random

from jeux.engine.french import addition, count, listed, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.engine.verdicts import names, subject
from jeux.familles.des.assiette_au_beurre.rules import DISH, SUMS, THROWS, WAYS, Position, Rules
from jeux.familles.des.assiette_au_beurre.scene import one_stock, plates, two_colours

_TWO_DICE = "On lance un dé rouge et un dé bleu."
_ORDER = "Un 1 rouge avec un 2 bleu, ce n'est pas le même lancer qu'un 2 rouge avec un 1 bleu."


def _ways(total: int) -> str:
    return f"{count(WAYS[total], 'façon')} de faire {total}"


@about_position(CE1, own=False)
def which_square(game: Rules, s: Position, rng: Random) -> Question:
    throw = rng.choice(THROWS)
    return PickQuestion(
        f"Les dés donnent {listed(throw)}. Touche la case, ou l'assiette, qui porte leur somme.",
        right=[[str(sum(throw))]],
        needs=1,
        nudge=f"Garde {max(throw)} dans ta tête, puis compte les points de l'autre dé.",
        explanation=f"{worked_sum(throw)}.",
        picture=plates(game, s, throw, touchable=True),
    )


@about_position(CE1)
def worth_of_twelve(game: Rules, s: Position, rng: Random) -> Question | None:
    piles = [pile for pile in s.grid if pile]
    if len(piles) < 3:
        return None
    return NumberQuestion(
        "Tu fais 12 avec les dés. Combien de jetons ramasses-tu ?",
        value=sum(piles),
        nudge="Un 12 ramasse tous les jetons posés, même sur les cases qui ne sont pas pleines.",
        explanation=f"Un 12 ramasse les jetons de toutes les cases : {worked_sum(piles)}.",
        picture=plates(game, s),
    )


@about_position(CE2)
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


@standalone(CM1)
def ways_to_roll(rng: Random) -> Question:
    total = rng.randint(4, 10)
    throws = listed(addition(throw) for throw in THROWS if sum(throw) == total)
    return NumberQuestion(
        f"{_TWO_DICE} De combien de façons peut-on faire {total} ? {_ORDER}",
        value=WAYS[total],
        nudge="Essaie chaque face du dé rouge, de 1 à 6 : le dé bleu peut-il compléter ?",
        explanation=f"En écrivant le dé rouge d'abord : {throws}. Il y a {_ways(total)}.",
        picture=two_colours(f"= {total}"),
    )


@standalone(CM2)
def likeliest(rng: Random) -> Question:
    totals = sorted(rng.choice([n for n in SUMS if WAYS[n] == ways]) for ways in rng.sample(range(1, 7), 3))
    best = max(totals, key=WAYS.__getitem__)
    return PickQuestion(
        f"{_TWO_DICE} Quelle somme a le plus de chances de sortir : {listed(totals, 'ou')} ?",
        right=[[str(best)]],
        needs=1,
        choices=tuple(map(str, totals)),
        nudge="Pour chaque somme, cherche tous les lancers qui la donnent.",
        explanation=f"Il y a {listed(map(_ways, totals))}. C'est donc {best} qui a le plus de chances.",
        picture=two_colours("= ?"),
    )


@about_position(SIXIEME)
def winning_rolls(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.full:
        return None
    totals = [*s.full, DISH]
    return NumberQuestion(
        "Avec deux dés, il y a 36 lancers possibles. Combien d'entre eux font ramasser des jetons sur cette table ?",
        value=sum(WAYS[total] for total in totals),
        nudge="Cherche les sommes qui font ramasser, sans oublier 12. Compte ensuite les façons de faire chacune.",
        explanation=f"On ramasse avec {listed(totals, 'ou')}. Il y a {listed(map(_ways, totals))} : "
        f"{worked_sum(WAYS[total] for total in totals)} lancers sur 36.",
        picture=plates(game, s),
    )


KINDS = (which_square, worth_of_twelve, other_stock, ways_to_roll, likeliest, winning_rolls)
