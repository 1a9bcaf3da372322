"""How a table is set: by its notebook cell, then by the link that opened the page."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from jeux.authoring.survey import survey
from jeux.catalogue import entry_of, is_catalogued, load, slug_of
from jeux.engine.errors import JeuxError
from jeux.engine.objectives import OBJECTIVES
from jeux.engine.options import Choice, Option, Range, Switch
from jeux.engine.question import YEARS
from jeux.engine.sides import SIDES
from jeux.game import Game, require_game
from jeux.match import Match
from jeux.search.challenges import LENGTHS
from jeux.table import links, position
from jeux.table.referee import PUPIL
from jeux.table.timeline import by_lot

TABLE = "table"
# The link parameters that belong to the table, with the field that each one sets.
PARAMETERS: dict[str, tuple[str, Option]] = {
    "graine": ("seed", Range("Graine", None, 0, 10**15)),
    "premier": ("starter", Range("Joueur qui commence", None, 1, len(SIDES))),
    "position": ("position", position.Text("Position", "", position.LONGEST)),
    TABLE: ("table", position.Text("Table partagée", "", 40)),
    "level": ("level", Range("Niveau de l'ordinateur", None, PUPIL, 3)),
    "indices": ("hints", Switch("Indices", True)),
    "chercher": ("study", Switch("Mode « Chercher »", None)),
    "defi": ("challenge", Range("Défi", None, min(LENGTHS), max(LENGTHS))),
    "reglages": ("adjustable", Switch("Réglages", True)),
    "annee": ("year", Choice("Classe", "", {year.lower(): year for year in YEARS})),
    "objectif": ("objective", Choice("Objectif", "", {each.id: each.label for each in OBJECTIVES})),
    "apprendre": ("learning", Switch("Apprendre", False)),
    "lecture": ("easy_reading", Switch("Lecture facile", False)),
    "fruits": ("neutral_years", Switch("Des fruits à la place des classes", False)),
}
TEACHER = "enseignant"
_LABELS = {name: declared.label for name, (_, declared) in PARAMETERS.items()} | {TEACHER: "", "seed": "", "hints": ""}


@dataclass(frozen=True)
class Setup:
    slug: str
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: int | None = None
    level: int | None = None  # of every player but the first; by default, the game's usual one
    hints: bool = True
    study: bool | None = None
    challenge: int | None = None  # the turns in which to win
    starter: int | None = None  # the player who starts, from 1; by default it follows from the seed
    position: str = ""  # at which the first match begins
    table: str = ""  # the name under which devices share the match
    year: str = ""
    objective: str = ""  # of that year's questions, where the game has any for it
    learning: bool = False  # the page opens on « Apprendre »
    easy_reading: bool = False  # the page itself reads these two
    neutral_years: bool = False
    teacher: bool = False
    locked: frozenset[str] = frozenset()  # the options that the link names
    adjustable: bool = True  # whether a pupil may change the others
    in_class: bool = False  # the opponent and the year are then orders, rather than a way to begin
    given: Game[Any] | None = None  # the game with its usual options, where the slug does not lead to it
    has_page: bool = True  # or else neither a link nor a file could bring its game back

    @classmethod
    def of_cell(
        cls,
        game: str | Game[Any],
        /,
        *,
        seed: int | None = None,
        level: int | None = None,
        hints: bool = True,
        study: bool | None = None,
        **options: object,
    ) -> Setup:
        """From the arguments of `Table`."""
        if level is not None:
            PARAMETERS["level"][1].check("level", level)
        if isinstance(game, str):
            return cls(game, options, seed, level, hints, study)
        require_game(game)
        if not is_catalogued(game):  # a mistake then shows under her cell, and not on a board that never comes
            survey(game)
            game.example()
        return cls(slug_of(game), game.unusual_options | options, seed, level, hints, study, given=game)

    @cached_property
    def usual(self) -> Game[Any]:
        return self.given or load(self.slug)

    def game(self) -> Game[Any]:
        return self.game_with(self.options)

    def game_with(self, options: Mapping[str, Any]) -> Game[Any]:
        return self.given.with_options(options) if self.given else load(self.slug, **options)

    def dealt(self, game: Game[Any], seed: int | None) -> Match[Any]:
        if self.starter is None:
            return by_lot(game, seed)
        return Match(replace(game, first_side=(self.starter - 1) % game.seats), seed)

    def first_match(self) -> Match[Any]:
        start = self.dealt(self.game(), self.seed)
        return position.reached(start, self.position) if self.position else start

    @property
    def notebook(self) -> str:
        """None is known for a game outside the catalogue."""
        return entry_of(self.usual).notebook if is_catalogued(self.usual) else ""

    def replayed(self, record: str | bytes) -> Match[Any]:
        """Another game's record is refused unplayed, since a host may have only this game's code."""
        match = Match.load(record, self.usual)
        aids = {name: declared for name, declared in match.game.declared().items() if declared.aid}
        match.game = replace(match.game, **{aids[name].field: self.fixed[name] for name in aids.keys() & self.fixed})
        return match

    def read(self, entries: Mapping[str, str]) -> dict[str, Any]:
        """Options, from a form."""
        return {name: self.usual.option_named(name).read(name, text) for name, text in entries.items()}

    @cached_property
    def fixed(self) -> dict[str, Any]:
        """The options that a pupil may not change, with their values. A side's shirt is always hers to choose."""
        game = self.game()
        return {
            name: game.options[name]
            for name, declared in game.declared().items()
            if name in self.locked or (declared.aid and not self.hints) or not (self.adjustable or declared.is_dress)
            if not self.teacher
        }

    def withholds(self, declared: Option) -> bool:
        return declared.head_start and not (self.hints or self.teacher)

    @property
    def binds(self) -> bool:
        return self.in_class and not self.teacher

    @property
    def fixes_seats(self) -> bool:
        return self.binds and self.level is not None

    def levels(self, game: Game[Any]) -> list[int]:
        """By player, to begin with. In a link's position, the pupil has the move."""
        level = game.computer.usual_level if self.level is None else self.level
        pupil = game.occupant(self.first_match().state.turn) if self.position else 0
        return [PUPIL if player == pupil else level for player in range(game.seats)]

    def fixed_year(self, game: Game[Any]) -> str:
        """The teacher's, if she has set one for which the game has questions."""
        return year if self.binds and (year := self.opening_year(game)) in game.years else ""

    def opening_year(self, game: Game[Any]) -> str:
        """The link's, or else the last before it that the game offers: what was taught earlier can be asked again."""
        if not (year := self.school_year):
            return ""
        return next((each for each in reversed(game.years) if YEARS.index(each) <= YEARS.index(year)), year)

    def years(self, game: Game[Any]) -> tuple[str, ...]:
        """Those whose questions are on offer."""
        return (year,) if (year := self.fixed_year(game)) else game.levels

    def require_unlocked(self, game: Game[Any]) -> None:
        for name, value in self.fixed.items():
            if game.options[name] != value:
                raise JeuxError(f"Le lien de la classe fixe le réglage « {game.declared()[name].label} ».")

    @property
    def school_year(self) -> str:
        """As questions are labelled: CE1, not ce1."""
        return PARAMETERS["annee"][1].shown(self.year)

    @property
    def allows_study(self) -> bool:
        """« Chercher » gives more away than a hint does, so it goes with them unless it is set."""
        return self.hints if self.study is None else self.study

    def with_parameter(self, name: str, text: str) -> Setup:
        if name == TEACHER:
            return replace(self, teacher=True)
        if name in PARAMETERS:
            attribute, declared = PARAMETERS[name]
            is_flag = not text and declared.default is False  # « ?apprendre »
            return replace(self, **{attribute: declared.read(name, "oui" if is_flag else text)})
        value = self.usual.option_named(name, also=[*PARAMETERS, TEACHER]).read(name, text)
        return replace(self, options={**self.options, name: value}, locked=self.locked | {name})

    def with_settings(self, settings: Iterable[str]) -> Setup:
        """From a command line, where each is `name=value` and any that is wrong is refused."""
        setup = self
        for name, _, text in (setting.partition("=") for setting in settings):
            setup = setup.with_parameter(name, text)
        setup.first_match()
        return setup

    def with_link(self, query: str) -> tuple[Setup, str]:
        """The setup that a link asks for, without the parts that are wrong, and the first thing wrong with it."""
        setup, problems = self, []
        labels = {name: declared.label for name, declared in self.usual.declared().items()} | _LABELS
        for name, text in links.parameters(query):
            try:
                setup = setup.with_parameter(name, text)
            except JeuxError as error:
                problems += [str(error)] * links.is_near_miss(name, labels)
        try:
            setup.game()
        except JeuxError as error:  # options that are right one by one, and wrong together
            problems.append(str(error))
            setup = replace(setup, options=self.options, locked=self.locked)
        if setup.position:
            try:
                setup.first_match()
            except JeuxError as error:
                problems.append(str(error))
                setup = replace(setup, position="")
        return setup, next(iter(problems), "")

    def query(self) -> str:
        """The link parameters that lead a pupil to this setup."""
        pairs = [(name, self.usual.option_named(name).write(value)) for name, value in self.options.items()]
        for name, (attribute, declared) in PARAMETERS.items():
            usual = self.usual.computer.usual_level if name == "level" and not self.in_class else declared.default
            if (value := getattr(self, attribute)) not in (None, usual):
                pairs.append((name, declared.write(value)))
        return urlencode(pairs, safe=",")
