"""The docs against the product."""

import re
import shlex

import nbformat
import pytest

from jeux.table.setup import Setup
from tests.docs import table
from tests.playing import ROOT
from widgets.cli import commands
from widgets.web import guide

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GUIDE = table.GUIDE.read_text(encoding="utf-8")


def test_the_guides_tables_are_current():
    assert table.current() == GUIDE, "run: python -m tests.docs.table"


@pytest.mark.parametrize("command", re.findall(r"`jeux ((?:classe|imprimer) [^`]*)`", GUIDE))
def test_the_guides_commands_are_understood(command):
    arguments = commands._parser().parse_args(shlex.split(command))
    assert not arguments.slug or Setup(arguments.slug).with_settings(arguments.settings).game()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!http|#)([^)"#]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_guides_notebook_has_its_heading():
    heading = nbformat.read(ROOT / "notebooks" / guide.NOTEBOOK, as_version=4).cells[0].source
    assert heading == "# {}\n\n{}".format(*guide.heading())
