"""The shared table, with an invented game on it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from jeux.atelier.activities import INVENTING
from jeux.atelier.game import Invented
from jeux.atelier.recipe import Recipe
from jeux.engine.french import sentence
from jeux.match import Match
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.screen import matches, memory
from jeux.table.screen.screen import Screen
from jeux.table.setup import PARAMETERS, TEACHER, Setup


@dataclass(frozen=True)
class InventedSetup(Setup):
    slug: str = INVENTING.slug
    recipe: Recipe = field(default_factory=Recipe)

    is_catalogued: ClassVar = False

    def game_with(self, options: Mapping[str, Any]) -> Invented:
        return Invented(self.recipe)

    @property
    def notebook(self) -> str:
        return INVENTING.notebook

    def with_parameter(self, name: str, text: str) -> Setup:
        """A link may set the table, but has no say in her rules."""
        return super().with_parameter(name, text) if name in (*PARAMETERS, TEACHER) else self

    @property
    def stamp(self) -> str:
        """How the record of a match begins, if it was played under this recipe."""
        return json.dumps(self.recipe.choices) + "\n"

    def recorded(self, match: Match[Any]) -> str:
        return self.stamp + json.dumps([match.game.first_side, match.seed, [step.move for step in match.steps]])

    def replayed(self, record: str | bytes) -> Match[Any]:
        first_side, seed, moves = json.loads(record[len(self.stamp) :])
        match = Match(replace(self.game(), first_side=first_side % 2), seed)
        for move in moves:
            match.play(tuple(move))
        return match


class InventedTable(Table):
    def __init__(self, host: Host) -> None:
        super().__init__(host, InventedSetup())
        self._elsewhere: object = None  # the last match that another tab has stored under other rules

    @property
    def _setup(self) -> InventedSetup:
        assert isinstance(self.screen.setup, InventedSetup)
        return self.screen.setup

    def lay(self, recipe: Recipe) -> None:
        """New rules mean a new match, between the same players."""
        if recipe != self._setup.recipe:
            fresh = matches.seated(Screen.opened(replace(self._setup, recipe=recipe)), self.screen.aside.referee.levels)
            self.screen = self.screen.succeeded_by(fresh.saying(sentence(fresh.line_up)))
            kept, self._elsewhere = self._own(self._elsewhere), None
            self.show(memory.followed(self.screen, kept) if kept else self.screen)

    def on_hello(self, query: str, dashboard: bool, memory: object, resuming: bool, parcel: str = "") -> None:
        super().on_hello(query, dashboard, self._own(memory), resuming, parcel)

    def on_follow(self, kept: object) -> None:
        self._elsewhere = None if self._own(kept) else kept
        super().on_follow(self._own(kept))

    def _own(self, kept: object) -> object:
        """A stored match, if it was played under these rules."""
        return kept if isinstance(kept, dict) and str(kept.get("record")).startswith(self._setup.stamp) else None
