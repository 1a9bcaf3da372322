"""The shared table, with an invented game on it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from jeux import Match
from jeux.atelier.activities import INVENTING
from jeux.atelier.game import Invented
from jeux.atelier.recipe import Recipe
from jeux.engine.french import sentence
from widgets.shared.part import Event
from widgets.table import memory
from widgets.table.session import Session
from widgets.table.setup import PARAMETERS, TEACHER, Setup
from widgets.table.widget import Table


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
    def __init__(self) -> None:
        self._set(InventedSetup())
        self._elsewhere: Any = None  # the last match that the browser has reported under other rules

    @property
    def _setup(self) -> InventedSetup:
        assert isinstance(self._session.setup, InventedSetup)
        return self._session.setup

    def lay(self, recipe: Recipe) -> None:
        """New rules mean a new match, between the same players."""
        if recipe != self._setup.recipe:
            before, fresh = self._session, Session.opened(replace(self._setup, recipe=recipe))
            fresh.seat((before.home or before).players)
            fresh.say(sentence(fresh.line_up))
            self._session = replace(fresh, epoch=before.epoch + 1)
            if self._fits(self._elsewhere):
                self._session = memory.followed(self._session, self._elsewhere)
            self._elsewhere = None
            self._show()

    def _act(self, event: Event) -> Any:
        if event.get("memory") and not self._fits(event["memory"]):
            self._elsewhere = event["memory"] if event["event"] == "follow" else None
            return super()._act({**event, "memory": None})
        return super()._act(event)

    def _fits(self, kept: object) -> bool:
        return isinstance(kept, dict) and str(kept.get("record")).startswith(self._setup.stamp)
