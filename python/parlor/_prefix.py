"""Where the program, the games and their variants lie within the package."""

from pathlib import Path

PREFIX = Path(__file__).resolve().parent / "prefix"
