import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    [built] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"])
    return built


def test_the_wheel_holds_the_pages_scripts_and_the_built_in_files(wheel):
    def files(folder, *suffixes):
        return {path.relative_to(ROOT).as_posix() for path in (ROOT / folder).rglob("*") if path.suffix in suffixes}

    pages, built_in = files("pipeline", ".js", ".css", ".html", ".jinja"), files("conf", ".yaml", ".txt")
    assert any(name.startswith("pipeline/app/") for name in pages)
    with zipfile.ZipFile(wheel) as archive:
        assert (pages | {f"pipeline/{name}" for name in built_in}) - set(archive.namelist()) == set()


def test_the_wheel_alone_sweeps_checks_compares_and_tunes_in_an_empty_folder(wheel, tmp_path):
    site, empty = tmp_path / "site", tmp_path / "empty"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    empty.mkdir()
    script = (
        "from pipeline.cli.main import main; from pipeline.files.catalog import BUILT_IN; print(BUILT_IN); exit(main())"
    )

    def run(*words):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, "-c", script, *words]
        done = subprocess.run(command, cwd=empty, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert done.stdout.startswith(str(site / "pipeline" / "conf"))
        return done.stdout

    assert "41.35%" in run("sweep", "trials=[]")
    assert (empty / "results/gods_unchained/report.html").stat().st_size > 500_000
    assert "4 lands by turn 4" in run("check", "lands_and_spells", "--ruleset", "magic", "--html", "check.html")
    assert "79.31%" in run("tune", "praxis_midrange", "--ruleset", "eternal", "--costs", "--html", "tune.html")
    swap = ["--swap=2 Land=2 Spell", '--goal=count("Land") >= 3', "--turns=3"]
    assert '"Land" 22 cards' in run("compare", "lands_and_spells", "--ruleset=magic", *swap)
    assert min((empty / page).stat().st_size for page in ("check.html", "tune.html")) > 500_000
