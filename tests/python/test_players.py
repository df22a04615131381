import json
import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest

import parlor


def test_a_bot_finds_the_mate():
    game = parlor.load("chess")
    bot = pickle.loads(pickle.dumps(parlor.Bot(game, "search:depth=2")))
    assert bot(game.start(position="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")) == "a1a8"


def test_an_outside_engine_plays_move_after_move():
    game = parlor.load("chess")
    engine = parlor.Bot(game, "uci:/usr/games/stockfish,depth=1")
    state = game.start()
    for _ in range(4):
        state.play(engine(state))
    assert len(state.history()) == 4


def test_a_match_is_that_of_the_command():
    words = ["match", "ataxx", "--player", "easy", "--player", "random", "--games", "6", "--json"]
    printed = subprocess.run([sys.executable, "-m", "parlor", *words], capture_output=True)
    assert parlor.match("ataxx", ["easy", "random"], games=6).figures == json.loads(printed.stdout)


def test_functions_take_seats_with_moves_or_actions():
    def first(state):
        return state.moves()[0]

    played = parlor.match(
        "tic-tac-toe", [first, lambda state: state.actions()[-1], "hard"], games=4
    )
    assert "first()" in played.summary
    assert "lambda()" in played.summary
    bot = parlor.Bot(parlor.load("reversi"), "easy")
    figures = parlor.match("reversi", [bot, "random"], games=4).figures["players"][1]
    assert figures == parlor.match("reversi", ["easy", "random"], games=4).figures["players"][1]


def test_what_a_function_raises_ends_the_match():
    with pytest.raises(ZeroDivisionError):
        parlor.match("reversi", [lambda state: 1 // 0, "random"])
    with pytest.raises(parlor.IllegalMove, match="a1"):
        parlor.match("reversi", [lambda state: "a1", "random"], opening=0)


def test_a_function_cannot_peek_at_a_hand(load):
    claims = []

    def peeker(state):
        claims.append(state.board(1 - state.seat))
        with pytest.raises(parlor.Error, match="imagined"):
            state.record()
        return state.moves()[0]

    def honest(state):
        truths.append(state.board(state.seat))
        return "liar" if "liar" in state.moves() else state.moves()[0]

    truths = []
    parlor.match(load("liars-dice", dice=5), [peeker, honest], games=20)
    hands = [{board.split("Last bid")[0] for board in boards} for boards in (claims, truths)]
    assert len(hands[0]) > 15
    assert len(hands[0] & hands[1]) < 3


def test_a_function_cannot_foresee_the_dice():
    state = parlor.load("ludo").start(1)
    futures = set()
    for seed in range(5):
        imagined = state.imagine(0, seed)
        assert imagined.history() == state.history()
        for _ in range(10):
            imagined.play(imagined.moves()[0])
        futures.add(tuple(imagined.history()))
    assert len(futures) == 5


@pytest.mark.parametrize(
    "endless",
    [
        lambda game: parlor.Bot(game, "search:ms=600000")(game.start()),
        lambda game: parlor.match(game, ["search:ms=600000", "mcts:ms=600000"]),
        lambda game: parlor.match(game, ["mcts:ms=600000", lambda state: state.moves()[0]]),
        lambda game: parlor.match(game, ["random", "random"], games=10**9),
    ],
)
def test_ctrl_c_is_an_exception(endless):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        endless(parlor.load("chess"))
