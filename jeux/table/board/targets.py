"""What can be touched in a scene, as the scripts want it."""

from typing import TypedDict

from jeux.engine import scene as scenes
from jeux.engine.french import typeset
from jeux.engine.scene import Plane, Point, Role, Scene, Slide
from jeux.engine.svg import elements, svg


class Grip(TypedDict):
    origin: Point
    scale: float
    cover: str
    inSlot: bool


class Sling(TypedDict):
    gain: float
    least: float
    most: float
    heading: float | None


class Target(TypedDict):
    name: str
    label: str
    box: tuple[float, float, float, float]
    area: list[Point]
    role: Role
    ghost: int | None  # its rank among the scene's ghosts
    grip: Grip | None
    sends: tuple[str, ...]
    plane: Plane | None
    sling: Sling | None
    takesDrops: bool
    slide: Slide
    draggable: bool
    key: str


class Touchable(TypedDict):
    width: float
    height: float
    targets: list[Target]
    ghosts: list[str]


class Pictured(Touchable):
    picture: str


def touchable(scene: Scene) -> Touchable:
    ghosts = list(dict.fromkeys(target.ghost for target in scene.targets if target.ghost))
    targets = [_target(target, ghosts.index(target.ghost) if target.ghost else None) for target in scene.targets]
    drawn = [elements([ghost]) for ghost in ghosts]
    return {"width": scene.width, "height": scene.height, "targets": targets, "ghosts": drawn}


def pictured(scene: Scene) -> Pictured:
    """For a scene that is shown as SVG."""
    return {"picture": svg(scene), **touchable(scene)}


def _target(target: scenes.Target, ghost: int | None) -> Target:
    (left, top, width, height), sling = (round(length, 1) for length in target.box), target.sling
    return {
        "name": target.name,
        "label": typeset(target.label),
        "box": (left, top, width, height),
        "area": [(round(x), round(y)) for x, y in target.area],
        "role": target.role,
        "ghost": ghost,
        "grip": _grip(target.grip) if target.grip else None,
        "sends": target.sends,
        "plane": target.plane,
        "sling": Sling(gain=sling.gain, least=sling.least, most=sling.most, heading=sling.heading) if sling else None,
        "takesDrops": target.takes_drops,
        "slide": target.slide,
        "draggable": target.draggable,
        "key": target.key,
    }


def _grip(grip: scenes.Grip) -> Grip:
    cover = elements([grip.cover] if grip.cover else [])
    return {"origin": grip.origin, "scale": grip.scale, "cover": cover, "inSlot": grip.in_slot}
