"""The peer's side of compare.py. Both loops run in open_spiel's C++, not in Python."""

import sys
import time

import pyspiel

SIMULATIONS = 10_000

kind, count = sys.argv[1], int(sys.argv[2])
game = pyspiel.load_game("connect_four")
start = game.new_initial_state()
started, done = time.process_time(), 0
if kind == "playouts":
    # A search of one simulation does nothing but evaluate its root, by `count` playouts.
    pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(count, 0), 2**0.5, 1, 1000, True, 0, False
    ).mcts_search(start)
    done = count
else:
    bot = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(1, 0), 2**0.5, SIMULATIONS, 1000, True, 0, False
    )
    while done < count:
        done += bot.mcts_search(start).explore_count
print(done / (time.process_time() - started))
