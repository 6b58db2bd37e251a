import subprocess
import sys

import pytest

# Ctrl-C arrives while numpy is imported, and the library turns it into an error of its own.
INTERRUPTED_IMPORT = """
import signal, sys

class Interrupter:
    def find_spec(self, name, *_):
        if name == sys.argv[-1]:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise {error}

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter())
from deckodds.__main__ import main
sys.exit(main())
"""


@pytest.mark.slow
@pytest.mark.parametrize(("module", "error"), [("pipeline.service", "KeyboardInterrupt"), ("numpy", "ImportError")])
def test_ctrl_c_during_imports_gives_no_traceback(module, error):
    command = [sys.executable, "-c", INTERRUPTED_IMPORT.format(error=error), "odds", module]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "deckodds: interrupted\n")


def test_running_out_of_memory_is_one_message(deckodds, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr("pipeline.service.odds.case.evaluate", fail)
    code, _, err = deckodds("odds", "all_pairs", "--ruleset", "gods_unchained", "--goal", "True")
    assert (code, err.count("\n"), "out of memory" in err) == (1, 1, True)
