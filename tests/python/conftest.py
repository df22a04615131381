import os
from pathlib import Path

import pytest

import parlor

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "build/examples/modules"


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("PARLOR_", "XDG_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def load():
    """It finds the examples too, which stand for other people's modules."""
    return lambda name, **options: parlor.load(name, plugin_dirs=EXAMPLES, **options)


@pytest.fixture
def root():
    return ROOT
