"""esbuild, set for the oldest browsers that are served."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from widgets.web.assets import WEB

FLOOR = "safari15.4,ios15.4,chrome109,firefox115"


def bundle(modules: Path, entries: Mapping[str, str], folder: Path, *flags: str) -> None:
    """`modules` is npm's folder. `entries` gives, for each bundle's name, its source under `widgets/web`."""
    program = "node", str(modules / "esbuild/bin/esbuild")  # not npm's launcher, which on Windows needs a shell
    options = ["--bundle", "--minify", "--charset=utf8", "--log-level=error", f"--target={FLOOR}", f"--outdir={folder}"]
    command = [*program, *(f"{name}={source}" for name, source in entries.items()), *options, *flags]
    subprocess.run(command, cwd=WEB, env=os.environ | {"NODE_PATH": str(modules)}, check=True)
