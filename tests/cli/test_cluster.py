import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest


@pytest.mark.slow
def test_the_cluster_serves_a_sweep_on_loopback_and_stops_whole(deckodds, tmp_path):
    command = [Path(sys.executable).with_name("deckodds"), "cluster", "--workers=1", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as cluster:
        try:
            _, *offered = next(line for line in cluster.stdout if "deckodds sweep" in line).split()
            family = [parent := psutil.Process(cluster.pid), *parent.children(recursive=True)]
            sockets = [each for process in family for each in process.net_connections()]
            assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
            code, out, _ = deckodds(*offered, "trials=[100]", "--no-report", "--out", tmp_path)
            assert (code, "67.04%" in out) == (0, True)
            cluster.terminate()
            # The pipes close only when every process that holds them has ended.
            assert cluster.communicate(timeout=120)[1] == ""
        finally:
            cluster.kill()
    assert cluster.returncode == 0


@pytest.mark.slow
def test_a_port_in_use_is_one_message(deckodds):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, _, err = deckodds("cluster", "--workers=1", "--port", taken.getsockname()[1])
    assert code == 1
    assert "Choose another port" in err


@pytest.mark.parametrize("flag", ["--workers=0", "--port=70000"])
def test_bad_numbers_are_refused(deckodds, flag):
    assert deckodds("cluster", flag)[0] == 2
