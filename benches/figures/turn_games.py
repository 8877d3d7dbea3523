"""The board games' figures: clocks, ladders and the solver."""

from itertools import pairwise

from .run import Run, rate, table

CLOCKS = [
    "sudden_death --main-time 5",
    "byoyomi --main-time 2 --byoyomi 0.02",
    "fischer --main-time 2 --increment 0.02",
]


def allocation(run: Run) -> None:
    files = " ".join(
        run.strategy(name, "connect-four", {"do": "alpha_beta_timed", "allocation": name})
        for name in ("adaptive", "even", "divide")
    )

    def row(clock: str) -> list[object]:
        against = run.sakusen(f"explore {files} --seeds {run.size(200, 4)} --clock {clock}")["opponents"]
        return [clock, *(f"{it['wins']}-{it['draws']}-{it['losses']} ({it['rate']:.0%})" for it in against)]

    table(["`--clock`", "Against `even`", "Against `divide`"], map(row, CLOCKS))


def ladders(run: Run) -> None:
    rungs = ["random", "01", "02", "03", "04", "05"]

    def row(game: str, count: int) -> list[object]:
        pairs = (f"{game}/{upper} {game}/{lower}" for lower, upper in pairwise(rungs[: count + 1]))
        return [game, *(rate(run.sakusen(f"explore {pair} --seeds 1000")) for pair in pairs)]

    table(["", *rungs[1:]], [row("connect-four", 5), row("tic-tac-toe", 4)])


def solver(run: Run) -> None:
    run.bench("book")
    run.script("solver/compare.py", run.positions(), *(["--sets", "L3_R1", "L2_R1"] if run.quick else []))
