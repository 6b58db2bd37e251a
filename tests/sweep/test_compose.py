import pytest

from pipeline.errors import InputError
from pipeline.files.catalog import BUILT_IN
from pipeline.sweep.compose import compose


def test_the_default_is_the_articles_study():
    name, config = compose()
    assert name == "gods_unchained"
    assert (len(config.trials), config.trials[0], config.trials[-1], config.iterations) == (20, 10, 10**6, 30)
    assert config.cluster.kind == "local"
    assert config.report.tolerances == (5, 1, 0.5, 0.1)


def test_trial_counts_are_whole_numbers_in_order_and_each_once():
    assert compose(["trials=[1e6,1_000,1000,1e12]"])[1].trials == (1000, 10**6, 10**12)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("trails=5", 'Did you mean "trials"'),
        ("+trails=5", 'Did you mean "trials"'),
        ("cluster.worker=2", 'Did you mean "cluster.workers"'),
        ("experiment=magic_land", 'Did you mean "magic_lands"'),
        ("cluster=remot", 'Did you mean "remote"'),
        ("cluster.address=tcp://127.0.0.1:1", "Add cluster=remote"),
        ("cluster=remote cluster.address=a cluster.scheduler_file=b", "Keep one"),
        ("trials=10,20", "in brackets"),
        ("trials=[1,000]", "without commas"),
        ("trials=[100,10.000]", "could mean 10 or 10000"),
        ("+decks=[olympian_war]", "Give the whole list"),
        ("trials=[1.5]", "whole number"),
        ("trials=[1e13]", "limit"),
        ("iterations=true", "whole number"),
        ("seed=-1", "whole number from 0"),
        ("decks=[]", "empty"),
        ("questions=[josé]", "quotes"),
        ("seats=[frist]", "'first' or 'second'"),
        ("report.tolerances=[0]", "tolerances"),
        ("fill=Giramonte", '"fill" needs "vary"'),
        ("experiment=magic_lands vary={Spell:[1]}", "vary=null"),
        ("grids=[{decks:[all_pairs]}]", '"decks" has no effect'),
        ("decks=null", '"decks" is missing'),
    ],
)
def test_bad_overrides_are_refused(overrides, message):
    with pytest.raises(InputError, match=message):
        compose(overrides.split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("deks: [a]", 'unknown key "deks". Did you mean "decks"'),
        ("grids: [{dekcs: [a]}]", 'entry 1: unknown key "dekcs"'),
        ("decks: [a", "not valid YAML"),
        ("iterations: 1.000", "iterations: 1.000 could mean 1 or 1000"),
        ("- a", "key: value"),
        ("description: costs ${", "not closed"),
        ("defaults: [smal]", 'Did you mean "small"'),
        ("defaults: [bad]", "Hydra cannot compose"),
        ("# @package\ndecks: [a]", "@package _global_"),
    ],
)
def test_bad_experiments_are_refused(mine, text, message):
    (mine / "experiment/bad.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        compose(["experiment=bad"], mine)


def test_the_users_experiment_wins_and_is_forgotten_afterwards(mine):
    (mine / "experiment/gods_unchained.yml").write_text("defaults: [small, _self_]\nseed: 010", encoding="utf-16")
    config = compose([], mine)[1]
    assert (config.decks, config.seed) == (("mine",), 10)
    assert compose()[1].seed == 0


def test_users_text_stays_text(mine, monkeypatch):
    monkeypatch.setenv("DECKODDS_TEST_WORD", "hidden")
    extra = "\ndescription: ${oc.env:DECKODDS_TEST_WORD}\nvary: {No: [1], 007: [2]}\nmulligans: {off: False}"
    path = mine / "experiment/small.yaml"
    path.write_text(path.read_text() + extra)
    config = compose(["experiment=small"], mine)[1]
    assert config.description == "${oc.env:DECKODDS_TEST_WORD}"
    assert (config.vary, config.mulligans) == ({"No": (1,), "007": (2,)}, {"off": "False"})


def test_it_composes_inside_another_hydra_program(tmp_path):
    import hydra

    with hydra.initialize_config_dir(str(tmp_path), version_base="1.3"):
        assert compose(["seed=3"])[1].seed == 3


def test_a_config_yaml_in_the_users_folder_must_be_able_to_stand_for_ours(mine):
    (mine / "config.yaml").write_text("seed: 5")
    with pytest.raises(InputError, match=r"mine/config\.yaml: would replace"):
        compose(["experiment=small"], mine)
    (mine / "config.yaml").write_text((BUILT_IN / "config.yaml").read_text().replace("seed: 0", "seed: 5"))
    assert compose(["experiment=small"], mine)[1].seed == 5
