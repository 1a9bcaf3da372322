"""The board, laid out for the dwarfs and the giant."""

from jeux.drawing.networks import Layout
from jeux.engine.scene import Plane
from jeux.familles.blocage.hunt.scene import SIDE, Art, Stage
from jeux.familles.blocage.hunt.trails import Trails
from jeux.familles.blocage.nains_et_geant.drawing import DWARF, FOOTPRINT, GIANT
from jeux.familles.blocage.nains_et_geant.rules import Rules

_ART = Art((DWARF, GIANT), FOOTPRINT, prey_scale=1.3)
_SETTING = (
    "Huit points, du 1 en bas au 8 en haut. Les chemins : 1-2-5-8, 1-3-7-8, 1-4-6-8, 2-4-7, 3-4-5, 5-6-7, "
    "et 2-3, qui passe sur un pont au-dessus de 1-4."
)


def stage(game: Rules) -> Stage:
    layout = Layout(game.board, Plane((SIDE / 2, SIDE - 57), 99), radius=35)
    return Stage(game, Trails(layout, 14, bridges=[("2", "3")]), _ART, _SETTING)
