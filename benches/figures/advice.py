"""Whether advice on robots is honest, strong and fast."""

import json
import statistics
from collections.abc import Iterator
from itertools import product

from .contest import READINGS
from .robots import OPTIONS, ROBOTS, better_in_every_way, write_robot
from .run import ROOT, Json, Run, table

SEARCH_SEEDS = range(1, 11)


def advice(run: Run) -> None:
    one_question(run)
    strength(run)
    search_seeds(run)
    design_ranking(run)


def fresh_field(run: Run) -> str:
    """Rivals with other robots and other plans than the built-in ones."""
    if not (run.folder / "fresh.json").exists():
        run.sakusen(f"make-rivals --seed 1 -o fresh.json {'--matches 500000' if run.quick else ''}")
    return "fresh.json"


def fresh_rate(run: Run, plan: str, reading: str, seeds: int = 100) -> float:
    line = f"explore {plan} {fresh_field(run)} --removed-sakura {reading} --seeds 20000..{20000 + seeds}"
    return float(run.sakusen(line)["mean"])


def advise(run: Run, robots: list[Json], flags: str) -> str:
    first, *options = (write_robot(run, robot) for robot in robots)
    return f"advise {first} {' '.join(f'--option {it}' for it in options)} {flags}"


def one_question(run: Run) -> None:
    robots = [ROBOTS[0], *(ROBOTS[0] | option for option in OPTIONS)]
    done = run.timed(advise(run, robots, "--matches 200000" if run.quick else ""))
    print(f"{done.seconds:.0f} s, {done.cpu_seconds:.0f} CPU s, {done.megabytes:.0f} MB.")
    print(done.json["verdict"], (done.json["break_even"] or {}).get("text", ""))


def strength(run: Run) -> None:
    """Each plan against the fresh field, beside the released search and a search in a fifth of its time."""
    found = run.sakusen(advise(run, ROBOTS, f"-o plans {'--matches 200000' if run.quick else ''}"))

    def row(number: int, reading: str) -> list[float]:
        robot, reported = write_robot(run, ROBOTS[number]), found["robots"][number]["readings"][reading]
        search = f"--red-robot {robot} --removed-sakura {reading}"
        old, new = f"old-{number}-{reading}.json", f"new-{number}-{reading}.json"
        budget = "--matches 100000" if run.quick else ""
        released = run.timed(f"tree-search standard {search} {budget} -o {old}", run.released())
        short = run.timed(f"tree-search {search} --max-blocks 12 --matches 150000 --seeds 20 -o {new}")
        plans = [f"plans/{number + 1:02}-{reading}.json", old, new]
        advised, *searched = (100 * fresh_rate(run, plan, reading) for plan in plans)
        times = [released.cpu_seconds, short.cpu_seconds]
        return [100 * reported["rate"], advised, reported["blocks"], *searched, *times]

    cases = list(product(range(len(ROBOTS)), READINGS))
    rows = [row(*case) for case in cases]
    names = [[ROBOTS[number]["name"], reading] for number, reading in cases] + [["mean", ""]]
    rows.append([statistics.mean(column) for column in zip(*rows, strict=True)])
    titles = ["Reported", "Fresh field", "Blocks", "Released", "Short", "Released CPU s", "Short CPU s"]
    cells = ([*name, *(f"{it:.1f}" for it in row)] for name, row in zip(names, rows, strict=True))
    table(["Robot", "Reading", *titles], cells)


def search_seeds(run: Run) -> None:
    """Each robot with two options and a slightly better self, on a small budget, where luck counts most."""

    def row(robot: Json) -> list[object]:
        options = [robot | it for it in OPTIONS[-1:]] + [with_first_lacking(robot)]
        line = advise(run, [robot, better_in_every_way(robot), *options], "--matches 400000")
        runs = [run.sakusen(f"{line} --seed {seed}") for seed in SEARCH_SEEDS[: run.size(10, 2)]]
        seats = [[it["robots"][at]["readings"][r] for it in runs] for at, r in product(range(4), READINGS)]
        rates = [held for seat in seats for held in holds_the_mean(seat, "rate", "interval")]
        gains = [held for seat in seats[2:] for held in holds_the_mean(seat, "gain", "gain_interval")]
        fresh = [held for at, seat in enumerate(seats) for held in holds_fresh(run, seat, READINGS[at % 2])]
        winners = [it["robots"][it["winner"]]["name"] for it in runs if it["winner"] is not None]
        worse = sum(plan["gain_interval"][1] < 0 for seat in seats[2:4] for plan in seat)
        shares = [f"{sum(it)} of {len(it)}" for it in (rates, gains, fresh)]
        named = ", ".join(f"{it} {winners.count(it)}" for it in sorted(set(winners))) or "none"
        return [robot["name"], *shares, named, worse]

    table(["Robot", "Rates", "Gains", "Fresh field", "Winners", "Called worse"], map(row, ROBOTS))


def with_first_lacking(robot: Json) -> Json:
    gained, *still_lacking = robot["without"]
    return robot | {"name": gained, "without": still_lacking}


def holds_the_mean(plans: list[Json], figure: str, interval: str) -> Iterator[bool]:
    mean = statistics.mean(plan[figure] for plan in plans)
    return (plan[interval][0] <= mean <= plan[interval][1] for plan in plans)


def holds_fresh(run: Run, plans: list[Json], reading: str) -> Iterator[bool]:
    """Whether each plan's interval holds its own rate against the fresh field."""
    for plan in plans:
        (run.folder / "plan.json").write_text(json.dumps(plan["strategy"]), encoding="utf-8")
        yield plan["interval"][0] <= fresh_rate(run, "plan.json", reading, 20) <= plan["interval"][1]


def design_ranking(run: Run) -> None:
    """The shipped ranking, which is that of seed 1, beside that of seed 2."""
    budget = "--matches 620000 --seeds 10000..10010" if run.quick else ""
    done = run.timed(f"design-search --seed 2 -o designs {budget}")
    shipped = json.loads((ROOT / "strategies/designs/report/ranking.json").read_text(encoding="utf-8"))
    first, second = ({row["design"]: row for row in it["ranking"]} for it in (shipped, done.json))

    def row(title: str, rates: list[list[float]]) -> list[object]:
        moves = [100 * abs(a - b) for a, b in zip(*rates, strict=True)]
        agreement = statistics.correlation(*map(ranks, rates))
        return [title, f"{agreement:.3f}", f"{statistics.median(moves):.1f}", f"{max(moves):.1f}"]

    both = [[ranking[design] for design in first] for ranking in (first, second)]
    rows = [row("ranking", [[it["mean"] for it in rows] for rows in both])]
    rows += [row(r, [[it["readings"][r]["rate"] for it in rows] for rows in both]) for r in READINGS]
    print(f"\n{done.cpu_seconds:.0f} CPU s.")
    table(["Rates", "Rank correlation", "Median move", "Largest move"], rows)


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their places."""
    return [sum(it < value for it in values) + (values.count(value) + 1) / 2 for value in values]
