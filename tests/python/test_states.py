import copy
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import parlor
from parlor.drawing import svg


def perft(state, depth):
    if depth == 1:
        return len(state.moves())
    total = 0
    for move in state.moves():
        state.play(move)
        total += perft(state, depth - 1)
        state.undo()
    return total


@pytest.mark.parametrize(("name", "depth", "count"), [("reversi", 5, 1396), ("chess", 3, 8902)])
def test_moves_give_the_published_counts(name, depth, count):
    assert perft(parlor.load(name).start(), depth) == count


def test_options_are_python_values():
    assert parlor.load("reversi", size=np.int64(10)).options["size"] == 10
    assert parlor.load("chess", **{"pieces.n.value": 7}).options["pieces"]["n"]["value"] == 7


def test_a_yaml_file_is_a_game_that_outlives_it_in_a_pickle():
    file = Path("small.yaml")
    file.write_text("extends: hex-11\nrules: {size: 4}\n")
    state = parlor.load(file).start()
    state.play("b2")
    stored = pickle.dumps(state)
    file.unlink()
    again = pickle.loads(stored)
    assert (again.game.name, again.board(), again.history()) == ("small", state.board(), ["b2"])


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_copy_goes_its_own_way_with_the_same_dice(clone):
    state = parlor.load("ludo").start(7)
    other = clone(state)
    for _ in range(30):
        state.play(state.moves()[0])
    assert other.history() != state.history()
    for _ in range(30):
        other.play(other.moves()[0])
    assert other.record() == state.record()


def test_games_without_a_seed_differ():
    game = parlor.load("othello-bomb")
    assert game.start().record() != game.start().record()


def test_the_end_has_a_status_ranks_and_rewards():
    state = parlor.load("chess").start()
    state.play("f3", "e5", "g4", "Qh4")
    assert state.status == "over winner black (checkmate)"
    assert (state.is_over, state.seat, state.moves()) == (True, None, [])
    assert (state.ranks, state.rewards) == ([2, 1], [-1, 1])


def test_chance_can_be_played_by_hand():
    state = parlor.load("ludo").start(manual_chance=True)
    assert state.is_chance
    assert state.odds() == {str(face): pytest.approx(1 / 6) for face in range(1, 7)}
    state.play("3")
    assert state.history() == ["3"]


def test_records_and_pgn_come_back_and_replace_nothing():
    state = parlor.load("chess").start()
    state.play("e4", "c5")
    state.save("game.pgn")
    assert parlor.read("game.pgn").position() == state.position()
    assert parlor.from_record(state.record()).history() == ["e2e4", "c7c5"]
    with pytest.raises(parlor.Error, match="was left alone"):
        state.game.start().save("game.pgn")


def test_a_refused_move_changes_nothing():
    state = parlor.load("reversi").start()
    with pytest.raises(parlor.IllegalMove, match="a1 flips no disc") as caught:
        state.play("d3", "a1")
    assert pickle.loads(pickle.dumps(caught.value)).code == "illegal-move"
    assert state.history() == []


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda s: parlor.load("reversy"), parlor.BadInput, "did you mean 'reversi'"),
        (lambda s: parlor.load("reversi", size=99), parlor.BadInput, "size"),
        (lambda s: parlor.load("reversi", size=object()), TypeError, "an option is"),
        (lambda s: parlor.load("reversi", plugin_dirs="nowhere"), parlor.BadInput, "no folder"),
        (lambda s: parlor.read("missing.json"), parlor.Error, "missing.json"),
        (lambda s: parlor.from_record('{"format": 1'), parlor.Error, "the record"),
        (lambda s: s.game.start(-1), parlor.BadInput, "the seed"),
        (lambda s: s.game.start(position="x"), parlor.BadInput, "."),
        (lambda s: s.play(0), parlor.IllegalMove, "the action 0 is not legal"),
        (lambda s: s.play(65), parlor.BadInput, "an action"),
        (lambda s: s.play(2**70), parlor.BadInput, "an action"),
        (lambda s: s.play(1.0), TypeError, "whole number"),
        (lambda s: s.play("d3\0"), parlor.IllegalMove, "not a move"),
        (lambda s: s.undo(), parlor.BadInput, "no move to undo"),
        (lambda s: s.observation(2), parlor.BadInput, "the seat"),
        (lambda s: s.board("green"), parlor.BadInput, "green"),
        (lambda s: parlor.Bot(s.game, "expert"), parlor.BadInput, "is no bot"),
        (lambda s: parlor.Bot(parlor.load("reversi", size=6))(s), parlor.BadInput, "other rules"),
        (lambda s: parlor.Bot(None), TypeError, "incompatible"),
        (lambda s: parlor.Batch("reversy", 1), parlor.BadInput, "did you mean"),
        (lambda s: parlor.match(s.game, [lambda s: None, "easy"]), TypeError, "returned None"),
        (lambda s: parlor.State(), TypeError, "no constructor"),
    ],
)
def test_a_wrong_call_is_an_exception(call, kind, words):
    with pytest.raises(kind, match=words):
        call(parlor.load("reversi").start())


@pytest.mark.parametrize("name", ["reversi", "chess", "ludo", "hex-11", "shogi", "liars-dice"])
def test_a_notebook_gets_a_picture(load, name):
    state = load(name).start(1)
    picture = ElementTree.fromstring(state._repr_svg_())
    assert state.status in picture.itertext()
    assert len(picture) > len(state.view()["sites"]) + len(state.view()["panels"])


def test_a_picture_shows_a_hand_only_to_its_seat(load):
    state = load("spades").start(1)
    assert "♠" not in svg(state)
    assert "♠" in svg(state, "south")
