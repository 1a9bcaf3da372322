"""The board, laid out for the dwarfs and the giant."""

from dataclasses import replace

from jeux.drawing.networks import Layout
from jeux.engine.french import listed
from jeux.engine.game import View
from jeux.engine.scene import Plane, Scene
from jeux.familles.blocage.hunt.rules import Position
from jeux.familles.blocage.hunt.scene import SIDE, Art, Stage
from jeux.familles.blocage.hunt.trails import Trails
from jeux.familles.blocage.nains_et_geant.drawing import DWARF, FOOTPRINT, GIANT
from jeux.familles.blocage.nains_et_geant.rules import STARTS, Rules

_ART = Art((DWARF, GIANT), FOOTPRINT, heights=(38, 34), prey_scale=1.3)
_SETTING = (
    "Huit points, du 1 en bas au 8 en haut. Les chemins : 1-2-5-8, 1-3-7-8, 1-4-6-8, 2-4-7, 3-4-5, 5-6-7, "
    "et 2-3, qui passe sur un pont au-dessus de 1-4."
)


def stage(game: Rules) -> Stage:
    layout = Layout(game.board, Plane((SIDE / 2, SIDE - 57), 99), radius=35)
    return Stage(game, Trails(layout, 14, bridges=[("2", "3")]), _ART, _SETTING)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    """Until a dwarf is lifted for the first move, the giant may choose where he starts."""
    scene, others = stage(game).table(s, view), [point for point in STARTS if point != s.prey]
    if view.past or view.picks:
        return scene
    targets = (replace(t, sets=("giant_start", t.name)) if t.name in others else t for t in scene.targets)
    remark = f"Pour que le géant parte d'ailleurs, touche {listed(others, 'ou')} avant le premier coup."
    return replace(scene, targets=tuple(targets), remark=remark)
