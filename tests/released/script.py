"""A user's script for release 0.1.0 (commit 20c051d): its whole API, and every command, flag and key.

That release wrote files/results, and answers.json by running this file. Neither is ever made again by later code.
Each use runs in a copy of files/, and gives what a script could read.
"""

import csv
import io
import json
import shlex
import shutil
import sys
from contextlib import chdir, redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import polars as pl

import pipeline
from pipeline.cli.main import main

HERE = Path(__file__).parent
STUDY = ["experiment=study", "cluster=one_core"]
TURN_KEYS = ["turn", "probability", "first_met", "hits", "games", "low", "high"]

# Each is run with --config-dir mine --json.
COMMANDS = {
    "odds of a saved question": "odds zoo --ruleset replacer --question curve",
    "odds from flags": """odds mine/deck/listed.yaml --ruleset mine/ruleset/london.yaml --goal 'can_pay("1WW")'
        --mulligan 'mulligans < 1 and count("land") < 2' --bottom 'card("Trick")' --bottom 'card("Island")'
        --given 'has("threat")' --from-turn 1 --turns 3 --coin --seat both --engine exact""",
    "odds with a key replaced": "odds zoo --ruleset swapper --question curve --no-coin --mulligan best --seat second",
    "odds to the usual turn": """odds - --ruleset yugioh --size 40 --goal 'has("Searcher")' --seat first""",
    "odds with card data": """odds pasted --ruleset london --cards cards.csv --set-aside Chief --size 60 --turns 2
        --goal 'has("creature") and can_pay("1G")' --engine auto --seat first""",
    "odds simulated": """odds listed --ruleset london --question white --engine simulate --trials 7e4 --seed -3
        --explain 1 --seat second""",
    "odds of casting": "odds praxis --ruleset redrawer --question cast --trials 2000 --seat first",
    "advise a guide": "advise zoo --ruleset replacer --question curve --seat first",
    "advise a swap": """advise zoo --ruleset gods_unchained --question curve --seat first --no-coin
        --hand Imp --hand Imp --hand Bolt --thrown Raptor""",
    "advise a redraw": """advise pasted --ruleset london --cards cards.csv --set-aside Chief --size 60 --seat second
        --goal 'count("land") >= 3' --from-turn 1 --turns 3 --coin --mulligan False --bottom 'card("Scout")'
        --mulligans 1 --hand Forest --hand Forest --hand Scout --hand blank --hand blank --hand blank --hand blank""",
    "costs with an opening": """costs pasted --ruleset london --cards cards.csv --set-aside Chief --size 60
        --mulligan 'mulligans < 1 and count("land") < 2' --bottom 'card(not "land")'""",
    "costs simulated": "costs praxis --ruleset redrawer --mulligan False --trials 1000 --seed 5",
    "deck from a file": "deck listed --ruleset london",
    "deck from a list": "deck pasted --ruleset london --cards cards.csv --set-aside Chief --size 60",
    "list": "list",
}


def run(*words, code=0):
    with redirect_stdout(io.StringIO()) as out, patch("sys.stdin", io.TextIOWrapper(io.BytesIO(b"3 Searcher\n"))):
        try:
            found = main(words)
        except SystemExit as ending:
            found = ending.code
    assert found == code, words
    return out.getvalue()


def json_of(command):
    return json.loads(run(*shlex.split(command), "--config-dir", "mine", "--json"))


def rows(table):
    return {"columns": {name: str(kind) for name, kind in table.schema.items()}, "rows": sorted(table.rows())}


def tables(folder):
    """The data as any Parquet reader finds it, and the grid."""
    read = partial(pl.read_parquet, hive_partitioning=True)
    found = {name: rows(read(f"{folder}/{name}/**/*.parquet")) for name in ("trials", "exact")}
    grid = pl.read_parquet(f"{folder}/scenarios.parquet")
    return found | {
        "unsolved": read(f"{folder}/unsolved/**/*.parquet").sort("scenario_id").drop("version").to_dicts(),
        "scenarios": [row | {"definition": json.loads(row["definition"])} for row in grid.to_dicts()],
        "variants": rows(pl.read_parquet(f"{folder}/variants.parquet")),
    }


