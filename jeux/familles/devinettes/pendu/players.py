"""The computer and the hints. Both reason from the slate alone, and call letters but never say a whole word."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.french import count, listed, number
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.devinettes import words
from jeux.familles.devinettes.pendu.entry import NEXT
from jeux.familles.devinettes.pendu.rules import Position, Rules
from jeux.familles.devinettes.pendu.slate import Slate
from jeux.familles.devinettes.words.moves import spelled

BY_FREQUENCY = "eariotnuclspmgdbhvfqyjxzkw"  # by the number of secret words that contain each
CALLS_BY_ROTE = {1: len(BY_FREQUENCY), 2: 4, 3: 0}  # before a level starts to look at the slate
SHORTLIST = 3  # letters in the middle hint
_WEIGHED = 12  # words among which a hint finds a hard one


def tally(among: Iterable[str]) -> Counter[str]:
    """How many of the words contain each letter."""
    return Counter(letter for word in among for letter in set(word))


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if s.is_hiding:
        return spelled(rng.choice(game.secrets(s)))
    if s.is_settled:
        return (NEXT,)
    is_by_rote = len(s.slate.asked) - game.first_letter < CALLS_BY_ROTE[level]
    suspects = [] if is_by_rote else _familiar(game, s.slate) or _possible(game, s.slate)
    return (_ranked(s.slate, suspects)[0],)


def candidates(game: Rules, s: Position, *, hidden_by_computer: bool) -> list[str]:
    """Every word that the rules and the slate leave possible."""
    if hidden_by_computer:
        return s.slate.fitting(game.secrets(s))
    return s.slate.fitting(game.own_words) if game.imposes_own_words(s) else _possible(game, s.slate)


def _familiar(game: Rules, slate: Slate) -> list[str]:
    return slate.fitting(game.own_words) or slate.fitting(words.secret(len(slate.shown), game.edition))


def _possible(game: Rules, slate: Slate) -> list[str]:
    return slate.fitting(words.accepted(len(slate.shown), game.edition).union(game.own_words))


def _ranked(slate: Slate, suspects: Iterable[str]) -> list[str]:
    """The letters left to call, likeliest first. Overall frequency breaks the ties."""
    found = tally(suspects)
    return sorted((letter for letter in BY_FREQUENCY if letter not in slate.asked), key=lambda letter: -found[letter])


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if s.is_hiding:
        return _hints_for_hiding(game, s, rng)
    if s.is_settled:
        return [Hint("Relis le mot, puis touche « Mot suivant ».", (NEXT,), proved=True, move=(NEXT,))]
    familiar = _familiar(game, s.slate)
    suspects = familiar or _possible(game, s.slate)
    ranked, found = _ranked(s.slate, suspects), tally(suspects)
    best, shortlist = ranked[0], tuple(sorted(ranked[:SHORTLIST]))
    # A pupil may have hidden a rare word, so the familiar ones prove nothing.
    is_sure = not familiar and found[best] == len(suspects)
    reason = _share(found[best], len(suspects))
    return [
        Hint(_method(s.slate), proved=False),
        Hint(f"Pense à une de ces lettres : {listed(map(str.upper, shortlist), 'ou')}.", shortlist, proved=False),
        Hint(f"Demande le {best.upper()} : {reason}.", (best,), proved=is_sure, move=(best,)),
    ]


def _method(slate: Slate) -> str:
    if set("aeiouy").isdisjoint(slate.asked.difference(slate.misses)):
        return "Il y a presque toujours une voyelle dans un mot : cherches-en une d'abord."
    return "Lis le mot à voix basse. Quelles lettres vont bien à côté de celles que tu as trouvées ?"


def _share(part: int, whole: int) -> str:
    if whole == 1:
        return "il est dans le mot auquel je pense"
    among = "tous" if part == whole else f"{number(part)} de ces mots"
    return f"je pense à {count(whole, 'mot')} possibles, et il est dans {among}"


def _hints_for_hiding(game: Rules, s: Position, rng: Random) -> list[Hint]:
    secrets = game.secrets(s)
    word = max(rng.sample(secrets, min(_WEIGHED, len(secrets))), key=_errors_by_rote)
    return [
        Hint("Les mots courts et les lettres rares (J, X, Z…) font faire plus d'erreurs.", proved=False),
        Hint(f"Tu peux cacher {game.spelling(word).upper()}.", proved=False, move=spelled(word)),
    ]


def _errors_by_rote(word: str) -> int:
    return max(map(BY_FREQUENCY.index, word)) + 1 - len(set(word))


COMPUTER = Strategy(reply, hints)
