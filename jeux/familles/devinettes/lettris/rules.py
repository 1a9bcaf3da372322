"""Lettris: find words in a small grid of letters, going from each square to one that touches it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple

from jeux.engine import wordlist
from jeux.engine.errors import OptionError
from jeux.engine.french import count, folded, listed, quoted
from jeux.engine.game import CHANCE, Move, Outcome
from jeux.engine.options import option
from jeux.engine.typed import END
from jeux.engine.verdicts import leaders
from jeux.familles.devinettes import words
from jeux.familles.devinettes.lettris import paths
from jeux.familles.devinettes.lettris.paths import BLANK, Layout, Lexicon, Trail, read, words_in
from jeux.game import Game

PASS = "passer"
WRITE = "lettres"  # begins a move that types a whole grid
ALPHABET = tuple(ascii_lowercase)
TRIES = 3
FEWEST_WORDS = 8  # in a grid that chance keeps
LONGEST = 10  # letters in a word, when squares may serve again


class Grid(NamedTuple):
    letters: str
    hidden: str = ""  # the word that chance built it round
    finds: frozenset[tuple[str, int]] = frozenset()  # words, each with its finder's seat

    @property
    def finders(self) -> dict[str, int]:
        return dict(self.finds)


class Position(NamedTuple):
    turn: int
    grids: tuple[Grid, ...] = ()  # the last is in play
    drawn: str = ""  # the word that chance is about to lay
    passes: int = 0  # in a row
    misses: int = 0  # in this turn

    @property
    def grid(self) -> Grid:
        return self.grids[-1]

    def with_grid(self, grid: Grid) -> Position:
        return self._replace(grids=(*self.grids[:-1], grid))


class Rules(Game[Position]):
    word_list: tuple[str, ...] = wordlist.word_option()
    players: int = option("Nombre de joueurs", 1, between=(1, 4))
    grid: str = option("Grille", "2x3", among={"2x3": "6 lettres", "3x3": "9 lettres"})
    min_length: int = option("Nombre minimal de lettres", 2, between=(2, 4))
    reuse_squares: bool = option("Une case peut resservir dans un mot", False)
    scoring: str = option("Un point par", "words", among={"words": "Mot", "letters": "Lettre"})
    letters: str = option("Lettres de la première grille (sinon, au hasard)", "", like="carmzi", in_rule=False)
    edition: int = wordlist.edition_field()
    served: tuple[str, ...] = wordlist.served_field()

    own_words = cached_property(wordlist.fitting)

    def __post_init__(self) -> None:
        super().__post_init__()
        wordlist.require_fitting(self)
        object.__setattr__(self, "letters", folded("".join(self.letters.split())))
        if self.letters and (fault := self.why_no_grid(tuple(self.letters))):
            raise OptionError(f"Les lettres {quoted(self.letters)} ne conviennent pas. {fault}")

    @property
    def seats(self) -> int:
        return self.players

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "squares": self.size}

    @cached_property
    def layout(self) -> Layout:
        return Layout(rows=int(self.grid[0]), reuse=self.reuse_squares)

    @property
    def size(self) -> int:
        return len(self.layout.squares)

    @property
    def word_lengths(self) -> range:
        return range(self.min_length, self.size + 1)

    @cached_property
    def lexicon(self) -> Lexicon:
        return paths.lexicon(range(self.min_length, LONGEST + 1), tuple(self.own_words), self.edition)

    def goal(self, letters: str) -> Mapping[str, Trail]:
        """The everyday words of a grid. A pupil may find rarer ones too."""
        return words_in(self.layout, letters, self.lexicon)

    def missing(self, grid: Grid) -> list[str]:
        found = grid.finders
        return [word for word in self.goal(grid.letters) if word not in found]

    def named(self, word: str) -> str:
        """In capitals, with its likeliest accents."""
        everyday = self.own_words.get(word) or words.everyday_spelling(word, self.edition)
        return (everyday or words.spellings(word, self.edition)[0]).upper()

    def knows(self, word: str) -> bool:
        return word in self.lexicon.words or word in words.accepted(len(word), self.edition)

    def words_played(self, s: Position) -> list[str]:
        return [grid.hidden for grid in s.grids]

    # Making a grid

    def start(self) -> Position:
        return Position(0, (Grid(self.letters),)) if self.letters else Position(CHANCE)

    def _draws(self, s: Position) -> Sequence[Move]:
        """A word, the teacher's while she has fresh ones, then a trail to lay it along."""
        if s.drawn:
            return paths.tours(self.layout.rows)
        used = self.words_played(s)
        own = [(word,) for word in wordlist.due(self, used) if word not in used]
        return own or [(word,) for word in words.secret(self.size, self.edition) if word not in used]

    def _lay(self, s: Position, trail: Trail) -> Position:
        """A poor or coarse grid is thrown away, unless it holds the teacher's word. Each seat opens one grid."""
        letters = self._filled(self.layout.laid(s.drawn, trail))
        if s.drawn in self.own_words or (len(self.goal(letters)) >= FEWEST_WORDS and not self._is_coarse(letters)):
            return Position(len(s.grids), (*s.grids, Grid(letters, s.drawn)))
        return Position(CHANCE, s.grids)

    def _is_coarse(self, letters: str) -> bool:
        stock = set(letters)
        return any(self.layout.trace(letters, word) for word in words.coarse(self.edition) if stock.issuperset(word))

    def _filled(self, letters: str) -> str:
        """Each blank gets the letter that makes the most words."""
        while BLANK in letters:
            tried = [letters.replace(BLANK, letter, 1) for letter in ALPHABET]
            letters = max(tried, key=lambda each: len(self.goal(each)))
        return letters

    def may_write(self, s: Position) -> bool:
        """Whether the grid is still untouched, and was not set by the options."""
        return not (s.grid.finds or s.passes or s.misses or (self.letters and len(s.grids) == 1))

    def why_no_grid(self, letters: Move) -> str:
        if len(letters) != self.size or not all(letter in ALPHABET for letter in letters):
            return f"Il faut {self.size} lettres, une par case."
        return "" if self.goal("".join(letters)) else "Je ne trouve aucun mot courant ici. Essaie avec A, E, R ou S."

    # Playing

    def moves(self, s: Position) -> Sequence[Move]:
        if s.turn == CHANCE:
            return self._draws(s)
        if self.is_over(s):
            return []
        trails = self.goal(s.grid.letters)
        return [*((*trails[word], END) for word in self.missing(s.grid)), (PASS,)]

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            return self._lay(s, move) if s.drawn else s._replace(drawn=move[0])
        if move[0] == WRITE:
            return s.with_grid(Grid("".join(move[1:-1])))
        if move == (PASS,):
            return self._passed(s)
        word = read(s.grid.letters, move[:-1])
        if self.objection(s, word):
            return self._passed(s) if s.misses + 1 == TRIES else s._replace(misses=s.misses + 1)
        grid = s.grid._replace(finds=s.grid.finds | {(word, s.turn)})
        return Position((s.turn + 1) % self.players, s.with_grid(grid).grids)

    def _passed(self, s: Position) -> Position:
        if s.passes + 1 == self.players and len(s.grids) < self.players:
            return Position(CHANCE, s.grids)
        return Position((s.turn + 1) % self.players, s.grids, passes=s.passes + 1)

    def reveals(self, s: Position, move: Move) -> bool:
        """A new grid comes with the words that were missed in the last one."""
        return s.turn == CHANCE

    def objection(self, s: Position, word: str) -> str:
        """Why a well-traced word does not score. With several players, that uses up a try."""
        if word in s.grid.finders:
            return "Mot déjà trouvé."
        return "" if self.knows(word) else "Je ne connais pas ce mot."

    def points(self, word: str) -> int:
        return 1 if self.scoring == "words" else len(word)

    def scores(self, s: Position) -> list[int]:
        finds = [find for grid in s.grids for find in grid.finds]
        return [sum(self.points(word) for word, finder in finds if finder == seat) for seat in range(self.players)]

    def is_over(self, s: Position) -> bool:
        return s.turn != CHANCE and (s.passes == self.players or (self.players == 1 and not self.missing(s.grid)))

    def outcome(self, s: Position) -> Outcome:
        scores = self.scores(s)
        if self.players == 1:
            return self._lone_outcome(s.grid, count(scores[0], "point"))
        totals = listed(f"{count(score, 'point')} pour {self.side(seat).name}" for seat, score in enumerate(scores))
        return Outcome(leaders(scores), f"Tout le monde a passé. Sur les {self.players} grilles : {totals}.")

    def _lone_outcome(self, grid: Grid, points: str) -> Outcome:
        goal, missed = len(self.goal(grid.letters)), len(self.missing(grid))
        rare = len(grid.finds) - (goal - missed)
        score = f", et {count(rare, 'mot')} en bonus : {points}." if rare else f" : {points}."
        if not missed:
            return Outcome((0,), f"Tu as trouvé tous les mots courants de la grille{score}")
        if not grid.finds:
            return Outcome((), f"Il y avait {count(goal, 'mot')} à trouver.", "Regarde les mots de la grille.")
        found = count(goal - missed, "mot courant")
        return Outcome((), f"Tu as {found} sur {goal}{score}", f"Tu as trouvé {count(len(grid.finds), 'mot')} !")

    def tell(self, s: Position, move: Move) -> str:
        def does(you: str, she: str) -> str:
            return f"Tu {you}" if self.players == 1 else f"{self.side(s.turn).name} {she}"

        if move == (PASS,):
            return f"{does('as fini', 'passe')}."
        if move[0] == WRITE:
            return f"{does('choisis', 'choisit')} les lettres {listed(map(str.upper, move[1:-1]))}."
        word = read(s.grid.letters, move[:-1])
        if not (objection := self.objection(s, word)):
            return f"{does('trouves', 'trouve')} {self.named(word)} : {count(self.points(word), 'point')}."
        left = TRIES - s.misses - 1
        sequel = f"Encore {count(left, 'essai')}." if left else "C'était son dernier essai : son tour passe."
        tried = f"{self.named(word)}. {objection}" if self.knows(word) else "un mot que je ne connais pas."
        return f"{self.side(s.turn).name} essaie {tried} {sequel}"
