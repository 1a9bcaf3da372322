"""The programs that these tests drive. Run as a module, install those that are missing, on Debian."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

PACKAGES = {
    "wine": ["wine", "wine64"],
    "x86_64-w64-mingw32-ld": ["binutils-mingw-w64-x86-64"],
    "WebKitWebDriver": ["webkit2gtk-driver"],
    "Xvfb": ["xvfb"],
}


def require(*programs):
    """Each one's absence is a failure: a platform that was not tried must not look as if it had been."""
    missing = [program for program in programs if not shutil.which(program)]
    packages = [package for program in missing for package in PACKAGES.get(program, [program])]
    assert not missing, f"No {', '.join(missing)}: run `make test-all`, or install {' '.join(packages)}."


def install():
    packages = [package for program, needed in PACKAGES.items() if not shutil.which(program) for package in needed]
    if packages and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages], env=quiet, check=True)
    if not shutil.which("micromamba"):
        print("The tests under Wine also need micromamba, to fetch a Windows Python from conda-forge.", file=sys.stderr)


if __name__ == "__main__":
    install()
