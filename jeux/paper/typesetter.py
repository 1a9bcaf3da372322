"""The process that `pdf.py` starts: a document comes in as JSON, and its PDF goes out."""

import signal
import sys
from pathlib import Path

import typst


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # or Ctrl-C would wait for Typst, and Windows for this process
    here, inputs = Path(__file__).parent, {"document": sys.stdin.read()}
    fonts = [here / "fonts"]
    pdf = typst.compile(here / "sheets.typ", font_paths=fonts, ignore_system_fonts=True, sys_inputs=inputs, timestamp=0)
    sys.stdout.buffer.write(pdf)


if __name__ == "__main__":
    main()
