import os
import re
import subprocess
import sys

from .support.samples import ROOT


def test_a_game_with_no_ships_passes_the_shared_tests():
    """In a process of its own, since routes and forms read the tables of games once."""
    command = [sys.executable, "-m", "pytest", "-rp", "--no-migrations", "tests/test_both_games.py"]
    command += ["--ds=tests.support.coin_toss.settings", "-k", "coin-toss or every_table"]
    environment = {key: value for key, value in os.environ.items() if "PYTEST" not in key}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    shared = re.findall(r"^def test_", (ROOT / "tests/test_both_games.py").read_text(), re.M)
    assert done.stdout.count("PASSED") == len(shared)
