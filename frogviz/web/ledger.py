"""The record of what a build wrote, which is all that a later build may replace or remove."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypedDict

from frogviz.errors import CannotWrite
from frogviz.files import DRAFTS, write_all, writing_to

FOLDER = ".frogviz"
_FORMAT = 1


class Record(TypedDict):
    format: int
    recipe: str | None
    """A hash of all that went into the job; None while its files are being replaced."""
    files: dict[str, list[str]]
    """The hashes that each file may have and still be ours."""
    facts: Any


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Ledger:
    """One record for each job. Use it only while holding the folder's lock."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._records = {path.stem: self._read(path) for path in (root / FOLDER).glob("*.json")}
        self._on_disk: dict[str, str | None] = {}

    @staticmethod
    def _read(path: Path) -> Record:
        with suppress(ValueError, KeyError, TypeError):
            record: Record = json.loads(path.read_bytes())
            inside = all(".." not in Path(n).parts and not Path(n).anchor for n in record["files"])
            if record["format"] == _FORMAT and inside and "recipe" in record and "facts" in record:
                return record
        raise CannotWrite(
            f"{str(path)!r} is damaged, or from a newer frogviz. Build in a new folder."
        )

    def _digest(self, name: str) -> str | None:
        if name not in self._on_disk:
            path = self._root / name
            with writing_to(path):
                self._on_disk[name] = digest(path.read_bytes()) if path.exists() else None
        return self._on_disk[name]

    def _hashes(self, job: str) -> dict[str, list[str]]:
        return self._records[job]["files"] if job in self._records else {}

    def check_free(self, job: str, names: Iterable[str]) -> None:
        """Refuse to go on if any of these files is somebody else's, or has been edited."""
        ours = self._hashes(job)
        for name in names:
            if self._digest(name) not in (None, *ours.get(name, ())):
                cause = (
                    "has been edited since frogviz wrote it" if name in ours else "is not frogviz's"
                )
                path = str(self._root / name)
                raise CannotWrite(f"{path!r} {cause}. Move it away, or build in another folder.")

    def current(self, job: str, recipe: str) -> Record | None:
        """The job's record, if it was done with this recipe and its files are all there."""
        record = self._records.get(job)
        if record and record["recipe"] == recipe and all(map(self._digest, record["files"])):
            return record
        return None

    def store(self, job: str, recipe: str, files: dict[str, bytes], facts: Any) -> int:
        """Write a job's files, in an order that can be interrupted anywhere. Gives how many."""
        before = self._hashes(job)
        after = {name: [digest(content)] for name, content in files.items()}
        changed = [name for name in files if [self._digest(name)] != after[name]]
        either = {name: before.get(name, []) + after.get(name, []) for name in before | after}
        self._save(job, Record(format=_FORMAT, recipe=None, files=either, facts=None))
        write_all((self._root / name, files[name]) for name in changed)
        self._remove(job, before.keys() - after.keys())
        self._save(job, Record(format=_FORMAT, recipe=recipe, files=after, facts=facts))
        return len(changed)

    def _save(self, job: str, record: Record) -> None:
        self._records[job] = record
        write_all([(self._root / FOLDER / f"{job}.json", json.dumps(record).encode())])

    def _remove(self, job: str, names: Iterable[str]) -> int:
        ours = [name for name in names if self._digest(name) in self._hashes(job)[name]]
        for name in ours:
            path = self._root / name
            with writing_to(path):
                path.unlink()
            with suppress(OSError):
                path.parent.rmdir()
        return len(ours)

    def keep_only(self, jobs: set[str]) -> int:
        """Remove the unedited files of all other jobs. Gives how many."""
        removed = 0
        for job in self._records.keys() - jobs:
            removed += self._remove(job, self._hashes(job))
            (self._root / FOLDER / f"{job}.json").unlink()
        return removed

    def sweep(self) -> None:
        """Remove the drafts that a killed build left."""
        folders = {Path(name).parent for job in self._records for name in self._hashes(job)}
        for folder in folders | {Path(FOLDER)}:
            for draft in (self._root / folder).glob(DRAFTS):
                draft.unlink()
