"""File systems that refuse flock, or that grant it to everyone."""

import errno
import os
import socket
import time

import pytest

from pipeline.errors import InputError, RunError
from pipeline.store import Writer, lock
from pipeline.store.layout import TRIALS

fcntl = pytest.importorskip("fcntl")
pytestmark = pytest.mark.slow

ROWS = [("s-a", 10, 1, 0, 10, 3)]


@pytest.fixture(params=[errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, 0], ids=["nosys", "nolck", "notsup", "ignored"])
def _no_flock(request, monkeypatch):
    def flock(*_):
        if request.param:
            raise OSError(request.param, os.strerror(request.param))

    monkeypatch.setattr(fcntl, "flock", flock)


@pytest.fixture
def _short_lease(monkeypatch):
    monkeypatch.setattr(lock, "LEASE_SECONDS", 0.2)


@pytest.mark.usefixtures("_no_flock")
def test_one_sweep_runs_and_a_second_is_refused(folder, monkeypatch):
    monkeypatch.setattr(lock, "WAIT_SECONDS", 0)
    with Writer(folder) as writer:
        with pytest.raises(InputError, match="another sweep"), Writer(folder):
            pass
        writer.add(TRIALS, "other", ROWS)
        writer.save()
    with Writer(folder):
        assert len(TRIALS.files(folder)) == 2
    assert not (folder / ".lease").exists()


@pytest.mark.usefixtures("_short_lease")
def test_the_lease_of_a_sweep_that_died_on_another_machine_runs_out(folder):
    with Writer(folder):
        lease = (folder / ".lease").read_text()
    assert f"host={socket.gethostname()}" in lease
    (folder / ".lease").write_text(lease.replace(f"host={socket.gethostname()}", "host=elsewhere"))
    with Writer(folder):
        assert "elsewhere" not in (folder / ".lease").read_text()


@pytest.mark.usefixtures("_short_lease")
def test_a_sweep_that_has_lost_its_lease_writes_nothing_more(folder):
    def write_until_refused(writer):
        for _ in range(6000):
            writer.add_work(1, 1.0, 1)
            time.sleep(0.02)

    with Writer(folder) as writer:
        (folder / ".lease").unlink()
        with pytest.raises(RunError, match="lost its hold"):
            write_until_refused(writer)
        writer.add(TRIALS, "other", ROWS)
        with pytest.raises(RunError, match="lost its hold"):
            writer.save()
    assert len(TRIALS.files(folder)) == 1