def scanned(folder):
    names = ["position", "ruleset", "deck", "variant", "question", "policy", "seat", "last_turn", "scenario_id", "turn"]
    trials = pipeline.scan_results(folder).select(*names, "trials", "iteration", "games", "hits")
    exact = pipeline.scan_results(folder=Path(folder), table="exact").select(*names, "probability", "given_probability")
    return {"trials": rows(trials.filter(trials=100, iteration=2).collect()), "exact": rows(exact.collect())}


def manifest(folder):
    content = json.loads(Path(folder, "manifest.json").read_text())
    return content | {
        "versions": dict.fromkeys(content["versions"], True),
        "work": dict.fromkeys(content["work"], True),
    }


def csv_rows(path):
    def value(text):
        try:
            return float(text)
        except ValueError:
            return text

    lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
    return [{key: value(text) for key, text in row.items()} for row in csv.DictReader(lines)]


def load_deck():
    deck = pipeline.load_deck("pasted", "london", size=60, set_aside=["Chief"], cards="cards.csv", config_dir="mine")
    pasted = pipeline.load_deck(source="4 Imp\n26 Ogre", ruleset=None)
    assert isinstance(deck, pipeline.Deck)
    cards = [[card.name, card.count, str(card.cost), str(card.provides), sorted(card.tags)] for card in deck.cards]
    side = [[card.name, card.count, card.zone] for card in deck.side]
    return [deck.name, deck.size, deck.blanks, deck.blank_copies, cards, side, pasted.size]


def ask():
    keys = {"goal": 'has("Knight")', "turns": 3, "mulligan": 'mulligans < 1 and not has("Knight")', "from_turn": 1}
    keys |= {"bottom": ['card("Trick")'], "given": 'has("land")', "coin": True, "seat": "second", "config_dir": "mine"}
    answers = [
        pipeline.ask("coronet_combo", "gods_unchained", "find_key_card"),
        pipeline.ask(pipeline.load_deck(Path("mine/deck/listed.yaml")), "london", **keys),
        pipeline.ask(deck="listed", ruleset="london", question="white", engine="simulate", trials=1e3, seed=2, **keys),
    ]
    assert all(isinstance(odds, pipeline.Odds) for odds in answers)
    return [
        {key: getattr(odds, key) for key in ("seat", "engine", "probability", "given_probability", "assumptions")}
        | {"turns": [{key: getattr(turn, key) for key in TURN_KEYS} for turn in odds.turns]}
        for odds in answers
    ]


def failures():
    try:
        pipeline.ask("zoo", "replacer", goal='has("Nobody")', turns=1, config_dir="mine")
    except pipeline.InputError as error:
        caught = isinstance(error, ValueError)
    run("odds", "nothing", "--ruleset", "magic", "--goal", "True", code=2)
    run("cards", "update", "chess", code=2)
    run("cluster", "--workers", "0", "--port", "0", code=2)
    return [caught, issubclass(pipeline.RunError, RuntimeError)]


def flags_that_start_servers_or_downloads():
    cluster, cards = run("cluster", "--help"), run("cards", "--help")
    games = ["update", "eternal", "gods_unchained", "hearthstone", "magic"]
    return [
        "--workers" in cluster,
        "--port" in cluster,
        *(word in cards for word in games),
        run("--version").split()[0],
    ]


