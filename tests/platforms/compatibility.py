"""What an old browser lacks. Run as a module, derive the table again from the `data.json` that is given.

The source is MDN's browser-compat-data (`npm install @mdn/browser-compat-data`), by MDN's contributors, under CC0.
The table holds each interface, member, CSS property and selector that Chrome has and that one of the `TOO_OLD` lacks,
with the first version of each browser to have it without a flag or a prefix. A partial implementation counts as one.
"""

import json
import math
import re
import sys
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_name("compatibility.tsv")
BROWSERS = ("safari_ios", "chrome", "firefox")
FLOOR = {"iPadOS 15.4": ("safari_ios", 15.4), "Chrome 109": ("chrome", 109), "Firefox 115": ("firefox", 115)}
TOO_OLD = {"iPadOS 15.3": ("safari_ios", 15.3), "Chrome 108": ("chrome", 108), "Firefox 114": ("firefox", 114)}

_REMOVE = """(names) => {
  const owner = (name) => ({ Window: window, TypedArray: Object.getPrototypeOf(Int8Array) })[name] ?? window[name];
  const doomed = names.flatMap((name) => {
    const [first, member] = name.split(".");
    if (!member) return [[window, first]];
    const [holder, key] = [owner(first), member.replace(/_static$/, "").replace(/(.*)_event$/, "on$1")];
    return member.endsWith("_static") ? [[holder, key]] : [[holder, key], [holder?.prototype, key]];
  });
  for (const [holder, key] of doomed) if (holder) Reflect.deleteProperty(holder, key);
}"""


@cache
def _rows():
    return [line.split("\t") for line in TABLE.read_text().splitlines() if not line.startswith("#")]


def lacks(name, kind):
    """`kind` is "script", "property" or "selector"."""
    browser, version = (FLOOR | TOO_OLD)[name]
    column = BROWSERS.index(browser)
    return [feature for of, feature, *since in _rows() if of == kind and float(since[column]) > version]


def imitation(name):
    """A script that takes from Chromium all that this browser lacks. It imitates neither its syntax nor its CSS."""
    return f"({_REMOVE})({json.dumps(lacks(name, 'script'))})"


def _since(feature, browser):
    statements = feature["__compat"]["support"].get(browser, [])
    versions = [
        float(found[0])
        for statement in (statements if isinstance(statements, list) else [statements])
        if not statement.keys() & {"flags", "prefix", "alternative_name"}
        and (isinstance(statements, list) or "version_removed" not in statement)
        and (found := re.search(r"\d+(\.\d)?", str(statement["version_added"])))
    ]
    return min(versions, default=math.inf)


def _features(data):
    for name, feature in (data["api"] | data["javascript"]["builtins"]).items():
        yield "script", name, feature, None
        for member, detail in feature.items():
            if re.fullmatch(r"[A-Za-z0-9]+(_static|_event)?", member) and member != name:
                yield "script", f"{name}.{member}", detail, feature
    for kind, group in (("property", "properties"), ("selector", "selectors")):
        for name, feature in data["css"][group].items():
            yield kind, name, feature, None


def derive(data):
    yield f"# From MDN's browser-compat-data {data['__meta']['version']} (CC0), by compatibility.py."
    yield "\t".join(["# kind", "feature", *BROWSERS])
    for kind, name, feature, whole in _features(data):
        if "__compat" in feature and _since(feature, "chrome") < math.inf:
            since = {browser: _since(feature, browser) for browser in BROWSERS}
            is_news = whole is None or any(since[browser] > _since(whole, browser) for browser in BROWSERS)
            if is_news and any(since[browser] > version for browser, version in TOO_OLD.values()):
                yield "\t".join([kind, name, *(f"{version:g}" for version in since.values())])


if __name__ == "__main__":
    TABLE.write_text("".join(f"{line}\n" for line in derive(json.loads(Path(sys.argv[1]).read_bytes()))))
