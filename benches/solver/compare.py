#!/usr/bin/env python3
"""Checks our Connect Four solver on Pascal Pons's test sets, and times it against two peers.

The peers are installed under target/solver-peers. Runs on Linux.
"""

import argparse
import json
import os
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
PEERS = HERE.parents[1] / "target" / "solver-peers"
SETS = ["L3_R1", "L2_R1", "L1_R1", "L2_R2", "L1_R2", "L1_R3"]
# The peers take seconds over each position of L1_R3.
MOST_OF_SET = {"L1_R3": 50}
# Solved first, untimed, so that no solver is charged for the first use of its memory.
WARM_UP = "444444"
MANIFEST = f"""
[workspace]

[package]
name = "driver"
edition = "2024"

[[bin]]
name = "driver"
path = {json.dumps(str(HERE / "driver.rs"), ensure_ascii=False)}

[dependencies]
connect-four-ai = "=1.0.0"
cpu-time = "1"
libc = "0.2"

[profile.release]
lto = true
codegen-units = 1
"""

Positions = list[tuple[str, int]]


@dataclass
class Timing:
    """One solver's mean CPU ms a position for each set, and its peak memory."""

    ms: dict[str, float]
    megabytes: float


def install() -> dict[str, list[str]]:
    """Builds the solvers, and returns the command of each."""
    PEERS.mkdir(parents=True, exist_ok=True)
    (PEERS / "Cargo.toml").write_text(MANIFEST, encoding="utf-8")
    subprocess.run(["cargo", "build", "-q", "--release", "--target-dir", "."], cwd=PEERS, check=True)
    python = PEERS / "venv" / "bin" / "python"
    if not python.exists():
        venv.create(PEERS / "venv", with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "-q", "bitbully==0.0.79"], check=True)
    driver = str(PEERS / "release" / "driver")
    return {
        "sakusen": [driver, "sakusen"],
        "connect-four-ai": [driver, "connect-four-ai"],
        "bitbully": [str(python), str(HERE / "bitbully_driver.py")],
    }


def read_set(path: Path, most: int | None) -> Positions:
    rows = [line.split() for line in path.read_text().splitlines() if line.strip()]
    return [(moves, int(score)) for moves, score in rows[:most]]


def time_solver(name: str, command: list[str], sets: dict[str, Positions]) -> Timing:
    """Runs one solver over every set, and fails on the first wrong score."""
    ms = {}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as solver:
        assert solver.stdin and solver.stdout
        print(WARM_UP, file=solver.stdin, flush=True)
        solver.stdout.readline()
        for title, positions in sets.items():
            total = 0.0
            for moves, expected in positions:
                print(moves, file=solver.stdin, flush=True)
                score, seconds = solver.stdout.readline().split()
                if int(score) != expected:
                    sys.exit(f"{name} scores {moves} as {score}, not {expected}")
                total += float(seconds)
            ms[title] = 1000 * total / len(positions)
            print(f"{name}, {title}: {len(positions)} right, {ms[title]:.4g} ms", file=sys.stderr)
        solver.stdin.close()
        return Timing(ms, os.wait4(solver.pid, 0)[2].ru_maxrss / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder of Test_L3_R1 and the other sets")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    args = parser.parse_args()
    sets = {title: read_set(args.folder / f"Test_{title}", MOST_OF_SET.get(title)) for title in args.sets}

    commands = install()
    # Side by side, so that whatever else the machine is doing slows them all.
    with ThreadPoolExecutor(len(commands)) as pool:
        runs = {name: pool.submit(time_solver, name, command, sets) for name, command in commands.items()}
    timings = {name: run.result() for name, run in runs.items()}

    rows = [["CPU ms a position", *sets, "Peak MB"], ["---"] * (len(sets) + 2)]
    for name, timing in timings.items():
        rows.append([name, *(f"{ms:.4g}" for ms in timing.ms.values()), f"{timing.megabytes:.0f}"])
    ours = timings.pop("sakusen")
    ratios = (min(peer.ms[title] for peer in timings.values()) / ours.ms[title] for title in sets)
    rows.append(["Faster peer / ours", *(f"{ratio:.1f}" for ratio in ratios), ""])
    for row in rows:
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
