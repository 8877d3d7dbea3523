"""What reviews and suggestions cost, and whether they keep their word."""

import json
import statistics

from .advice import fresh_field
from .contest import READINGS
from .run import Json, Run, table


def hindsight(run: Run) -> None:
    run.bench("hindsight")
    suggestions(run)


def suggestions(run: Run) -> None:
    """Every edit offered for a preset, played against rivals and on seeds that had no part in it."""
    names = [f"presets/{number:02}" for number in range(1, 37)][:: run.size(1, 6)]
    rates = {name: run.sakusen(f"explore {name} rivals --seeds 4")["mean"] for name in names}
    weaker = sorted(names, key=lambda name: rates[name])[: len(names) // 2]
    offered = {
        (name, seed): [
            (100 * it["gain"], gains(run, name, it["strategy"]))
            for it in run.sakusen(f"suggest {name} --seed {seed}")["suggestions"]
        ]
        for name in names
        for seed in range(run.size(2, 1))
    }
    nothing = (0.0, [0.0, 0.0, 0.0])
    firsts = [edits[0] if edits else nothing for (name, _), edits in offered.items() if name in weaker]
    every = [edit for edits in offered.values() for edit in edits]

    def row(title: str, edits: list[tuple[float, list[float]]]) -> list[object]:
        columns = zip(*([claimed, *real] for claimed, real in edits), strict=True)
        failed = [sum(real[at] <= 0 for _, real in edits) for at in (1, 2)]
        return [title, len(edits), *(f"{statistics.mean(it):.1f}" for it in columns), *failed]

    titles = ["Edits", "Count", "Claimed", "`rivals`", "Fresh, `dropped`", "Fresh, `held`"]
    titles += ["No gain, `dropped`", "No gain, `held`"]
    table(titles, [row("the first, for the weaker half", firsts), row("all", every)])


def gains(run: Run, name: str, edited: Json) -> list[float]:
    (run.folder / "edited.json").write_text(json.dumps(edited), encoding="utf-8")
    fields = ["rivals", *(f"{fresh_field(run)} --removed-sakura {reading}" for reading in READINGS)]
    lines = (f"compare edited.json {name} {field} --seeds 20000..20008" for field in fields)
    return [100 * run.sakusen(line)["difference"] for line in lines]