def built_in_files():
    """The experiments are still accepted, and each ruleset keeps its ids and its stream."""
    from distributed import Client, LocalCluster

    experiments = ["eternal", "gods_unchained", "hearthstone", "magic_lands", "magic_sources", "olympian_war"]
    for name in experiments:
        run(
            "sweep",
            "--dry-run",
            "--cards=cards.csv",
            f"experiment={name}",
            "trials=[]",
            "seats=[first]",
            "vary=null",
            "fill=null",
        )
    rulesets = ["gods_unchained", "gods_unchained_article", "hearthstone", "lorcana", "magic", "magic_commander"]
    rulesets += ["eternal", "eternal_calculator", "one_piece", "pokemon", "yugioh"]
    Path("any.yaml").write_text("size: 60\ncards: [{name: Ace, count: 20, provides: 1, tags: [basic, power]}]")
    Path("ace.yaml").write_text('goal: count("Ace") >= 3\nturns: 1')
    grid = [
        "decks=[any.yaml]",
        f"rulesets=[{','.join(rulesets)}]",
        "questions=[ace.yaml]",
        "trials=100",
        "iterations=1",
    ]
    loopback = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(1, 1, processes=False, scheduler_kwargs={"dashboard": False}, **loopback) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        folder = pipeline.run_sweep(overrides=grid, client=client, cards="cards.csv", report=False)
    found = pipeline.scan_results(folder).filter(turn=1).select("ruleset", "seat", "scenario_id", "hits")
    return [folder.as_posix(), rows(found.collect())]


def stored_results():
    return scanned("results")


def the_same_sweep_again():
    """It deals no game, and with nothing to do it needs no cluster."""
    before = {path: path.read_bytes() for path in Path("results").glob("trials/*/*.parquet")}
    run("sweep", "--config-dir", "mine", "--out", "results", "--no-report", *STUDY)  # a release tries the unsolved anew
    remote = ["cluster=remote", "cluster.wait=1", "cluster.scheduler_file=absent.json", "cluster.address=null"]
    folder = pipeline.run_sweep(["experiment=study", *remote], out="results", config_dir="mine", report=False)
    assert {path: path.read_bytes() for path in folder.glob("trials/*/*.parquet")} == before
    return scanned(folder)


def a_new_sweep():
    run("sweep", "--config-dir", "mine", "--out", "new", "--no-report", *STUDY)
    return tables("new") | {"manifest": manifest("new")}


def a_larger_sweep_in_the_same_folder():
    overrides = ["iterations=3", "trials=[100]", "seed=7", "description=More", "report.tolerances=[1]"]
    overrides += ["grids.0.vary.Imp=[3,4]", "~grids.0.mulligans.never", "+grids.1.seats=[first]"]
    overrides += ["cluster=local", "cluster.workers=2", "cluster.processes=false"]
    run("sweep", "--config-dir=mine", "--out=results", "--no-report", "experiment=study", *overrides)
    [history] = Path("results/history").iterdir()
    totals = pipeline.scan_results("results").group_by("position", "scenario_id").agg(pl.sum("games", "hits"))
    return [rows(totals.collect()), sorted(path.name for path in history.iterdir())]


def export():
    paths = [Path(line).as_posix() for line in run("export", "results").splitlines()]
    summary = csv_rows(paths[0])
    return [paths, summary[::4], csv_rows(paths[1])[:4], csv_rows(Path("results/export", summary[0]["file"]))]


def pages():
    run("report", "results", "--tolerances", "2,1")
    run("costs", "listed", "--ruleset", "london", "--config-dir", "mine", "--html", "costs.html")
    assert all(Path(page).read_text(encoding="utf-8").count("<html") for page in ("costs.html", "results/report.html"))
    statistics = Path("results/statistics").glob("*.parquet")
    return {path.name: dict.fromkeys(pl.read_parquet(path).columns, True) for path in sorted(statistics)}


SCRIPTS = [
    load_deck,
    ask,
    failures,
    flags_that_start_servers_or_downloads,
    built_in_files,
    stored_results,
    export,
    pages,
]
SCRIPTS += [the_same_sweep_again, a_new_sweep, a_larger_sweep_in_the_same_folder]
USES = {name: partial(json_of, command) for name, command in COMMANDS.items()}
USES |= {use.__name__.replace("_", " "): use for use in SCRIPTS}


def answer(name):
    with TemporaryDirectory() as folder, chdir(shutil.copytree(HERE / "files", Path(folder, "files"))):
        return json.loads(json.dumps(USES[name]()))


if __name__ == "__main__":
    lines = [f"{json.dumps(name)}: {json.dumps(answer(name), separators=(',', ':'))}" for name in USES]
    Path(sys.argv[1]).write_text("{\n" + ",\n".join(lines) + "\n}\n")
