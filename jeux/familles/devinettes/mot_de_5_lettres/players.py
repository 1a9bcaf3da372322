"""The computer and the hints. Both reason from one column of answers, and say only words fit for a classroom."""

from collections.abc import Collection
from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.french import count, ordinal
from jeux.engine.game import Budget, Hint, Move, other
from jeux.familles.devinettes.mot_de_5_lettres.codes import LENGTH, named
from jeux.familles.devinettes.mot_de_5_lettres.rules import Column, Position, Rules
from jeux.familles.devinettes.words.moves import spelled
from jeux.search.deduction import closest, fitting, most_telling

MEMORY = {1: 1, 2: 3}  # how many answers a level remembers; level 3 forgets none
PROBES, SAMPLE = 40, 300  # level 3 tries that many guesses on that many possible secrets


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if not s.is_guessing:
        return spelled(rng.choice(game.candidates(s)))
    if level in MEMORY:
        return spelled(rng.choice(_suspects(game, s, s.columns[s.turn][-MEMORY[level] :])))
    return spelled(_best_guess(game, s, rng))


def _suspects(game: Rules, s: Position, clues: Column) -> list[str]:
    """The usual secrets that fit; failing those any everyday word that does; failing those the nearest."""
    unsaid, usual = game.candidates(s), set(game.alphabet.secrets)
    fits = fitting(unsaid, clues, game.respond)
    return [word for word in fits if word in usual] or fits or closest(unsaid, clues, game.respond)


def _best_guess(game: Rules, s: Position, rng: Random) -> str:
    suspects = _suspects(game, s, s.columns[s.turn])
    rng.shuffle(suspects)
    return most_telling(suspects[:PROBES], suspects[:SAMPLE], game.respond)


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    unit, whole = game.alphabet.unit, game.alphabet.whole
    if not s.is_guessing:
        advice = f"N'importe quel {whole} peut servir. Évite celui auquel tout le monde pense en premier !"
        return [Hint(advice, proved=False, move=reply(game, s, 1, rng, budget))]
    guess, clues = _best_guess(game, s, rng), s.columns[s.turn]
    if not clues:
        return [
            Hint(f"Lance-toi : même une réponse 0 élimine une {unit} à chaque place.", proved=False),
            Hint(f"Commence par {named(guess)}.", proved=False, move=spelled(guess)),
        ]
    possible = possible_secrets(game, s, s.turn)
    if possible == [guess]:
        why = f"c'est le seul {whole} possible"
    elif guess in possible:
        why = "il s'accorde avec toutes les réponses"
    else:
        why = f"le {whole} caché est rare, mais celui-ci peut t'en rapprocher"
    return [
        Hint(_reading(game, clues), proved=True),
        Hint(_certainty(game, possible), proved=True),
        Hint(f"Essaie {named(guess)} : {why}.", proved=possible == [guess], move=spelled(guess)),
    ]


def possible_secrets(game: Rules, s: Position, seat: int, computers: Collection[int] = ()) -> list[str]:
    """Every word that the rules and this seat's answers leave possible. A pupil may have hidden any accepted word."""
    by_a_pupil = game.players == 2 and other(seat) not in computers
    hideable = s.bank or (game.alphabet.accepted if by_a_pupil else game.alphabet.secrets)
    return fitting(hideable, s.columns[seat], game.respond)


def _reading(game: Rules, clues: Column) -> str:
    """What the latest 0 means or, if one answer is high or none is 0, what the best one does."""
    unit, whole = game.alphabet.unit, game.alphabet.whole
    scores = [(clue.answer.placed, rank) for rank, clue in enumerate(clues, 1)]
    zeros = [rank for placed, rank in scores if not placed]
    placed, rank = max(scores)
    if zeros and placed < 3:
        return f"L'essai n° {zeros[-1]} a 0 {unit} bien placée : touche ses {LENGTH} {unit}s pour les barrer."
    return f"Le {whole} caché a exactement {count(placed, unit)} à la même place que l'essai n° {rank}."


def _certainty(game: Rules, possible: list[str]) -> str:
    unit, whole = game.alphabet.unit, game.alphabet.whole
    for place, symbols in enumerate(zip(*possible, strict=True)):
        if len(set(symbols)) == 1:
            return f"D'après les réponses, la {ordinal(place, '1re')} {unit} est forcément « {named(symbols[0])} »."
    return f"Il reste {count(len(possible), whole)} possibles. Aucune {unit} n'est encore certaine."


COMPUTER = Strategy(reply, hints)
