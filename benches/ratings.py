"""Rates made-up logs with `sakusen rate`, and reports its CPU time and peak memory.

Fails if ten times the games take over 15 times as long, or if any run takes over 200 MB.
Usage, on Linux or macOS: python3 benches/ratings.py [BINARY]
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHORT, LONG = 100_000, 1_000_000
MOST_RATIO, MOST_MEGABYTES = 15, 200
CASES = [("elo", 100), ("stepped", 100), ("glicko2", 100), ("fit", 100), ("fit", 100_000)]


def write_log(path: Path, games: int, players: int) -> None:
    """Random pairs of players whose strengths span 800 points, in Shift_JIS."""
    chance = random.Random(0)
    with open(path, "w", encoding="cp932", newline="\r\n") as log:
        log.write("player_1_name, player_2_name, win_player\n")
        for _ in range(games):
            first, second = chance.sample(range(players), 2)
            expected = 1 / (1 + 10 ** (2 * (second - first) / players))
            winner = 0 if chance.random() < 0.1 else 1 if chance.random() < expected else 2
            log.write(f"選手 {first}, 選手 {second}, {winner}\n")


def measure(binary: str | Path, log: Path, system: str) -> tuple[float, float]:
    """The CPU seconds and the megabytes of one run."""
    run = subprocess.Popen([binary, "rate", log, "--system", system, "--json"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(run.pid, 0)
    if status != 0:
        sys.exit(f"rate failed under {system}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return usage.ru_utime + usage.ru_stime, peak / 1e6


def main() -> None:
    if len(sys.argv) < 2:
        subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    binary = sys.argv[1] if len(sys.argv) > 1 else ROOT / "target/release/sakusen"
    print("| System | Players | 100,000 games | 1,000,000 games | Ratio | Peak memory |\n" + "|---" * 6 + "|")
    passed = True
    with tempfile.TemporaryDirectory() as folder:
        for system, players in CASES:
            logs = {games: Path(folder, f"{players}-{games}.csv") for games in (SHORT, LONG)}
            for games, log in logs.items():
                if not log.exists():
                    write_log(log, games, players)
            (short, _), (long, peak) = (measure(binary, log, system) for log in logs.values())
            times = f"{short:.2f} s | {long:.2f} s | {long / short:.1f}"
            print(f"| `{system}` | {players:,} | {times} | {peak:.0f} MB |", flush=True)
            passed &= long / short <= MOST_RATIO and peak <= MOST_MEGABYTES
    sys.exit(0 if passed else "a target was missed")


if __name__ == "__main__":
    main()
