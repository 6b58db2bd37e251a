"""A command as a user would type it, timed with its start-up."""

import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import NamedTuple


class Done(NamedTuple):
    seconds: float
    output: str


def run(*words: str, **environment: str) -> Done:
    command = [str(Path(sys.executable).with_name("deckodds")), *words]
    start = perf_counter()
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"deckodds {' '.join(words)} ended with {done.returncode}:\n{done.stderr}")
    return Done(perf_counter() - start, done.stdout)
