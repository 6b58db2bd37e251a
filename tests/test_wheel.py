import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_the_wheel_alone_sweeps_and_reports_in_an_empty_folder(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site, empty = tmp_path / "site", tmp_path / "empty"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    empty.mkdir()
    script = (
        "from pipeline.cli.main import main; from pipeline.files.catalog import BUILT_IN; print(BUILT_IN); exit(main())"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "sweep", "trials=[]"],
        cwd=empty,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(str(site / "pipeline" / "conf"))
    assert "41.35%" in done.stdout
    assert (empty / "results/gods_unchained/report.html").stat().st_size > 500_000
