"""Where the Voilà template and the JupyterLab extension are."""

import os
from pathlib import Path

JUPYTER_DATA = Path(__file__).resolve().with_name("share")
TEMPLATE = JUPYTER_DATA / "voila" / "templates" / "jeux"
STATIC = TEMPLATE / "static"
FONTS_SERVED = "JEUX_FONTS_SERVED"  # set in the environment of a kernel whose pages have the template's fonts


def offer_template() -> None:
    """Voilà must find the one that ships in this package, ahead of any installed copy."""
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(JUPYTER_DATA), os.getenv("JUPYTER_PATH")]))
