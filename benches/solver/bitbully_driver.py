"""Times bitbully for compare.py: answers each line of moves with the score and its CPU seconds."""

import sys
import time

from bitbully import bitbully_core

solver = bitbully_core.BitBullyCore()
assert not solver.isBookLoaded()
for moves in sys.stdin:
    board = bitbully_core.BoardCore()
    assert board.setBoard([int(digit) - 1 for digit in moves.strip()])
    solver.resetTranspositionTable()
    start = time.thread_time()
    score = solver.mtdf(board, 0)
    print(score, time.thread_time() - start, flush=True)
