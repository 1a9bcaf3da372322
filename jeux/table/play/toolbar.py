"""The events of the toolbar and its menus. Each asks the screen a question, or gives it to a function."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypedDict

from jeux.paper import games
from jeux.table import forms, printing
from jeux.table.play import display, rule, sharing, words
from jeux.table.play.controls import Identity, TableState
from jeux.table.protocol import Failure, Presenter
from jeux.table.screen import history, ladder, matches, memory, playing
from jeux.table.screen.screen import Screen, Stage
from jeux.table.study.challenge import lengths


class Settings(TypedDict):
    settings: list[forms.Field]
    beginners: bool  # there are some for a first match


class Rungs(TypedDict):
    rungs: list[ladder.RungCard]


class Lengths(TypedDict):
    lengths: tuple[int, ...]


class Toolbar(Presenter[Identity | TableState], ABC):
    screen: Screen

    @abstractmethod
    def show(self, screen: Screen) -> None: ...

    def _change(self, change: Callable[[Screen], Screen]) -> None:
        """A lesson hides the toolbar, so a command that arrives during one was already on its way."""
        if not self.screen.lesson:
            self.show(change(self.screen))

    # Commands

    def on_undo(self) -> None:
        self._change(history.undone)

    def on_redo(self) -> None:
        self._change(history.redone)

    def on_go(self, played: int) -> None:
        self._change(lambda screen: history.gone_to(screen, played))

    async def on_hint(self) -> None:
        """It is dropped if the pupil has played on meanwhile."""
        asked = self.screen
        if playing.can_hint(asked) and not asked.lesson:
            stages = await self.host.think(partial(playing.hints_for, asked.timeline))
            if self.screen.referee.version == asked.referee.version and playing.can_hint(self.screen):
                self._change(lambda screen: playing.hinted(screen, stages))

    def on_new(self) -> None:
        self._change(memory.afresh if self.screen.mode is Stage.OFFERED else matches.next_match)

    def on_rematch(self) -> None:
        self._change(lambda screen: matches.next_match(screen, same_deal=True))

    def on_continue(self) -> None:
        self._change(lambda screen: replace(screen, mode=Stage.PLAYING))

    def on_seat(self, players: list[int]) -> None:
        self._change(lambda screen: matches.reseated(screen, players))

    def on_configure(self, entries: dict[str, str]) -> None:
        self._change(lambda screen: matches.configured(screen, entries))

    def on_ease(self) -> None:
        news = "Nouvelle partie, avec les réglages pour débuter."
        self._change(lambda screen: matches.restarted(screen, matches.beginners_options(screen), news))

    def on_open(self, data: bytes) -> None:
        self._change(lambda screen: memory.with_file(screen, data))

    def on_forget(self) -> None:
        self._change(lambda screen: replace(screen, finds=()))

    def on_climb(self, name: str) -> None:
        self._change(lambda screen: ladder.climbed(screen, name))

    # Questions

    def on_settings(self) -> Settings:
        return {"settings": display.settings(self.screen), "beginners": bool(matches.beginners_options(self.screen))}

    def on_rule(self, source: tuple[str, str] | None) -> rule.Rule:
        return rule.written(self.host, self.screen.setup, rule.described(self.screen), source)

    def on_moves(self) -> display.MoveList:
        return display.move_list(self.screen)

    def on_ladder(self) -> Rungs:
        return {"rungs": ladder.cards(self.screen)}

    def on_lengths(self) -> Lengths:
        return {"lengths": lengths(self.screen.game)}

    def on_words(self, data: bytes) -> words.WordReport | Failure:
        return words.report(self.screen, data)

    def on_share(self, address: str, choices: dict[str, str]) -> sharing.Shared:
        return sharing.share(self.host, sharing.class_setup(self.screen, choices), address)

    def on_printing(self) -> printing.PrintOffer:
        return printing.offer(self.host, self.screen.setup, self.screen.game)

    async def on_print(self, parts: list[str], year: str, number: str, looks: dict[str, str]) -> printing.Pdf:
        """The game as it is set at the table, in the colours chosen for this once."""
        setup = self.screen.setup
        game = matches.game_with(self.screen, setup.read(looks))
        parts = [part for part in parts if not setup.binds or part in printing.WITHOUT_ANSWERS]
        return await printing.game_pdf(self.host, setup.slug, game, parts, year, games.SEED.read("graine", number))
