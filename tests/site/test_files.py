"""What a built site holds."""

import gzip
import re

import jeux
from jeux.atelier.activities import ACTIVITIES
from jeux.programme.pages import TEACHING
from tests.playing import SLUGS
from tests.site.packs import needs_of


def test_every_game_and_workshop_has_its_page(site_folder):
    slugs = {"guide", *(page.slug for page in (*jeux.CATALOGUE, *ACTIVITIES, *TEACHING))}
    assert {path.parent.name for path in site_folder.glob("*/index.html")} == slugs


def test_every_link_leads_to_a_file_of_the_site(site_folder):
    for page in site_folder.rglob("index.html"):
        for link in re.findall(r'<(?:a|link|script|img)\b[^>]*? (?:href|src)="([^"#]+)', page.read_text("utf-8")):
            assert link.startswith("data:") or (page.parent / link).is_file(), (page, link)


def test_a_first_game_weighs_6_mb_at_most_and_a_further_one_200_kb(site_folder):
    needs = needs_of(site_folder)
    sizes = {path: len(gzip.compress((site_folder / path).read_bytes(), 1)) for path in set().union(*needs.values())}
    games = [needs[f"{slug}/index.html"] for slug in SLUGS]
    shared = set.intersection(*games)
    for slug, files in zip(SLUGS, games, strict=True):
        own = [path for path in files - shared if not re.search(r"/mots-|-calculs-", path)]
        assert sum(map(sizes.get, files)) <= 6_000_000, slug
        assert sum(map(sizes.get, own)) <= 200_000, slug


def test_what_it_carries_comes_with_its_licence(site_folder):
    text = (site_folder / "licences.txt").read_text("utf-8-sig")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Apache License",
        "SIL OPEN FONT",
        "CC BY-SA",
    ):
        assert words in text
