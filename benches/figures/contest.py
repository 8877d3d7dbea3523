"""The robot contest's figures: its match loop, evaluation and searches."""

import re
import subprocess

from .run import Run, rate, table

UNSEEN = "--seeds 10000..10400"


def match_loop(run: Run) -> None:
    def instructions(seeds: int) -> list[object]:
        league = f"league-json presets --threads 1 --seeds {seeds}"
        command = ["valgrind", "--tool=callgrind", str(run.binary), *league.split()]
        said = subprocess.run(command, cwd=run.folder, capture_output=True, text=True, check=True).stderr
        count, matches = int(re.findall(r"Collected : (\d+)", said)[0]), run.sakusen(league)["matches"]
        return [seeds, f"{matches:,}", f"{count:,}", f"{count // matches:,}"]

    # With three seeds, no decision is looked up.
    table(["Seeds", "Matches", "Instructions", "A match"], map(instructions, [run.size(100, 20), 3]))


def evaluation(run: Run) -> None:
    run.call("cargo", "test", "--quiet", "--test", "arena", "simulation", "--", "--nocapture")
    sizes = [1000, 10_000, run.size(40_000, 2000)]
    peak = (run.timed(f"league-json top8 --seeds {seeds}").megabytes for seeds in sizes)
    table(["Seeds", "Peak MB"], ([seeds, f"{it:.0f}"] for seeds, it in zip(sizes, peak, strict=True)))
    run.browser_bench("evaluate")


def searches(run: Run) -> None:
    from_nothing(run)
    shipped_trees(run)
    designs(run)
    coevolution(run)


def from_nothing(run: Run) -> None:
    def search(seed: int, matches: int) -> list[object]:
        done = run.timed(f"tree-search presets --matches {matches} --seed {seed} -o tree.json")
        found = run.sakusen(f"explore tree.json presets {UNSEEN}")
        cost = [done.json["blocks"], f"{done.json['matches']:,}", f"{done.cpu_seconds:.0f}"]
        return [seed, rate(found), f"{found['minimum']:.1%}", *cost]

    best = run.sakusen("league-json presets")["ranking"][0]
    print(f"The best preset, {best['name']}, averages {rate(best, 'rate')} in its league.")
    full = run.size(3_000_000, 30_000)
    cases = [(seed, full) for seed in range(1, 6)] + [(seed, full // 10) for seed in (1, 2)]
    table(["Seed", "Mean", "Worst case", "Blocks", "Matches", "CPU s"], (search(*case) for case in cases))


def shipped_trees(run: Run) -> None:
    def row(number: int) -> list[object]:
        explore = f"explore trees/{number:02} presets {UNSEEN}"
        usual, held = run.sakusen(explore), run.sakusen(f"{explore} --removed-sakura held")
        return [usual["name"], rate(usual), f"{usual['minimum']:.1%}", rate(held)]

    table(["Tree", "Mean", "Worst case", "Mean, `held`"], map(row, range(1, 7)))


def designs(run: Run) -> None:
    search = f"design-search presets trees --matches {run.size(18_600_000, 310_000)}"
    seeds = "--seeds 10000..10010" if run.quick else UNSEEN
    first, second = (run.sakusen(f"{search} {seeds} --seed {n} -o designs-{n}")["ranking"] for n in (1, 2))
    again = {row["design"]: rate(row) for row in second}
    rows = ([row["design"], row["rank"], rate(row), again[row["design"]]] for row in first)
    table(["Design", "Rank", "Seed 1", "Seed 2"], rows)


def coevolution(run: Run) -> None:
    def row(generations: int, matches: int) -> list[object]:
        options = f"--generations {generations} --matches {run.size(matches, matches // 50)}"
        found = run.sakusen(f"tree-coevolve --seed 1 {options} -o champions-{generations}")
        mixed = sum(share > 0 for share in found["mix"])
        return [f"`{options}`", mixed, rate(found["exploiter_rate"], "rate")]

    cases = [(8, 6_000_000), (32, 4_000_000)]
    table(["Options", "Champions in the mix", "A fresh search wins"], (row(*case) for case in cases))
