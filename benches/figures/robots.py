"""The robots on which advice is measured."""

import hashlib
import json

from .run import Json, Run

ROBOTS: list[Json] = [
    {
        "name": "first robot",
        "speed": 0.8,
        "width_mm": 600,
        "capacity": 4,
        "grab": 2,
        "seconds": {"pick": 3, "place": 4, "die": 6},
        "chance": {"place": 0.875, "die": 0.667},
        "without": ["removal", "herbicide", "weeds"],
    },
    {
        "name": "slow carrier",
        "speed": 0.6,
        "capacity": 5,
        "grab": 1,
        "seconds": {"pick": 2.5, "place": 4.5},
        "chance": {"place": 0.9},
        "without": ["die", "removal", "herbicide", "weeds"],
    },
    {
        "name": "slow remover",
        "speed": 0.7,
        "capacity": 3,
        "grab": 1,
        "seconds": {"pick": 3, "place": 5, "die": 8, "remove": 7},
        "chance": {"place": 0.85, "die": 0.7},
        "without": ["weeds", "herbicide"],
    },
    {
        "name": "thrower",
        "speed": 1.0,
        "capacity": 2,
        "grab": 2,
        "seconds": {"pick": 3, "place": 3.5, "die": 5},
        "chance": {"place": 0.9, "die": 0.8},
        "without": ["removal"],
    },
    {
        "name": "racer",
        "speed": 1.4,
        "capacity": 4,
        "grab": 2,
        "seconds": {"pick": 2.5, "place": 3},
        "chance": {"place": 0.95},
        "without": ["weeds", "die", "removal", "herbicide"],
    },
]

# What the first robot could be given.
OPTIONS: list[Json] = [
    {"name": "launcher", "without": ["removal", "weeds"]},
    {"name": "removal arm", "without": ["herbicide", "weeds"]},
    {"name": "weed arm", "without": ["removal", "herbicide"]},
    {"name": "holds 6", "capacity": 6},
]


def better_in_every_way(robot: Json) -> Json:
    """By so little that a search's luck could hide it."""
    seconds = {action: round(time * 0.98, 3) for action, time in robot["seconds"].items()}
    chance = {action: round(share + 0.005, 3) for action, share in robot["chance"].items()}
    return robot | {
        "name": "better",
        "speed": round(robot["speed"] * 1.02, 3),
        "seconds": seconds,
        "chance": chance,
    }


def write_robot(run: Run, robot: Json) -> str:
    text = json.dumps({"format": "sakusen-robot", **robot})
    name = f"robot-{hashlib.sha256(text.encode()).hexdigest()[:8]}.json"
    (run.folder / name).write_text(text, encoding="utf-8")
    return name
