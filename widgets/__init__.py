"""The games in Jupyter. The names exported here are the stable interface; the submodules are internal."""

from widgets.dashboards.guide import Guide
from widgets.dashboards.home import Home
from widgets.figure import Figure
from widgets.quiz.widget import Quiz
from widgets.sheet.widget import Sheet
from widgets.simulation.widget import Simulation
from widgets.table.widget import Table
from widgets.workshop.widget import Workshop

__all__ = ["Figure", "Guide", "Home", "Quiz", "Sheet", "Simulation", "Table", "Workshop"]
