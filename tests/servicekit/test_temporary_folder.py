"""Which folders a new temporary folder removes, and which it leaves alone."""

import os
import shutil
from contextlib import closing

import pytest

from servicekit.temporary_folder import TemporaryFolder

PREFIX = "kob-debug-"


def old_folder(path, *files):
    path.mkdir()
    for name in files:
        (path / name).touch()
    os.utime(path, (0, 0))
    return path


def start_another(parent):
    TemporaryFolder(PREFIX, parent).close()


def test_the_folder_of_a_dead_process_goes_and_that_of_a_live_one_stays(tmp_path):
    with closing(TemporaryFolder(PREFIX, tmp_path)) as live:
        (live.path / "work").touch()
        shutil.copytree(live.path, tmp_path / f"{PREFIX}dead")
        os.utime(live.path, (0, 0))
        start_another(tmp_path)
        assert list(tmp_path.iterdir()) == [live.path]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("files", [(), ("lock",)])
def test_a_folder_that_was_never_locked_goes_only_once_it_is_old(tmp_path, files):
    old_folder(tmp_path / f"{PREFIX}old", *files)
    os.utime(new := old_folder(tmp_path / f"{PREFIX}new", *files))
    start_another(tmp_path)
    assert list(tmp_path.iterdir()) == [new]


def test_a_users_folder_with_a_like_name_is_left_as_it_is(tmp_path):
    theirs = old_folder(tmp_path / f"{PREFIX}examples", "bot.py")
    start_another(tmp_path)
    assert list(theirs.iterdir()) == [theirs / "bot.py"]


def test_a_live_folder_stays_after_the_system_has_cleared_its_old_lock_files(tmp_path):
    with closing(TemporaryFolder(PREFIX, tmp_path)) as live:
        for file in live.path.iterdir():
            file.unlink()
        (live.path / "work").touch()
        os.utime(live.path, (0, 0))
        start_another(tmp_path)
        assert (live.path / "work").exists()


def test_a_link_is_not_followed(tmp_path):
    target = old_folder(tmp_path / "target", "locked")
    (tmp_path / f"{PREFIX}link").symlink_to(target)
    start_another(tmp_path)
    assert list(target.iterdir()) == [target / "locked"]


@pytest.mark.parametrize("by_its_owner", [True, False])
def test_a_folder_whose_removal_is_cut_short_goes_with_the_next(tmp_path, monkeypatch, by_its_owner):
    folder = TemporaryFolder(PREFIX, tmp_path)
    for number in range(50):
        (folder.path / f"work{number}").touch()
    if not by_its_owner:
        shutil.copytree(folder.path, dead := tmp_path / "dead")
        folder.close()
        dead.rename(folder.path)

    def unlink_until_the_last_file(path, *, dir_fd=None, unlink=os.unlink):
        if "work" in os.path.basename(path) and len(list(folder.path.glob("work*"))) == 1:  # noqa: PTH119
            raise SystemExit
        unlink(path, dir_fd=dir_fd)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(os, "unlink", unlink_until_the_last_file)
        folder.close() if by_its_owner else start_another(tmp_path)
    start_another(tmp_path)
    assert not list(tmp_path.iterdir())
