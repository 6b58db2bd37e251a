import os
import stat

import pytest

from pipeline.atomic import write_whole
from pipeline.errors import RunError


def test_a_file_is_replaced_and_its_folders_are_made(tmp_path):
    path = tmp_path / "new" / "folder" / "file"
    write_whole(path, b"first")
    write_whole(path, b"second")
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"second"]


@pytest.mark.parametrize(
    ("failure", "raised"), [(OSError(28, "No space left"), RunError), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, failure, raised):
    def fsync(_):
        raise failure

    write_whole(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(raised):
        write_whole(tmp_path / "file", b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name != "posix", reason="Only POSIX has these permissions.")
def test_a_private_file_is_for_its_owner_alone(tmp_path):
    (tmp_path / "plain").write_bytes(b"")
    write_whole(tmp_path / "usual", b"")
    write_whole(tmp_path / "private", b"", private=True)
    modes = {each.name: stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()}
    assert (modes["usual"], modes["private"]) == (modes["plain"], 0o600)
