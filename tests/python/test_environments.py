import importlib.util
import sys
import types

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import parlor
import parlor.gymnasium

HAS_PETTINGZOO = importlib.util.find_spec("pettingzoo") is not None
if not HAS_PETTINGZOO:
    sys.modules["pettingzoo"] = types.SimpleNamespace(AECEnv=object)
import parlor.pettingzoo  # noqa: E402

NAMES = ["reversi", "chess", "ludo", "tic-tac-toe", "spades", "goofspiel", "peg-solitaire"]


@pytest.mark.parametrize("name", NAMES)
def test_gymnasiums_own_checker(load, name):
    check_env(gymnasium.make("Parlor-v0", game=load(name), render_mode="ansi").unwrapped)


def test_each_seat_loses_to_a_good_rival():
    env = parlor.gymnasium.Env("reversi", "medium")
    env.action_space.seed(0)
    results = set()
    for seed in range(6):
        env.reset(seed=seed)
        is_over = False
        while not is_over:
            _, reward, is_over, _, _ = env.step(env.action_space.sample())
        results.add((env.seat, reward))
    assert results == {(0, -1), (1, -1)}


def test_an_illegal_action_raises_unless_it_is_to_lose():
    env = parlor.gymnasium.Env("reversi", seat="black")
    env.reset()
    with pytest.raises(parlor.IllegalMove):
        env.step(0)
    assert env.step(19)[1:4] == (0, False, False)
    env = parlor.gymnasium.Env("reversi", seat="black", illegal="lose")
    env.reset()
    assert env.step(0)[1:4] == (-1, True, False)


def test_a_sampled_action_that_has_become_illegal_raises():
    env = parlor.gymnasium.Env("tic-tac-toe", "random", seat=0)
    env.reset(seed=0)
    action = env.action_space.sample()
    env.step(action)
    with pytest.raises(parlor.IllegalMove):
        env.step(action)


def test_a_long_game_is_truncated():
    env = parlor.gymnasium.Env("chess", "random", seat=0, move_limit=4)
    env.reset()
    assert [env.step(env.action_space.sample())[3] for _ in range(2)] == [False, True]


def test_gymnasiums_vectors_take_it():
    envs = gymnasium.make_vec("Parlor-v0", 3, game="tic-tac-toe", rivals="random")
    _, info = envs.reset(seed=0)
    for _ in range(20):
        observations, _, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
    assert observations.shape == (3, parlor.load("tic-tac-toe").observation_size)


def test_agents_take_turns_and_leave_with_their_rewards():
    env = parlor.pettingzoo.Env("chess")
    env.reset()
    for move in ["f3", "e5", "g4", "Qh4"]:
        masks = [env.observe(agent)["action_mask"].any() for agent in env.agents]
        assert masks == [agent == env.agent_selection for agent in env.agents]
        env.step(np.int64(env.playing.action_of(move)))
    assert env.rewards == {"white": -1, "black": 1}
    assert env.terminations == {"white": True, "black": True}
    with pytest.raises(parlor.IllegalMove):
        env.step(0)
    env.step(None)
    env.step(None)
    assert env.agents == []


@pytest.mark.skipif(not HAS_PETTINGZOO, reason="put PettingZoo's source on PYTHONPATH")
@pytest.mark.filterwarnings("ignore::UserWarning")  # on its own taste in names and spaces
@pytest.mark.parametrize("name", NAMES)
def test_pettingzoos_own_tests(load, name):
    from pettingzoo.test import api_test, seed_test

    api_test(parlor.pettingzoo.Env(load(name)), num_cycles=300)
    seed_test(lambda: parlor.pettingzoo.Env(load(name)))
