"""Finds a bot's files where their author keeps them, which may be in a subfolder or under another name."""

from pathlib import Path

from botproject.project import Project
from botproject.reading import folder_members, is_zip, without_top_folder, zip_members


def local_paths(path: Path, project: Project) -> dict[str | None, Path]:
    """Return the place of each file of the project that was read from `path`. None stands for the entry point.

    The place of a file in a zip is beneath the zip's own path.
    """
    if path.is_dir():
        members = list(folder_members(path))
    elif is_zip(path.name):
        with path.open("rb") as file:
            members = zip_members(file)
    else:
        return {None: path}
    return {
        inner.path if inner.path in project.files else None: path / outer.path
        for inner, outer in zip(without_top_folder(members), members, strict=True)
    }
