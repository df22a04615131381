import random
import threading

import numpy as np
import pytest

import parlor

EXAMPLES = ["connect-four", "goofspiel", "hex", "kalah", "liars-dice", "peg-solitaire", "spades"]


@pytest.mark.parametrize("name", parlor.variants() + EXAMPLES)
def test_each_move_has_an_action_of_its_own(load, name):
    game = load(name)
    state = game.start(1)
    dice = random.Random(1)
    for _ in range(40):
        if state.is_over:
            break
        actions = state.actions()
        assert len(set(actions)) == len(state.moves())
        assert np.flatnonzero(state.mask()).tolist() == actions
        action = dice.choice(actions)
        assert state.action_of(state.move_of(action)) == action
        state.play(action)
    assert state.observation(0).shape == (game.observation_size,)
    assert state.observation(0).max() == 1


@pytest.mark.parametrize(
    ("name", "count"),
    [("reversi", 65), ("chess", 20480), ("tic-tac-toe", 9), ("ludo", 24), ("connect-four", 7)],
)
def test_the_number_of_actions(load, name, count):
    assert load(name).action_count == count


def test_chess_has_planes_of_promotion_from_and_to():
    state = parlor.load("chess").start(position="4k3/P7/8/8/8/8/8/4K2R w K - 0 1")
    moves = {"h1h8": (0, 7, 63), "e1g1": (0, 4, 6), "a7a8n": (1, 48, 56), "a7a8q": (4, 48, 56)}
    for move, place in moves.items():
        assert np.unravel_index(state.action_of(move), (5, 64, 64)) == place


@pytest.mark.parametrize("size", [6, 8, 10])
def test_planes_have_the_shape_of_the_board_and_the_observers_own_first(size):
    game = parlor.load("reversi", size=size)
    state = game.start()
    state.play(state.actions()[0])
    assert game.plane_shape == (5, size, size)
    row = state.observation()
    planes = row[: 5 * size * size].reshape(game.plane_shape)
    assert [planes[0].sum(), planes[1].sum()] == [1, 4]
    assert np.flatnonzero(planes[2]).tolist() == state.actions()
    assert row[-3:].tolist() == [0, 1, 1]
    assert state.observation("black")[-3:].tolist() == [1, 0, 0]


@pytest.mark.parametrize(
    "name", ["spades", "liars-dice", "goofspiel", "othello-bomb", "power-chess"]
)
def test_an_observation_holds_no_secret_of_another(load, name):
    state = load(name).start(3)
    for _ in range(5):
        for seat in range(len(state.game.seats)):
            for seed in range(4):
                imagined = state.imagine(seat, seed)
                assert np.array_equal(imagined.observation(seat), state.observation(seat))
        state.play(state.moves()[0])


def test_an_observation_holds_the_seats_own_secret(load):
    game = load("liars-dice", dice=1)
    seen = {}
    for own in "123456":
        for other in "123456":
            state = game.start(manual_chance=True)
            state.play(own, other)
            seen.setdefault(own, set()).add(state.observation("gold").tobytes())
    assert [len(rows) for rows in seen.values()] == [1] * 6
    assert len(set.union(*seen.values())) == 6


def test_a_game_without_small_moves_says_what_to_add(root):
    game = parlor.load("sparse", plugin_dirs=root / "build/tests/fixtures")
    assert game.start().moves()
    with pytest.raises(parlor.Error, match=r"no fixed set of actions.*`action_count`"):
        parlor.Batch(game, 1)


@pytest.mark.parametrize("name", ["reversi", "chess", "go-9", "draughts"])
def test_a_batch_plays_as_single_states_do(name):
    game = parlor.load(name)
    batch = parlor.Batch(game, 5)
    states = [game.start() for _ in range(len(batch))]
    step = batch.reset(0)
    ended = 0
    while ended < 5:
        for index, state in enumerate(states):
            assert step.seats[index] == state.seat
            assert np.array_equal(step.masks[index], state.mask())
            assert np.array_equal(step.observations[index], state.observation())
        actions = batch.random_actions()
        step = batch.step(actions)
        for index, state in enumerate(states):
            state.play(actions[index])
            assert step.terminated[index] == state.is_over
            assert step.rewards[index].tolist() == state.rewards
            if state.is_over:
                states[index] = game.start()
                ended += 1


def test_random_tic_tac_toe_ends_as_often_as_is_known():
    batch = parlor.Batch(parlor.load("tic-tac-toe"), 20_000)
    batch.reset(0)
    first = np.full(len(batch), np.nan)
    for _ in range(9):
        step = batch.step(batch.random_actions())
        first = np.where(np.isnan(first) & step.terminated, step.rewards[:, 0], first)
    shares = [np.mean(first == reward) for reward in (1, 0, -1)]
    assert shares == pytest.approx([737 / 1260, 160 / 1260, 363 / 1260], abs=0.012)


def test_a_batch_depends_on_its_seed_and_not_on_its_threads():
    def last_rows(seed, threads):
        batch = parlor.Batch(parlor.load("ludo"), 600, threads=threads)
        step = batch.reset(seed)
        for _ in range(50):
            step = batch.step(batch.random_actions())
        return step.observations

    assert np.array_equal(last_rows(1, 1), last_rows(1, 3))
    assert not np.array_equal(last_rows(1, 1), last_rows(2, 1))


def test_a_long_game_is_cut_off():
    batch = parlor.Batch(parlor.load("chess"), 2, move_limit=2)
    first = batch.reset()
    assert not batch.step(batch.random_actions()).truncated.any()
    step = batch.step(batch.random_actions())
    assert (step.truncated.all(), step.terminated.any()) == (True, False)
    assert np.array_equal(step.observations, first.observations)


def test_a_batch_refuses_wrong_actions_and_stays_as_it_was():
    game = parlor.load("reversi")
    batch = parlor.Batch(game, 2)
    with pytest.raises(parlor.Error, match="call reset"):
        batch.step([19, 19])
    batch.reset()
    for actions, kind, words in [
        ([19, 0], parlor.IllegalMove, "action 0 is not legal in game 1"),
        ([19, 19 + 2**32], parlor.IllegalMove, "in game 1"),
        ([19], parlor.BadInput, "needs 2 actions"),
        ([[19, 19]], parlor.BadInput, "shape"),
        ([19.5, 19], TypeError, "cast"),
    ]:
        with pytest.raises(kind, match=words):
            batch.step(actions)
    assert batch.step(np.array([19, 0, 19], np.uint8)[::2]).seats.tolist() == [1, 1]
    with pytest.raises(parlor.Error, match="at most 4096 MiB"):
        parlor.Batch(game, 10**9)


def test_a_batch_lets_other_threads_run_but_not_into_it():
    batch = parlor.Batch(parlor.load("reversi"), 50_000, threads=1)
    batch.reset()
    refusals = []

    def reset_until_refused():
        for _ in range(500):
            try:
                if not refusals:
                    batch.reset()
            except parlor.Error as error:
                refusals.append(str(error))

    thread = threading.Thread(target=reset_until_refused)
    thread.start()
    reset_until_refused()
    thread.join()
    assert refusals[0] == "another thread is using this batch"
