"""What is built from `widgets/web` is committed fresh, and the scripts' types have teeth."""

import json
import re
import shutil
import subprocess

import pytest

from widgets.jupyter import bundling
from widgets.web.assets import WEB

PREAMBLE = f"""
import {{ connect, isFailure }} from {json.dumps((WEB / "shared" / "line.js").as_posix())};
/** @import {{ SheetPresenter }} from {json.dumps((WEB / "shared" / "protocol.ts").as_posix())} */
/** @import {{ Line, View }} from {json.dumps((WEB / "shared" / "types.ts").as_posix())} */
/** @param {{View}} view */
export async function render({{ model, el }}) {{
  /** @type {{Line<SheetPresenter>}} */
  const {{ send, state }} = connect(model, el);
"""
SOUND = """
  const reply = await send("export", { names: state().names, entries: [] });
  el.textContent = isFailure(reply) ? reply.error : reply.csv;
"""
# What is replaced in the sound script, by what, and a word of the compiler's complaint.
SLIPS = {
    "wrong-event": ('"export"', '"exports"', '"exports"'),
    "missing-state-field": ("state().names", "state().pupils", "'pupils'"),
    "missing-detail": (", entries: []", "", "'entries'"),
    "wrong-detail": ("entries: []", "entries: [1]", "'number'"),
    "failure-ignored": ("isFailure(reply) ? reply.error : ", "", "Failure"),
}


def contents(product):
    files = sorted(product.iterdir()) if product.is_dir() else [product]
    return {path.name: path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    bundling.build(package := tmp_path_factory.mktemp("widgets"))
    return package


@pytest.mark.parametrize("product", bundling.PRODUCTS, ids=lambda product: product.name)
def test_what_is_committed_is_fresh(rebuilt, product):
    kept, fresh = contents(product), contents(rebuilt / product.relative_to(bundling.PACKAGE))
    stale = sorted(name for name in kept | fresh if kept.get(name) != fresh.get(name))
    assert fresh
    assert not stale, "Run `make scripts`."


def test_the_class_s_style_sheets_name_no_class_that_another_feature_owns():
    def owned(paths):
        return {name for path in paths for name in re.findall(r"(?m)^\.(jeux-[\w-]+) \{", path.read_text("utf-8"))}

    others = [path for path in WEB.glob("*/*.css") if not path.parent.name.startswith(("built", "classe"))]
    assert not owned(WEB.glob("classe/*.css")) & owned(others)


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """The compiler's lines about the sound script and each slip, under the project's own settings."""
    folder = tmp_path_factory.mktemp("slips")
    bodies = {"sound": SOUND} | {name: SOUND.replace(right, wrong) for name, (right, wrong, _) in SLIPS.items()}
    for name, body in bodies.items():
        (folder / f"{name}.js").write_text(f"{PREAMBLE}{body}}}\n", encoding="utf-8")
    settings = {"extends": (WEB / "tsconfig.json").as_posix(), "include": ["*.js"]}
    (folder / "tsconfig.json").write_text(json.dumps(settings), encoding="utf-8")
    command = [shutil.which("tsc", path=WEB / "node_modules" / ".bin"), "--project", ".", "--pretty", "false"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False).stdout.splitlines()


def test_a_sound_script_is_accepted(complaints):
    assert {line.partition(".js(")[0] for line in complaints if not line.startswith(" ")} <= SLIPS.keys()


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_refused(complaints, slip):
    assert any(line.startswith(f"{slip}.js(") and SLIPS[slip][2] in line for line in complaints), complaints
