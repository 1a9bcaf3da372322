"""A built site, read as a browser reads it."""

import json
import re
import tarfile


def plan_of(folder, slug):
    page = (folder / slug / "index.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'<script id="jeux-plan"[^>]*>(.*?)</script>', page)[1])


def needs_of(folder):
    """The files that each page fetches before it can be used, itself included."""
    manifest = json.loads(re.match(r"const MANIFEST=(.*);", (folder / "hors-ligne.js").read_text("utf-8"))[1])
    return {page: {page, *files} for page, files in manifest["pages"].items()}


def unpack(folder, slugs, target):
    """All that the workers of these pages get."""
    for path in {pack["path"] for slug in slugs for pack in plan_of(folder, slug)["python"]["packs"]}:
        with tarfile.open(folder / f"{path}.bin") as archive:
            archive.extractall(target, filter="data")
