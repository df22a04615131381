"""Prints the steps a second of random Reversi with observations and masks, as JSON.

usage: steps.py RUNS [FOLDER]     The folder has OpenSpiel's `pyspiel`.
"""

import importlib
import json
import random
import sys
import time
from collections.abc import Callable

import numpy as np

import parlor

GAME = parlor.load("reversi")


def batched(threads: int | None) -> int:
    batch = parlor.Batch(GAME, 4096, threads=threads)
    batch.reset(0)
    for _ in range(250):
        batch.step(batch.random_actions())
    return 250 * len(batch)


def one_by_one() -> int:
    steps = 0
    for _ in range(500):
        state = GAME.start(0)
        while not state.is_over:
            state.observation()
            state.mask()
            state.play(random.choice(state.actions()))
            steps += 1
    return steps


def openspiel() -> int:
    game = importlib.import_module("pyspiel").load_game("othello")
    steps = 0
    for _ in range(100):
        state = game.new_initial_state()
        while not state.is_terminal():
            np.asarray(state.observation_tensor(), np.float32)
            np.asarray(state.legal_actions_mask(), np.bool_)
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
    return steps


def rate(work: Callable[[], int]) -> float:
    start = time.perf_counter()
    return work() / (time.perf_counter() - start)


def main(runs: str, *folders: str) -> None:
    loops: dict[str, Callable[[], int]] = {
        "batch": lambda: batched(None),
        "thread": lambda: batched(1),
        "single": one_by_one,
    }
    if folders:
        sys.path += folders
        loops["openspiel"] = openspiel
    rounds = [{name: rate(loop) for name, loop in loops.items()} for _ in range(int(runs))]
    print(json.dumps({name: max(rates[name] for rates in rounds) for name in loops}))


if __name__ == "__main__":
    main(*sys.argv[1:])
