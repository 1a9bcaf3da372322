"""Le pendu: find a word letter by letter, before the errors complete the drawing."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from jeux.engine import wordlist
from jeux.engine.errors import OptionError
from jeux.engine.french import count, folded
from jeux.engine.game import HIDDEN, Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.engine.typed import END
from jeux.engine.verdicts import leaders
from jeux.familles.devinettes import words
from jeux.familles.devinettes.pendu import entry
from jeux.familles.devinettes.pendu.entry import NEXT, TRY, probe_of, unspelt
from jeux.familles.devinettes.pendu.slate import LETTERS, Slate, one_a_dash
from jeux.familles.devinettes.words.moves import WHOLE_WORD, spelled, written
from jeux.game import Game

SHORTEST, LONGEST = 4, 10


class Result(NamedTuple):
    word: str
    winner: int


class Position(NamedTuple):
    hangman: int = 0
    secret: str = ""  # as it is spelt
    slate: Slate = Slate("")
    is_settled: bool = False  # the word on the slate has been found or lost, and is the last of the results
    results: tuple[Result, ...] = ()

    @property
    def guesser(self) -> int:
        return other(self.hangman)

    @property
    def is_hiding(self) -> bool:
        return not self.secret

    @property
    def turn(self) -> int:
        return self.hangman if self.is_hiding else self.guesser


class Rules(Game[Position]):
    word_list: tuple[str, ...] = wordlist.word_option()
    max_errors: int = option("Erreurs pour perdre", 8, among=(8, 15))
    min_length: int = option("Lettres au moins", SHORTEST, between=(SHORTEST, LONGEST))
    max_length: int = option("Lettres au plus", 8, between=(SHORTEST, LONGEST))
    first_letter: bool = option("Donner la première lettre", False, head_start=True)
    picture: str = option("Dessin", "gallows", among={"gallows": "Le pendu", "balloons": "Des ballons"}, cosmetic=True)
    rounds: int = option("Mots par partie", 4, between=(1, 10))
    show_candidates: bool = option("Compter les mots encore possibles", False, cosmetic=True, aid=True)
    edition: int = wordlist.edition_field()
    served: tuple[str, ...] = wordlist.served_field()

    own_words = cached_property(wordlist.fitting)

    def __post_init__(self) -> None:
        super().__post_init__()
        wordlist.require_fitting(self)
        if self.min_length > self.max_length:
            raise OptionError(
                f"Un mot ne peut pas avoir au moins {self.min_length} lettres et au plus {self.max_length}."
            )

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "one_length": self.min_length == self.max_length}

    # The words

    @property
    def word_lengths(self) -> range:
        return range(SHORTEST, LONGEST + 1)

    @cached_property
    def lengths(self) -> range:
        """Of a hidden word: the options' range, widened to take in every word of the teacher's."""
        bounds = [self.min_length, self.max_length, *map(len, self.own_words)]
        return range(min(bounds), max(bounds) + 1)

    @cached_property
    def _stock(self) -> tuple[str, ...]:
        return tuple(word for length in self.lengths for word in words.secret(length, self.edition))

    def words_played(self, s: Position) -> list[str]:
        return [folded(result.word) for result in s.results]

    def secrets(self, s: Position) -> Sequence[str]:
        """What the computer may hide, or suggest hiding. No word comes back before all have been played."""
        played = self.words_played(s)
        return wordlist.due(self, played) or [word for word in self._stock if word not in played] or self._stock

    def imposes_own_words(self, s: Position) -> bool:
        """Pupils hide the teacher's words too, until the match has had them all. The first edition left them free."""
        return self.edition > 1 and not set(self.words_played(s)).issuperset(self.own_words)

    def spelling(self, word: str) -> str:
        """Unless the pupil chooses another."""
        everyday = self.own_words.get(word) or words.everyday_spelling(word, self.edition)
        return everyday or words.spellings(word, self.edition)[0]

    def spellings(self, word: str) -> Sequence[str]:
        """Those that she may choose: none if the word is unknown."""
        if word in self.own_words:
            return (self.own_words[word],)
        return words.spellings(word, self.edition) if self.knows(word) else ()

    def knows(self, word: str) -> bool:
        is_familiar = word in self.own_words or word in words.secret(len(word), self.edition)
        return is_familiar or word in words.accepted(len(word), self.edition)

    # Playing

    def start(self) -> Position:
        return Position()

    def moves(self, s: Position) -> list[Move]:
        """A pupil may also hide any accepted word, and try any letters as the whole word."""
        if s.is_hiding:
            return [spelled(word) for word in self.secrets(s)]
        if s.is_settled:
            return [] if self.is_over(s) else [(NEXT,)]
        return [(letter,) for letter in LETTERS if letter not in s.slate.asked]

    def play(self, s: Position, move: Move) -> Position:
        if s.is_hiding:
            typed, chosen = unspelt(move)
            given = {typed[0]} if self.first_letter else set()
            return self._after(s._replace(secret=chosen or self.spelling(written(typed))), given)
        if s.is_settled:
            return Position(s.results[-1].winner, results=s.results)
        return self._after(s, {probe_of(move)})

    def _after(self, s: Position, probes: set[str]) -> Position:
        s = s._replace(slate=Slate.of(one_a_dash(s.secret), s.slate.asked | probes))
        if not s.slate.is_full and self.errors_left(s):
            return s
        result = Result(s.secret, s.guesser if s.slate.is_full else s.hangman)
        return s._replace(is_settled=True, results=(*s.results, result))

    def errors_left(self, s: Position) -> int:
        return self.max_errors - len(s.slate.misses)

    def is_over(self, s: Position) -> bool:
        return len(s.results) == self.rounds

    def scores(self, s: Position) -> list[int]:
        return [sum(result.winner == seat for result in s.results) for seat in range(2)]

    def outcome(self, s: Position) -> Outcome:
        scores = self.scores(s)
        best, winners = max(scores), leaders(scores)
        tally = "chacun" if len(winners) == 2 else f"à {min(scores)}"
        return Outcome(winners, self.verdict(s) + f" Score : {count(best, 'point')} {tally}." * (self.rounds > 1))

    def verdict(self, s: Position) -> str:
        """On a settled word."""
        word, name, errors = s.results[-1].word.upper(), self.side(s.guesser).name, len(s.slate.misses)
        if s.slate.is_full:
            return f"{name} a trouvé {word} {'avec ' + count(errors, 'erreur') if errors else 'sans erreur'}."
        return f"{name} a fait {errors} erreurs : le mot était {word}."

    def tell(self, s: Position, move: Move) -> str:
        name = self.side(s.turn).name
        if s.is_hiding:
            return f"{name} a caché un mot."
        if s.is_settled:
            return f"Le mot était {s.results[-1].word.upper()}. On passe au suivant."
        if move[0] != TRY:
            return f"{name} demande le {move[0].upper()}."
        return f"{name} propose {self.echo(probe_of(move)) or 'un mot que je ne connais pas'}."

    def echo(self, tried: str) -> str:
        """Any letters may be tried as the whole word, but only a known word is ever repeated."""
        return tried.upper() if self.knows(tried) else ""

    # Typing

    def tidy(self, s: Position, picks: Move) -> Move:
        """A word on offer replaces what was typed, and a second tap on TRY goes back to calling letters."""
        if s.is_hiding and picks[-1].startswith(WHOLE_WORD):
            return tuple(picks[-1].removeprefix(WHOLE_WORD))
        if s.is_hiding and picks[-1] != END:
            return (*unspelt(picks[:-1])[0], picks[-1])  # a spelling lasts until the next letter, or the next spelling
        return () if len(picks) > 1 and picks[0] == picks[-1] == TRY else picks

    def awaits_more(self, s: Position, picks: Move) -> bool:
        if s.is_hiding:
            typed, chosen = unspelt(picks)
            fits = len(typed) <= self.lengths[-1] and entry.are_letters(typed)
            return fits and (not chosen or chosen in self.spellings("".join(typed)))
        return not s.is_settled and picks[:1] == (TRY,) and not entry.misfit(s.slate, picks[1:])

    def allows(self, s: Position, move: Move) -> bool:
        return not self.is_over(s) and self._fault(s, move) is None

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return self._fault(s, picks) or super().why_not(s, picks)

    def _fault(self, s: Position, move: Move) -> Refusal | None:
        if s.is_hiding:
            return self._fault_in_hiding(s, *unspelt(move))
        return entry.fault_in_going_on(move) if s.is_settled else entry.fault_in_guessing(s.slate, move)

    def _fault_in_hiding(self, s: Position, typed: Move, chosen: str) -> Refusal | None:
        if refusal := entry.fault_in_hiding(typed, self.lengths, self.knows):
            return refusal
        if self.imposes_own_words(s) and written(typed) not in self.own_words:
            return Refusal("Choisis un des mots de la semaine.", firm=True)
        if chosen and chosen not in self.spellings(written(typed)):
            return Refusal("Ce mot ne s'écrit pas ainsi : choisis d'autres accents.", firm=True)
        return None

    # Secrets

    @property
    def secretive(self) -> bool:
        return True

    def needs_curtain(self, s: Position) -> bool:
        return s.is_hiding

    def seen_by(self, s: Position, seat: int | None) -> Position:
        """The engine fills the dashes, so not even the hangman needs to see her word."""
        return s if s.is_hiding or s.is_settled else s._replace(secret=HIDDEN)

    def shown_to(self, s: Position, move: Move, seat: int | None) -> Move:
        return (HIDDEN,) if s.is_hiding else move

    def reveals(self, s: Position, move: Move) -> bool:
        return not (s.is_hiding or s.is_settled)
