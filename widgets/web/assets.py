"""The scripts, styles, notebooks and guide that ship in the package."""

from functools import cache
from pathlib import Path

WEB = Path(__file__).resolve().parent
BUILT = WEB / "built"  # by `make scripts`
CLASS = BUILT.with_name("built-class")  # the same, for the class's server
# A wheel carries the notebooks and the guide inside the package; a checkout keeps them beside it.
_KEEPER = WEB.parent if (WEB.parent / "notebooks").is_dir() else WEB.parents[1]
NOTEBOOKS, DOCS = _KEEPER / "notebooks", _KEEPER / "docs"
HOME = "accueil.ipynb"


@cache
def built(name: str) -> str:
    return (BUILT / name).read_text(encoding="utf-8")


def notebook_style() -> str:
    """For a host such as JupyterLab, which serves neither the fonts nor the theme."""
    return f"<style>{built('fonts.css')}{built('theme.css')}</style>"
