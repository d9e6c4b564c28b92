"""The real command line with seeded dice, or with no gevent. Only tests start the host so.

Usage: python -m tests.launch SEED|- gevent|threads [ARGS]
"""

import sys
from random import Random, SystemRandom

from hysteri.cli import run

if __name__ == "__main__":
    seed, server, *arguments = sys.argv[1:]
    if server == "threads":
        sys.modules["gevent"] = None  # importing it now fails, as where it is not installed
    sys.exit(run(arguments, SystemRandom() if seed == "-" else Random(int(seed))))
