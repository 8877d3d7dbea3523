"""The table learners' figures: what training costs, and what it gains."""

import json

from .run import ROOT, Run, rate, table

# The policy table gains so little that only many games show it.
GAMES_AGAINST_UNTRAINED = {"lines": 400, "policy": 20_000, "n-tuple": 200}


def tables(run: Run) -> None:
    shipped = json.loads((ROOT / "models/index.json").read_text(encoding="utf-8"))
    shipped = [model for model in shipped if model["learner"] in GAMES_AGAINST_UNTRAINED]

    def training(model: dict[str, str]) -> list[object]:
        command = model["command"].removeprefix("sakusen ")
        if run.quick:
            command = command.replace("000 --seed", " --seed")
        done = run.timed(command)
        figures = [f"{done.seconds:.0f}", f"{done.cpu_seconds:.0f}", f"{done.megabytes:.0f}"]
        return [model["learner"], f"{done.json['games']:,}", *figures, done.json["model"] == model["id"]]

    def strength(model: dict[str, str]) -> list[object]:
        learner, file = model["learner"], ROOT / "models" / model["file"]
        (run.folder / "shipped.model").write_bytes(file.read_bytes())
        run.sakusen(f"train connect-four --learner {learner} --games 0 -o untrained.model")
        seeds = GAMES_AGAINST_UNTRAINED[learner] // run.size(1, 20)
        itself = run.sakusen(f"explore shipped.model untrained.model --seeds {seeds}")
        standard = run.sakusen(f"evaluate-player shipped.model --games {run.size(100, 4)}")
        return [learner, rate(itself), *(rate(it, "rate") for it in standard["opponents"])]

    table(["Learner", "Games", "Seconds", "CPU s", "Peak MB", "The shipped bytes"], map(training, shipped))
    table(["Learner", "Untrained self", "`random`", "`alpha-beta`", "`mcts`"], map(strength, shipped))
    run.bench("mistakes", run.positions())
