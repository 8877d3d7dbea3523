"""Plays a janken strategy against the 43 bots of the International RoShamBo Programming Competitions.

The bots come with `open_spiel`, which this installs into `target/peers/open-spiel`. The strategy
plays through `sakusen engine janken`. A score is throws won less throws lost, in 1,000.
"""

import argparse
import importlib
import os
import statistics
import subprocess
import sys
from pathlib import Path
from types import ModuleType

PEER = "open_spiel==2.0.2"
ROOT = Path(__file__).resolve().parent.parent
THROWS = 1000
# In the order of open_spiel's actions, in which each beats the one before.
HANDS = "rps"


def load_peer() -> ModuleType:
    """Imports `pyspiel`, installing it first if this Python lacks it."""
    folder = ROOT / "target" / "peers" / "open-spiel"
    sys.path.append(os.fspath(folder))
    try:
        return importlib.import_module("pyspiel")
    except ImportError:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade"]
        subprocess.run([*pip, "--target", os.fspath(folder), PEER], check=True)
        importlib.invalidate_caches()
        return importlib.import_module("pyspiel")


def play(pyspiel: ModuleType, engine: "subprocess.Popen[str]", bot_name: str) -> int:
    """The engine's score in one match against a bot."""
    assert engine.stdin and engine.stdout
    game = pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={THROWS})")
    state, bot = game.new_initial_state(), pyspiel.make_roshambo_bot(1, bot_name)
    news = "uginewgame"
    for _ in range(THROWS):
        print(f"{news}\ngo", file=engine.stdin, flush=True)
        theirs = bot.step(state)
        ours = HANDS.index(engine.stdout.readline().removeprefix("bestmove ").strip() or "?")
        state.apply_actions([ours, theirs])
        news = f"do {HANDS[ours]}{HANDS[theirs]}"
    return round(float(state.returns()[0]))


def summary(scores: list[float]) -> str:
    """The mean with its standard error."""
    return f"{statistics.fmean(scores):+7.1f} ± {statistics.stdev(scores) / len(scores) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strategy", nargs="?", default="janken/champion")
    parser.add_argument("--matches", type=int, default=20, help="against each bot, at least 2")
    parser.add_argument("--seed", type=int, default=10000, help="of the strategy's first match")
    parser.add_argument("--sakusen", help="the program, if it is not to be built with cargo")
    args = parser.parse_args()
    if args.matches < 2:
        parser.error("a standard error needs at least 2 matches")

    pyspiel = load_peer()
    names: list[str] = sorted(pyspiel.roshambo_bot_names())
    cargo = ["cargo", "run", "--release", "--manifest-path", os.fspath(ROOT / "Cargo.toml"), "--"]
    program = [args.sakusen] if args.sakusen else cargo
    command = [*program, "engine", "janken", args.strategy, "--seed", str(args.seed)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        rounds = [[play(pyspiel, engine, name) for name in names] for _ in range(args.matches)]

    for name, scores in zip(names, zip(*rounds, strict=True), strict=True):
        print(f"{name:18}{summary(list(scores))}")
    print(f"{f'all {len(names)} bots':18}{summary([statistics.fmean(scores) for scores in rounds])}")


if __name__ == "__main__":
    main()
