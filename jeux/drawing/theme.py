"""The colours and sizes that all boards share."""

WIDTH, HEIGHT = 680, 510  # of a game's scene
FINGER = 44  # the least width and height of a target

INK = "#26221F"
SOFT_INK = "#5F554B"
WHITE = "#FFFFFF"
PAPER = "#FFFBF2"
SAND = "#F1E2C0"
LIGHT = "#FBF0D9"  # of a chequered board
WOOD = "#D9B684"
DARK_WOOD = "#7A5230"
FELT = "#2E6B57"
DARK_FELT = "#245646"
SEA = "#BFE0EC"
RED = "#D55E00"
DARK_RED = "#A63A00"
BLUE = "#0B5C8A"
GOLD = "#FFC83D"
FRESH = "#FFE9A3"  # behind what was written last
MINT = "#CDEBD3"  # behind what is right
SHADOW = "#00000030"


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with a `share` of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
