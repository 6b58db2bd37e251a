import json
import shutil
from pathlib import Path

import pytest

from pipeline.errors import InputError
from pipeline.store import Results
from pipeline.store.files import DamagedFileError, read_verified
from pipeline.store.layout import EXACT, SCENARIOS, TRIALS, VARIANTS
from pipeline.store.manifest import read_manifest
from pipeline.store.writer import check_folder

RELEASED = Path(__file__).parents[1] / "released/files/results"


def flips(path, step=1):
    """Leaves the file with one wrong bit after another."""
    whole = path.read_bytes()
    for at in range(0, len(whole), step):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ (1 << at % 8)]) + whole[at + 1 :])
        yield at
    path.write_bytes(whole)


def read_or_none(read, *arguments):
    try:
        return read(*arguments)
    except DamagedFileError:
        return None


@pytest.mark.slow
@pytest.mark.parametrize("kind", [TRIALS, EXACT, SCENARIOS, VARIANTS], ids=lambda kind: kind.name)
def test_a_file_with_a_wrong_bit_is_never_vouched_for(folder, kind):
    is_dataset = kind in (TRIALS, EXACT)
    path, schema = kind.files(folder)[0] if is_dataset else folder / kind.name, kind.schema
    table, content = read_verified(path, schema)
    assert content == path.read_bytes()
    passed = [found for _ in flips(path, step=5) if (found := read_or_none(read_verified, path, schema))]
    # Only a fault in the digest's own label gets past it, and that file is read as one without a digest.
    assert len(passed) <= len("deckodds-sha256:")
    assert all(found == (table, None) for found in passed)


@pytest.mark.slow
def test_no_wrong_bit_in_a_file_without_a_digest_reaches_polars_or_changes_a_row(tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "results")
    path, *others = TRIALS.files(folder)
    for other in others:
        other.unlink()

    def rows():
        return Results(folder).trials().filter(turn=3).collect().rows()

    whole = rows()
    found = [read_or_none(rows) for _ in flips(path, step=17)]
    assert {str(each) for each in found} == {"None", str(whole)}


def test_rows_stay_as_they_were_verified(folder):
    rows = Results(folder).trials()
    TRIALS.files(folder)[0].write_bytes(b"not what was verified")
    assert rows.collect().height == 16


def test_a_wrong_bit_in_the_manifest_changes_nothing_but_the_work_done(folder):
    def decisive(manifest):
        return {key: manifest[key] for key in ("format_version", "experiment", "config", "versions", "command", "grid")}

    whole = decisive(read_manifest(folder))
    passed = [found for _ in flips(folder / "manifest.json", step=3) if (found := read_or_none(read_manifest, folder))]
    assert all(decisive(found) == whole for found in passed)


def test_a_damaged_format_version_is_not_taken_for_a_newer_one(folder):
    path = folder / "manifest.json"
    path.write_text(path.read_text().replace('"format_version": 4', '"format_version": 9'))
    with pytest.raises(DamagedFileError):
        Results(folder)


def test_the_first_release_may_add_to_the_work_in_a_manifest(folder):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"work": {"games": 5, "seconds": 1, "cores": 1}}))
    assert Results(folder).manifest["work"]["games"] == 5


def test_a_damaged_file_is_named(folder):
    [path] = TRIALS.files(folder)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(InputError, match=f"{path.name}: is damaged"):
        Results(folder).trials()


def test_tables_of_another_grid_than_the_manifests_are_refused(folder, set_grid):
    manifest = (folder / "manifest.json").read_bytes()
    set_grid(folder, {"green": "s-c"})
    (folder / "manifest.json").write_bytes(manifest)
    with pytest.raises(InputError, match="another grid"):
        Results(folder).scenarios()


@pytest.mark.parametrize("kept", [0, 5, 100])
def test_rows_alone_show_that_a_folder_with_a_truncated_manifest_is_ours(folder, set_grid, kept):
    for name in ("scenarios.parquet", "variants.parquet", ".lock"):
        (folder / name).unlink()
    (folder / "manifest.json").write_bytes((folder / "manifest.json").read_bytes()[:kept])
    with pytest.raises(InputError, match=r"manifest\.json: is damaged .* Run the sweep again"):
        Results(folder)
    check_folder(folder)
    set_grid(folder, {"red": "s-a", "blue": "s-b"})
    assert Results(folder).trials().collect().height == 16


def test_rows_without_a_manifest_are_not_called_no_results(folder):
    (folder / "manifest.json").unlink()
    with pytest.raises(InputError, match=r"manifest\.json: is missing\. Run the sweep again"):
        Results(folder)
