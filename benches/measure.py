"""Measures every figure of docs/performance.md, each beside its peer or baseline.

A full run takes over an hour and wants an idle machine. It installs the peers under target/, and
needs Linux, valgrind and Node.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from figures import advice, app, contest, hindsight, learning, turn_games
from figures.run import ROOT, Run, Skipped

# The headings of docs/performance.md.
SECTIONS: dict[str, Callable[[Run], None]] = {
    "The robot contest's match loop": contest.match_loop,
    "Evaluation": contest.evaluation,
    "The app": app.app,
    "Advice": advice.advice,
    "Reviews, suggestions and cards": hindsight.hindsight,
    "Searches": contest.searches,
    "GIF": lambda run: run.bench("gif"),
    "Janken": lambda run: run.script("roshambo.py", "--matches", run.size(10, 2), "--sakusen", run.binary),
    "Losses on time": lambda run: run.bench("clocks", run.size(200, 6)),
    "Playouts and MCTS": lambda run: run.script("mcts/compare.py"),
    "Time allocation": turn_games.allocation,
    "The board games' ladders": turn_games.ladders,
    "Connect Four solver": turn_games.solver,
    "Ratings": lambda run: run.script("ratings.py", run.binary),
    "The table learners": learning.tables,
    "AlphaZero": lambda run: run.bench("alphazero"),
    "Training in the browser": lambda run: run.browser_bench("learn"),
}


def check_headings() -> None:
    page = (ROOT / "docs/performance.md").read_text(encoding="utf-8")
    unmatched = set(re.findall(r"^## (.+)$", page, re.MULTILINE)) ^ set(SECTIONS)
    if unmatched:
        sys.exit(f"only one of docs/performance.md and this script has: {', '.join(sorted(unmatched))}")


def measure(title: str, run: Run) -> str | None:
    """Why the section was not measured, if it was not."""
    print(f"\n## {title}\n", flush=True)
    start = time.monotonic()
    try:
        SECTIONS[title](run)
    except (Skipped, subprocess.CalledProcessError, FileNotFoundError) as error:
        return f"{title}: {error}"
    print(f"\n({time.monotonic() - start:.0f} s)", flush=True)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="measure only the sections whose heading has one of these")
    parser.add_argument("--positions", type=Path, help="the folder of Pascal Pons's Test_L1_R1 and the rest")
    parser.add_argument("--quick", action="store_true", help="small budgets, which give other figures")
    parser.add_argument("--check", action="store_true", help="only check that every section has its command")
    args = parser.parse_args()
    check_headings()
    if args.check:
        return
    titles = [it for it in SECTIONS if not args.words or any(w.lower() in it.lower() for w in args.words)]
    if not titles:
        parser.error(f"no such section; there are: {', '.join(SECTIONS)}")
    subprocess.run(["cargo", "build", "--release", "--bins", "--benches"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        run = Run(Path(folder), args.positions and args.positions.resolve(), args.quick)
        missed = [why for title in titles if (why := measure(title, run))]
    sys.exit("\nNot measured:\n" + "\n".join(missed) if missed else 0)


if __name__ == "__main__":
    main()
