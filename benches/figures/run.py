"""One run of measurements: the programs that it calls, and how it prints."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent.parent
RELEASED = "8fe7351"
Json = dict[str, Any]


class Skipped(Exception):
    """Something that a section needs is missing."""


@dataclass
class Finished:
    json: Json
    seconds: float
    cpu_seconds: float
    megabytes: float


@dataclass
class Run:
    folder: Path
    given_positions: Path | None
    quick: bool
    binary: Path = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/sakusen"

    def size(self, full: int, quick: int) -> int:
        return quick if self.quick else full

    def positions(self) -> Path:
        if self.given_positions is None:
            raise Skipped("give the folder of the test positions with --positions")
        return self.given_positions

    def released(self) -> Path:
        """The program of the released commit, which is built the first time."""
        folder = ROOT / "target" / RELEASED
        program = folder / "target/release/sakusen"
        if not program.exists():
            folder.mkdir(parents=True, exist_ok=True)
            self.call("git", "archive", "--output", folder / "source.tar", RELEASED)
            self.call("tar", "-xf", "source.tar", within=str(folder))
            self.call("cargo", "build", "--release", "--target-dir", "target", within=str(folder))
        return program

    def timed(self, line: str, binary: Path | None = None) -> Finished:
        """Runs `sakusen LINE --json` in the run's folder."""
        command = [str(binary or self.binary), *line.split(), "--json", "--lang", "en"]
        start = time.monotonic()
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE) as child:
            assert child.stdout
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Finished(json.loads(output), time.monotonic() - start, cpu_seconds, usage.ru_maxrss / 1024)

    def sakusen(self, line: str) -> Json:
        return self.timed(line).json

    def strategy(self, name: str, game: str, block: Json) -> str:
        """Writes a strategy of one block, and gives its file."""
        file = {"format": "sakusen-strategy", "game": game, "name": name, "blocks": [block]}
        (self.folder / f"{name}.json").write_text(json.dumps(file), encoding="utf-8")
        return f"{name}.json"

    def call(self, *command: object, within: str = ".") -> None:
        environment = {**os.environ, "SAKUSEN_BIN": str(self.binary)}
        subprocess.run([str(word) for word in command], cwd=ROOT / within, env=environment, check=True)

    def script(self, name: str, *arguments: object) -> None:
        self.call(sys.executable, ROOT / "benches" / name, *arguments)

    def bench(self, name: str, *arguments: object) -> None:
        self.call("cargo", "bench", "--quiet", "--bench", name, "--", *arguments)

    def browser_bench(self, name: str) -> None:
        self.call("cargo", "xtask", "setup")
        self.call("npm", "run", "--silent", "bench", "--", name, within="www")


def rate(result: Json, key: str = "mean") -> str:
    return f"{100 * result[key]:.1f}% ± {100 * result['standard_error']:.1f}"


def table(titles: list[str], rows: Iterable[list[object]]) -> None:
    """Prints each row as soon as it is measured."""
    print("\n| " + " | ".join(titles) + " |\n" + "|---" * len(titles) + "|", flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
