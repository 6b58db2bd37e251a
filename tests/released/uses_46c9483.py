"""What a user does with the files in 46c9483/, which the release of that commit stored.

That release wrote the results, the preset and the link, and then answers.json by running this file. None of them is
ever made again by later code. Each use runs in a copy of the folder.
"""

import json
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

import pipeline
from tests.released.script import csv_rows, json_of, rows, run

FILES = Path(__file__).parent / "46c9483"
TABLES = ("trials", "exact", "measure_trials", "measure_exact")


def stored_results():
    scans = {table: pipeline.scan_results("results", table).collect() for table in TABLES}
    totals = {
        table: scans[table].group_by("position", "scenario_id", "turn").agg(pl.sum("games", "hits"))
        for table in TABLES[::2]
    }
    exact = {
        table: scans[table].select("variant", "question", "turn", "^value$", "probability") for table in TABLES[1::2]
    }
    return {table: rows(found) for table, found in (totals | exact).items()}


def export():
    paths = [Path(line) for line in run("export", "results").splitlines()]
    return {path.name: csv_rows(path)[:4] for path in paths if path.is_file()}


def report():
    run("report", "results")
    page = Path("results/report.html").read_text(encoding="utf-8")
    return [shown in page for shown in ("Glade 16", "titan", "77.08%", "83.16%", "8.067")]


def sweep(*overrides):
    run(
        "sweep", "--config-dir=mine", "--out=results", "--no-report", "experiment=study", "cluster=one_core", *overrides
    )
    games = pipeline.scan_results("results").group_by("position", "scenario_id").agg(pl.sum("games", "hits"))
    return rows(games.collect())


def the_same_sweep_again():
    """It leaves the rows as they are."""
    before = {path: path.read_bytes() for path in Path("results").glob("*/ruleset=*/*.parquet")}
    found = sweep()
    assert {path: path.read_bytes() for path in before} == before
    return found


def a_larger_sweep_in_the_same_folder():
    return sweep("iterations=3")


def a_deck_file_with_effects():
    [result] = json_of("odds grove --ruleset london --question titan --seat first")["results"]
    return [turn["probability"] for turn in result["turns"]]


SCRIPTS = [
    stored_results,
    export,
    report,
    the_same_sweep_again,
    a_larger_sweep_in_the_same_folder,
    a_deck_file_with_effects,
]
USES = {use.__name__.replace("_", " "): use for use in SCRIPTS}


def answer(name):
    with TemporaryDirectory() as folder, chdir(shutil.copytree(FILES, Path(folder, "files"))):
        return json.loads(json.dumps(USES[name]()))


if __name__ == "__main__":
    lines = [f"{json.dumps(name)}: {json.dumps(answer(name), separators=(',', ':'))}" for name in USES]
    Path(sys.argv[1]).write_text("{\n" + ",\n".join(lines) + "\n}\n")
