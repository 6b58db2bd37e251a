import ctypes
import signal
import time

import pytest

from pipeline.cli import signals
from pipeline.service import Watch


@pytest.fixture(autouse=True)
def handlers():
    before = {number: signal.signal(number, signal.default_int_handler) for number in (signal.SIGINT, signal.SIGTERM)}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


def is_heard(number):
    try:
        signal.raise_signal(number)
    except KeyboardInterrupt:
        return True
    return False


def test_a_second_ctrl_c_waits_for_the_saving_but_not_for_ever(monkeypatch):
    monkeypatch.setattr(signals, "monotonic", lambda: 0)
    with signals.orderly_interruption():
        assert [is_heard(number) for number in (signal.SIGTERM, signal.SIGINT, signal.SIGTERM)] == [True, False, False]
        monkeypatch.setattr(signals, "monotonic", lambda: signals.GRACE_SECONDS + 1)
        assert is_heard(signal.SIGINT)


def test_a_background_job_goes_on_ignoring_ctrl_c_and_handlers_are_put_back():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with signals.orderly_interruption():
        assert not is_heard(signal.SIGINT)
    assert signal.getsignal(signal.SIGTERM) is signal.default_int_handler


def test_an_interruption_that_a_library_turns_into_another_error_is_still_one():
    def import_something():
        if is_heard(signal.SIGTERM):
            raise ImportError("numpy failed to import")

    with pytest.raises(KeyboardInterrupt), signals.orderly_interruption():
        import_something()


def test_an_interruption_that_a_library_swallows_cancels_the_work():
    with signals.orderly_interruption(watch := Watch()):
        is_heard(signal.SIGTERM)
    assert watch.cancelled


def test_an_interruption_that_is_dropped_in_a_callback_from_c_comes_again(capsys):
    def load_kernel():
        ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGTERM))()
        for _ in range(6000):
            time.sleep(0.01)

    with pytest.raises(KeyboardInterrupt), signals.orderly_interruption():
        load_kernel()
    assert capsys.readouterr().err == ""
