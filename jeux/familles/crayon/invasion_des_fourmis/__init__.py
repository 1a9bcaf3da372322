"""46 · L'invasion des fourmis, close to Eric Solomon's Aggression."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from jeux.drawing.theme import GOLD, INK
from jeux.engine.game import CHANCE, Example
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME
from jeux.engine.scene import Scene
from jeux.familles.crayon.invasion_des_fourmis import atlas, learning, paper, players, questions, scene
from jeux.familles.crayon.invasion_des_fourmis.rules import Position, Rules

MATCHES_AN_ISLAND = 8
_ARMIES = {  # of the worked example, from A to F
    20: (5, 4, 3, 9, 6, 13),
    50: (12, 10, 8, 23, 15, 32),
    100: (25, 20, 18, 45, 30, 62),
    1000: (250, 200, 180, 450, 300, 620),
    10_000: (2750, 1950, 1280, 4250, 3000, 6770),
}


class InvasionDesFourmis(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS
    presets = (
        (CE1, {"amounts": "mille"}),
        (CE2, {"amounts": "dixmille"}),
        (CM1, {"amounts": "dixiemes"}),
        (CM2, {"amounts": "centiemes"}),
        (SIXIEME, {"amounts": "centiemes"}),
    )
    initiation = learning.INITIATION

    def positions(self, rng: Random) -> Iterator[Position]:
        """An island costs far more than a match on it."""
        while True:
            s = self.start()
            while s.turn == CHANCE:
                s = self.play(s, rng.choice(self.moves(s)))
            for _ in range(MATCHES_AN_ISLAND):
                yield from self.positions_from(s, rng)

    def example(self) -> Example:
        game = replace(self, territories=6, first_side=0)
        a, b, c, d, e, f = _ARMIES[self.total]
        if self.map == "grid":  # where A touches B and D
            s = Position(1, (0, 1, 0, 1, 0, 1), (a, b, d, c, e, f))
        else:
            capitals = ((0, -4), (4, -4), (-4, 0), (3, 0), (-3, 4), (1, 4))
            s = Position(1, (0, 1, 1, 0, 0, 1), (a, b, c, d, e, f), capitals=capitals)
        s = game.play(s, game.striking(s, 0))
        lands = atlas.lands(game, s)
        island = Scene(atlas.MAP.width, atlas.MAP.height, description=atlas.described(game, s)).plus(
            atlas.ground(game, s),
            *(atlas.outlined(lands[t], INK) for t in game.attackers(s, 0, 1)),
            atlas.outlined(lands[0], GOLD),
            atlas.labels(game, s, ()),
        )
        fate = "il ne compte plus" + ", mais il peut encore attaquer" * self.struck_still_attack
        fallen, siege = self.written(a), self.addition((b, c))
        return Example(island, f"Noir envahit le territoire A, car {fallen} < {siege}. Le {fallen} est rayé : {fate}.")


GAME = InvasionDesFourmis
