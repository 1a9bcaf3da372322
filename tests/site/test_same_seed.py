"""The site's own bytecode and tables, under Pyodide in Node.js, against this Python."""

import json
import shutil

import pytest

import jeux
from tests.playing import ROOT, SLUGS
from tests.site import transcript
from tests.site.packs import unpack
from widgets.site import tools
from widgets.web.assets import NOTEBOOKS

# The flagships; a search through sets, whose order a 32-bit hash changes; and two games that compute in floats.
USUAL = ["quinze", "invasion-des-fourmis", "huit-pions", "solitaire", "bourgeons", "foot-caps"]


@pytest.mark.parametrize("slugs", [USUAL, pytest.param(SLUGS, marks=pytest.mark.exhaustive)], ids=["some", "all"])
def test_a_seed_gives_the_same_deal_replies_and_questions_and_a_saved_match_opens(site_folder, tmp_path, slugs):
    records = {slug: (ROOT / "tests" / "fixtures" / f"{slug}.json").read_text(encoding="utf-8") for slug in slugs}
    (tmp_path / "records.json").write_text(json.dumps(records))
    unpack(site_folder, slugs, tmp_path / "code")
    tools.run_in_pyodide(tools.modules(), shutil.copy(transcript.__file__, tmp_path))
    told = json.loads((tmp_path / "told.json").read_bytes())

    here = {slug: transcript.transcript(slug, NOTEBOOKS) for slug in slugs}
    assert [
        (slug, part) for slug in slugs for part in here[slug] if here[slug][part] != told["games"][slug][part]
    ] == []
    assert told["replayed"] == {slug: jeux.Match.load(text).outcome.reason for slug, text in records.items()}
    assert told["unshipped"] == []
