"""Where the Voilà template and the JupyterLab extension are."""

from pathlib import Path

JUPYTER_DATA = Path(__file__).resolve().with_name("share")
TEMPLATE = JUPYTER_DATA / "voila" / "templates" / "jeux"
STATIC = TEMPLATE / "static"
