import ast
import re
import subprocess
import sys
from pathlib import Path

import parlor


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_it_brings_the_command_and_the_games(root):
    assert not Path(parlor.__file__).is_relative_to(root)
    assert (
        run(Path(sys.executable).with_name("parlor"), "perft", "chess", "3")
        .strip()
        .endswith("8902")
    )


def test_it_leaves_the_process_as_it_was():
    script = """
import os, parlor
def process():
    status = open("/proc/self/status").read().splitlines()
    # The C library takes two signals of its own, 32 and 33, with the first thread.
    masks = [line.split()[1] for line in status if line[:6] in ("SigCgt", "SigIgn")]
    handled = [int(mask, 16) % 2**31 for mask in masks]
    return handled, sorted(os.listdir("/proc/self/fd")), os.fstat(1).st_ino, os.getcwd()
before = process()
parlor.match("reversi", ["easy", "hard:nodes=100"], games=2)
parlor.load("chess").start().save("game.json")
print(process() == before)
"""
    assert run(sys.executable, "-c", script) == "True\n"


def test_the_stub_names_all_that_there_is():
    stub = ast.parse(Path(parlor.__file__).with_name("_native.pyi").read_text())
    classes = [node for node in stub.body if isinstance(node, ast.ClassDef)]
    assert len(classes) == 4
    for declared in classes:
        names = {node.name for node in declared.body if isinstance(node, ast.FunctionDef)}
        real = set(vars(getattr(parlor, declared.name)))
        assert {name for name in real if name[0] != "_"} <= names <= real


def test_the_example_learns_to_beat_random(root):
    summary = run(sys.executable, root / "examples/python/learn.py", "tic-tac-toe", "60")
    assert float(re.search(r"Network\(\).*?([\d.]+)%", summary)[1]) > 85


def test_the_manuals_examples_run(root):
    blocks = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL)
    assert len(blocks) >= 4
    names = {}
    for block in blocks:
        if "agent_iter" not in block or hasattr(sys.modules.get("pettingzoo"), "test"):
            exec(block, names)
