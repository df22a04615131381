"""The command `parlor`, which gives way to the real program."""

import os
import signal
import sys
from typing import NoReturn

from parlor._prefix import PREFIX


def main() -> NoReturn:
    # Python ignores these two, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(PREFIX / "bin" / "parlor", ["parlor", *sys.argv[1:]])


if __name__ == "__main__":
    main()
