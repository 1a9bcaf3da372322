"""Le mot de 5 lettres: find the hidden word, knowing only how many letters of each guess are in the right place."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from jeux.engine import wordlist
from jeux.engine.french import count, listed
from jeux.engine.game import CHANCE, HIDDEN, Move, Outcome, Refusal, Remark
from jeux.engine.options import option
from jeux.engine.typed import END
from jeux.familles.devinettes import words
from jeux.familles.devinettes.mot_de_5_lettres import codes
from jeux.familles.devinettes.mot_de_5_lettres.codes import LENGTH, Alphabet, Answer, named
from jeux.familles.devinettes.words.moves import WHOLE_WORD, spelled, written
from jeux.game import Game
from jeux.search.deduction import Clue

Column = tuple[Clue[str, Answer], ...]  # a seat's guesses with their answers

_BANK_SIZES = {0: "Pas de liste"} | {size: f"{size} mots" for size in range(10, 31)}


class Position(NamedTuple):
    turn: int
    columns: tuple[Column, ...]
    secrets: tuple[str, ...] = ()  # those hidden so far, by seat; alone, the one to find
    bank: tuple[str, ...] = ()

    @property
    def is_guessing(self) -> bool:
        return len(self.secrets) == len(self.columns)

    def sought_by(self, seat: int) -> str:
        return self.secrets[seat - 1]

    def said_by(self, seat: int) -> set[str]:
        return {clue.probe for clue in self.columns[seat]}

    @property
    def finders(self) -> tuple[int, ...]:
        return tuple(seat for seat, column in enumerate(self.columns) if column and column[-1].answer.placed == LENGTH)


class Rules(Game[Position]):
    word_list: tuple[str, ...] = wordlist.word_option()
    players: int = option("Nombre de joueurs", 2, between=(1, 2))
    misplaced: bool = option("Compter aussi les lettres mal placées", False)
    symbols: str = option("Jouer avec", "letters", among={"letters": "Des lettres", "colours": "Des formes colorées"})
    word_bank: int = option("Liste de mots visible", 0, among=_BANK_SIZES, head_start=True)
    max_guesses: int = option("Essais par joueur", 20, between=(8, 40))
    equal_turns: bool = option("Laisser un dernier essai au second joueur", False)
    show_candidates: bool = option("Compter les mots encore possibles", False, cosmetic=True, aid=True)
    edition: int = wordlist.edition_field()
    served: tuple[str, ...] = wordlist.served_field()

    own_words = cached_property(wordlist.fitting)

    def __post_init__(self) -> None:
        super().__post_init__()
        wordlist.require_fitting(self)

    @property
    def seats(self) -> int:
        return self.players

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "whole": self.alphabet.whole, "unit": self.alphabet.unit}

    @property
    def word_lengths(self) -> range:
        return range(LENGTH, LENGTH + 1)

    @cached_property
    def alphabet(self) -> Alphabet:
        return codes.letters(tuple(self.own_words), self.edition) if self.symbols == "letters" else codes.shapes()

    @property
    def respond(self) -> Callable[[str, str], Answer]:
        return codes.full_answer if self.misplaced else codes.plain_answer

    def start(self) -> Position:
        return self._prepared(Position(CHANCE, columns=((),) * self.players))

    def _prepared(self, s: Position) -> Position:
        """Chance draws the bank, then a lone player's word. Two players each hide their own."""
        drawing = len(s.bank) < self.word_bank or (self.players == 1 and not s.secrets)
        return s._replace(turn=CHANCE if drawing else len(s.secrets) % self.players)

    def candidates(self, s: Position) -> Sequence[str]:
        """The words of the listed moves. A pupil may write many more."""
        if len(s.bank) < self.word_bank:
            unlisted = [word for word in self.alphabet.secrets if word not in s.bank]
            return unlisted or [word for word in words.secret(LENGTH, self.edition) if word not in s.bank]
        if not s.is_guessing:
            hideable = s.bank or self.alphabet.secrets
            return [word for word in hideable if word not in self.served] or hideable
        said = s.said_by(s.turn)
        return [word for word in s.bank or self.alphabet.sayable if word not in said]

    def words_played(self, s: Position) -> Sequence[str]:
        return s.secrets

    def moves(self, s: Position) -> list[Move]:
        return [] if self.is_over(s) else [spelled(word) for word in self.candidates(s)]

    def play(self, s: Position, move: Move) -> Position:
        word = written(move)
        if len(s.bank) < self.word_bank:
            return self._prepared(s._replace(bank=tuple(sorted((*s.bank, word)))))
        if not s.is_guessing:
            return self._prepared(s._replace(secrets=(*s.secrets, word)))
        columns = list(s.columns)
        columns[s.turn] += (Clue(word, self.respond(s.sought_by(s.turn), word)),)
        return s._replace(turn=(s.turn + 1) % self.players, columns=tuple(columns))

    def is_over(self, s: Position) -> bool:
        if s.finders:
            return s.turn == 0 or not self.equal_turns
        return len(s.columns[-1]) == self.max_guesses

    def outcome(self, s: Position) -> Outcome:
        whole, tries = self.alphabet.whole, count(len(s.columns[0]), "essai")
        if len(s.finders) == 2:
            return Outcome((), f"Chacun a trouvé le {whole} de l'autre en {tries}.")
        if s.finders:
            (seat,) = s.finders
            who = "Tu as" if self.players == 1 else f"{self.side(seat).name} a"
            return Outcome((seat,), f"{who} trouvé {self._revealed(s, seat)} en {tries}.")
        if self.players == 1:
            return Outcome((), f"Tes {tries} sont passés. Il fallait trouver {self._revealed(s, 0)}.")
        hidden = listed(self._revealed(s, seat) for seat in range(self.players))
        return Outcome((), f"Personne n'a trouvé en {tries}. C'étaient {hidden}.")

    # Typing

    def _are_symbols(self, picks: Move) -> bool:
        return all(pick in self.alphabet.symbols for pick in picks)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return len(picks) <= LENGTH and self._are_symbols(picks)

    def tidy(self, s: Position, picks: Move) -> Move:
        """A word on offer replaces what was typed, and a sixth letter is ignored."""
        if picks and picks[-1].startswith(WHOLE_WORD):
            return tuple(picks[-1].removeprefix(WHOLE_WORD))
        return picks[:LENGTH] if self._are_symbols(picks) else picks

    def allows(self, s: Position, move: Move) -> bool:
        if s.turn == CHANCE:
            return move in self.moves(s)
        return not self.is_over(s) and self._fault(s, move) is None

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return self._fault(s, picks) or super().why_not(s, picks)

    def _fault(self, s: Position, move: Move) -> Refusal | None:
        word, alphabet = written(move), self.alphabet
        if move[-1:] != (END,) or not self._are_symbols(move[:-1]):
            return Refusal(f"Choisis {LENGTH} {alphabet.unit}s, puis touche « Valider ».")
        if len(word) != LENGTH:
            return Refusal(f"Il faut {LENGTH} {alphabet.unit}s.")
        if word not in alphabet.accepted:
            advice = Remark("Je ne connais pas ce mot. Vérifie son orthographe, ou efface-le et cherches-en un autre.")
            return Refusal("Je ne connais pas ce mot.", again=advice)
        if word in s.said_by(s.turn):
            return Refusal(f"Tu as déjà proposé ce {alphabet.whole}.")
        if s.bank and not s.is_guessing and word not in s.bank:
            return Refusal(f"Choisis ton {alphabet.whole} secret dans la liste.")
        return None

    # Secrets

    @property
    def secretive(self) -> bool:
        return True

    def needs_curtain(self, s: Position) -> bool:
        return not s.is_guessing

    def seen_by(self, s: Position, seat: int | None) -> Position:
        """The engine gives the answers, so not even its owner needs to see a secret before the end."""
        return s if self.is_over(s) else s._replace(secrets=(HIDDEN,) * len(s.secrets))

    def shown_to(self, s: Position, move: Move, seat: int | None) -> Move:
        return move if s.is_guessing or len(s.bank) < self.word_bank else (HIDDEN,)

    def reveals(self, s: Position, move: Move) -> bool:
        return s.is_guessing

    def tell(self, s: Position, move: Move) -> str:
        name = self.side(s.turn).name
        if not s.is_guessing:
            return f"{name} a caché son {self.alphabet.whole}."
        return f"{'Tu proposes' if self.players == 1 else f'{name} propose'} {named(written(move))}."

    def spelling(self, word: str) -> str:
        """A rare word is left as it was typed."""
        return self.own_words.get(word) or words.everyday_spelling(word, self.edition) or word

    def _revealed(self, s: Position, seat: int) -> str:
        return named(self.spelling(s.sought_by(seat)))
