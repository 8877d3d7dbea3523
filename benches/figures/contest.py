"""The robot contest's figures: its match loop, evaluation and searches."""

import json
import re
import subprocess
from pathlib import Path

from .run import ROOT, Run, rate, table

READINGS = ["dropped", "held"]


def match_loop(run: Run) -> None:
    def row(league: str) -> list[object]:
        line = f"league-json {league} --threads 1"
        matches = run.sakusen(line)["matches"]
        counts = (instructions(run, binary, line) // matches for binary in (run.binary, run.released()))
        return [f"`{league}`", f"{matches:,}", *(f"{count:,}" for count in counts)]

    leagues = [f"presets --seeds {run.size(100, 20)}", f"{varied_teams(run)} --seeds 2"]
    table(["League", "Matches", "Instructions a match", "Released"], map(row, leagues))
    line = f"league-json {remembering_presets(run)} --seeds {run.size(100, 20)} --threads 1"
    count = instructions(run, run.binary, line) // run.sakusen(line)["matches"]
    print(f"\nThe presets with memory take {count:,}.")


def instructions(run: Run, binary: Path, line: str) -> int:
    command = ["valgrind", "--tool=callgrind", str(binary), *line.split(), "--json"]
    said = subprocess.run(command, cwd=run.folder, capture_output=True, text=True, check=True).stderr
    return int(re.findall(r"Collected : (\d+)", said)[0])


def varied_teams(run: Run) -> str:
    """A folder of the first 40 rivals that the released program can read, each with its robot."""
    (run.folder / "teams").mkdir(exist_ok=True)
    teams = json.loads((ROOT / "strategies/rivals.json").read_text(encoding="utf-8"))["teams"]
    plain = [it for it in teams if not re.search('"(times|ever|in_order|stick)"', json.dumps(it["plans"]))]
    for number, team in enumerate(plain[:40]):
        file = {"format": "sakusen-strategy", "game": "robocon", "name": f"team {number}"}
        file |= {"robot": team["robot"], "blocks": team["plans"]["dropped"]}
        (run.folder / f"teams/{number:02}.json").write_text(json.dumps(file), encoding="utf-8")
    return "teams"


def remembering_presets(run: Run) -> str:
    """A folder of the presets, each of which plays as before and keeps three kinds of memory."""
    (run.folder / "remembering").mkdir(exist_ok=True)
    for path in (ROOT / "strategies/presets").glob("*.json"):
        file = json.loads(path.read_text(encoding="utf-8"))
        opening = {"in_order": [{"if": ["elapsed", ">", 0], "then": [{"do": "declare"}]}]}
        rest = {"if": {"ever": ["elapsed", ">=", 0]}, "then": [{"times": 10_000, "then": file["blocks"]}]}
        file["blocks"] = [opening, rest]
        (run.folder / "remembering" / path.name).write_text(json.dumps(file), encoding="utf-8")
    return "remembering"


def evaluation(run: Run) -> None:
    run.call("cargo", "test", "--quiet", "--test", "main", "simulation", "--", "--nocapture")
    sizes = [1000, 10_000, run.size(40_000, 2000)]
    peak = (run.timed(f"league-json top8 --seeds {seeds}").megabytes for seeds in sizes)
    table(["Seeds", "Peak MB"], ([seeds, f"{it:.0f}"] for seeds, it in zip(sizes, peak, strict=True)))
    run.browser_bench("evaluate")


def searches(run: Run) -> None:
    shipped_trees(run)
    coevolution(run)


def shipped_trees(run: Run) -> None:
    def row(number: int) -> list[object]:
        found = run.sakusen(f"appraise trees/{number:02}")["rivals"]
        return [number, *(f"{found[it][key]:.0%}" for it in READINGS for key in ("rate", "if_known"))]

    table(["Tree", "`dropped`", "If known", "`held`", "If known"], map(row, range(1, 7)))


def coevolution(run: Run) -> None:
    def row(seed: int) -> list[object]:
        budget = "--matches 300000" if run.quick else ""
        done = run.timed(f"tree-coevolve --seed {seed} -o champions-{seed} {budget}")
        mixed, exploiter = sum(it > 0 for it in done.json["mix"]), rate(done.json["exploiter_rate"], "rate")
        return [seed, f"{done.json['matches']:,}", f"{done.cpu_seconds / 60:.0f}", mixed, exploiter]

    table(["Seed", "Matches", "CPU minutes", "In the mix", "A fresh search wins"], map(row, range(3)))
