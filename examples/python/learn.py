"""Learns a small game from nothing, with NumPy alone: python learn.py [VARIANT] [ROUNDS]

A network of one hidden layer plays itself, and makes the moves of each winner more likely.
"""

import sys

import numpy as np
from numpy.typing import NDArray

import parlor

Floats = NDArray[np.floating]

GAMES = 512
STEPS = 16  # of each game in a round
HIDDEN = 64
STRIDE = 0.003
CURIOSITY = 0.2  # keeps it trying other moves


class Network:
    def __init__(self, game: parlor.Game, random: np.random.Generator) -> None:
        self.first = random.normal(0, 0.3, (game.observation_size, HIDDEN)).astype(np.float32)
        self.last = np.zeros((HIDDEN, game.action_count), np.float32)

    def think(self, seen: NDArray[np.uint8], masks: NDArray[np.bool_]) -> tuple[Floats, Floats]:
        """The hidden layer, and how likely each action is."""
        hidden = np.maximum(seen.astype(np.float32) @ self.first, 0)
        scores = np.where(masks, hidden @ self.last, -np.inf)
        odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return hidden, odds / odds.sum(axis=-1, keepdims=True)

    def learn(self, step: parlor.Step, actions: NDArray[np.int64], results: Floats) -> None:
        hidden, chances = self.think(step.observations, step.masks)
        surprise = -np.log(chances + 1e-9)
        surprise -= (chances * surprise).sum(axis=1, keepdims=True)
        slope = chances * (CURIOSITY * surprise - results[:, None])
        slope[np.arange(len(actions)), actions] += results
        first = step.observations.T.astype(np.float32) @ (slope @ self.last.T * (hidden > 0))
        # Only the sign of each slope counts, so no step can be too large.
        self.first += STRIDE * np.sign(first)
        self.last += STRIDE * np.sign(hidden.T @ slope)

    def __call__(self, state: parlor.State) -> int:
        return int(self.think(state.observation(), state.mask())[1].argmax())


def train(game: parlor.Game, rounds: int) -> Network:
    random = np.random.default_rng(0)
    network = Network(game, random)
    batch = parlor.Batch(game, GAMES)
    step = batch.reset(seed=0)
    for _ in range(rounds):
        played = []
        for _ in range(STEPS):
            chances = network.think(step.observations, step.masks)[1]
            races = chances / random.exponential(size=chances.shape)
            actions = races.argmax(axis=1)
            before, step = step, batch.step(actions)
            played.append((before, actions, step))
        # Each move gets the result of its game, or 0 if that is still going on.
        results = np.zeros_like(step.rewards)
        for before, actions, after in reversed(played):
            results = np.where(
                (after.terminated | after.truncated)[:, None], after.rewards, results
            )
            network.learn(before, actions, results[np.arange(GAMES), before.seats])
    return network


if __name__ == "__main__":
    game = parlor.load(sys.argv[1] if len(sys.argv) > 1 else "tic-tac-toe")
    learner = train(game, int(sys.argv[2]) if len(sys.argv) > 2 else 100)
    print(parlor.match(game, [learner] + ["random"] * (len(game.seats) - 1), games=1000))
