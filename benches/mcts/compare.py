#!/usr/bin/env python3
"""Times our Connect Four playouts and MCTS against open_spiel's, from the empty board.

The peer is installed under target/mcts-peers.
"""

import argparse
import json
import subprocess
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
PEERS = HERE.parents[1] / "target" / "mcts-peers"
# The two take turns, so that both meet the same load, and each keeps its best round.
ROUNDS = 5
MANIFEST = f"""
[workspace]

[package]
name = "driver"
edition = "2024"

[features]
typescript = []

[[bin]]
name = "driver"
path = {json.dumps(str(HERE / "driver.rs"), ensure_ascii=False)}

[dependencies]
cpu-time = "1"
rand_pcg = "0.10"
serde = {{ version = "1", features = ["derive"] }}

[profile.release]
codegen-units = 1
"""


def install_peer() -> Path:
    """Returns a Python that has open_spiel."""
    python = PEERS / "venv" / "bin" / "python"
    if not python.exists():
        venv.create(PEERS / "venv", with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "-q", "open_spiel"], check=True)
    return python


def rate(*command: object) -> float:
    return float(subprocess.check_output([str(word) for word in command]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", help="a Python that already has open_spiel")
    given = parser.parse_args().python
    PEERS.mkdir(parents=True, exist_ok=True)
    (PEERS / "Cargo.toml").write_text(MANIFEST, encoding="utf-8")
    subprocess.run(["cargo", "build", "-q", "--release", "--target-dir", "."], cwd=PEERS, check=True)
    ours, theirs = [PEERS / "release" / "driver"], [given or install_peer(), HERE / "open_spiel_driver.py"]

    print("| A CPU second | Sakusen | open_spiel | Ratio |\n|---|---|---|---|")
    for kind in ["playouts", "mcts"]:
        rounds = [(rate(*ours, kind, 1_000_000), rate(*theirs, kind, 20_000)) for _ in range(ROUNDS)]
        our_best, their_best = map(max, zip(*rounds, strict=True))
        print(f"| {kind} | {our_best:,.0f} | {their_best:,.0f} | {our_best / their_best:.0f} |")


if __name__ == "__main__":
    main()
