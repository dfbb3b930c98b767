"""This tree beside an earlier commit: `python -m bench.against [COMMIT] [ROUNDS]`.

It needs wrk and git. Both run on real gunicorn, in turns, since a machine's speed drifts.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from bench.load import Bodies, different
from tests.dealer import deal_by_tiles, table_hand
from tests.servers import ROOT, serving

RELEASE_1_2 = "94229b3"


def checked_out(commit: str, folder: Path) -> Path:
    """With its own pinned libraries beside it. It is run with -S, and so finds no others."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    pip = [sys.executable, "-m", "pip", "install", "-qq", "--no-deps", "--target", "."]
    subprocess.run([*pip, "-r", "requirements.txt"], cwd=folder, check=True)
    return folder


def main(commit: str = RELEASE_1_2, rounds: str = "15") -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(
            [sys.executable, "-S", "-m", "gunicorn", "app:app"],
            cwd=checked_out(commit, Path(folder, "earlier")),
        ) as earlier,
        serving() as ours,
    ):
        for route, make, most in (("score", table_hand, 4000), ("settle", deal_by_tiles, 2000)):
            bodies = Bodies(Path(folder, route), different(most * (int(rounds) + 2), make))
            rates = [
                [bodies.load(server, f"/v1/{route}", 1)["rate"] for server in (ours, earlier)]
                for _ in range(int(rounds) + 2)
            ][2:]  # The first two rounds fill the caches.
            ratios = sorted(now / then for now, then in rates)
            now, then = map(median, zip(*rates, strict=True))
            print(f"/v1/{route}: {median(ratios):.2f} times {commit}'s requests a second", end="")
            print(f" ({ratios[0]:.2f} to {ratios[-1]:.2f}; {now:.0f} and {then:.0f})")


if __name__ == "__main__":
    main(*sys.argv[1:])
