"""Run this checkout's own Python, making .venv and installing requirements first if need be."""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")


def main(requirements: str, *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("rsecampaign needs Python 3.11 or newer.")
    wanted = (ROOT / "requirements.txt").read_text() + (ROOT / requirements).read_text()
    stamp = VENV / f"installed-{Path(requirements).name}"
    if not (PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted):
        print("Installing what is needed into .venv. This happens once.", file=sys.stderr)
        venv.create(VENV, with_pip=True, symlinks=not WINDOWS)
        install = [str(PYTHON), "-m", "pip", "install", "--quiet", "-r", str(ROOT / requirements)]
        if subprocess.call(install, stdout=sys.stderr):
            sys.exit("The install failed. Check the network and run this again.")
        stamp.write_text(wanted)
    hand_over([str(PYTHON), *arguments])


def hand_over(command: list[str]) -> None:
    if not WINDOWS:
        os.execv(command[0], command)
    # There, exec returns to the prompt at once and splits arguments at their spaces.
    # Ctrl-C reaches both processes, and it is for the child to act on.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(*sys.argv[1:])
