"""A seat that the whole class holds. A move made on a tablet is that tablet's vote."""

from collections.abc import Mapping
from dataclasses import replace

from jeux.classe.forum.moderator import THE_CLASS, advice
from jeux.classe.forum.pictures import with_own_vote
from jeux.classe.tables import words
from jeux.classe.tables.shared import SharedTable
from jeux.engine.french import typeset
from jeux.engine.scene import Point, Scene
from jeux.table.play.controls import Controls, Offer
from jeux.table.screen import playing
from jeux.table.screen.screen import Screen
from jeux.table.setup import Setup


class VotingTable(SharedTable):
    welcomes = frozenset({"hello", "ready", "pick", "unpick", "skip", "undo", "rule", "moves"})

    @property
    def guest(self) -> str:
        return THE_CLASS

    def offers(self, setup: Setup) -> list[Offer]:
        return []

    def _marks(self) -> dict[int, frozenset[str]]:
        return {}

    def _presence(self) -> object:
        ballot = self._match.sitting.ballot
        return ballot.stage, ballot.votes.get(self._visitor.name)

    def on_pick(
        self, picks: list[str], epoch: int, second: bool = False, carried: tuple[str, float, float] | None = None
    ) -> None:
        if self._match.sitting.ballot.stage == "open":
            super().on_pick(picks, epoch, second, carried)

    def on_undo(self) -> None:
        self.show(playing.unpicked(self.screen))

    def show(self, screen: Screen, carried: Mapping[str, Point] | None = None) -> None:
        """The position stays as it is, so that she can change her mind."""
        if self in self._match.followers and screen.referee is not self._match.referee:
            for step in screen.timeline.past[self.screen.timeline.played :][:1]:
                self._cohort.forum.vote(self._visitor.name, step.move)
            screen = replace(playing.unpicked(self.screen), epoch=self.screen.epoch + 1)
        super().show(screen, carried)

    def picture(self, screen: Screen) -> Scene:
        """Her own vote is marked."""
        scene, vote = super().picture(screen), self._match.sitting.ballot.votes.get(self._visitor.name)
        return scene if screen.picks or not vote else with_own_vote(scene, screen.timeline, tuple(vote.split()))

    def controls(self, screen: Screen, scene: Scene) -> Controls:
        shown: Controls = {**super().controls(screen, scene), "undo": bool(screen.picks), "clock": None}
        if not screen.awaits_pupil:
            return words.reworded(shown, "La classe gagne !" * (shown["won"] and len(screen.pupils) == 1))
        ballot, game = self._match.sitting.ballot, screen.game
        is_open, vote = ballot.stage == "open", ballot.votes.get(self._visitor.name)
        if vote and not screen.picks and shown["tone"] != "refusal":
            chosen = advice(game, screen.match.state, tuple(vote.split()))
            told = f"Tu as voté pour « {chosen} »." if chosen else "Ton vote est noté."
            shown |= {"message": typeset(told + " Tu peux changer d'avis." * is_open), "tone": "success"}
        return words.reworded(shown, f"Vote : {scene.prompt}" if is_open else "Le vote est fini. Regarde le tableau.")
