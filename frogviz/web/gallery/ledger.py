"""Records which files a build wrote. A later build replaces or removes only those."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, NamedTuple

from frogviz.errors import CannotWrite
from frogviz.files import in_the_way
from frogviz.files.atomic import DRAFTS, replace_all, writing_to

FOLDER = ".frogviz"
INVENTORY = "assets/frogviz-files.json"
"""A second copy of every file's hash, in case a record or the hidden folder is lost."""
_TEXT = (".html", ".svg", ".css", ".js", ".mjs", ".json", ".txt")
FORMAT = 1

Claims = dict[str, list[str]]
"""The hashes that each file may have and still be ours."""


class JobRecord(NamedTuple):
    """What is stored about one job: its files, what they were made from, and its facts."""

    files: Claims
    recipe: str | None = None
    """A hash of all that went into a job and came out; None while its files are being replaced."""
    facts: Any = None

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, **self._asdict()}).encode()


def hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def read_record(path: Path) -> JobRecord | None:
    """The record in a file, or None if it is not valid, as after a crash or a bad sync."""
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    match stored:
        case {"format": int(format)} if format > FORMAT:
            raise CannotWrite(
                "{file!r} is from a newer frogviz.",
                "Upgrade, or build in a new folder.",
                file=str(path),
            )
        case {"files": dict(files), "recipe": str() | None as recipe, "facts": facts}:
            if all(_is_inside(name) and _are_hashes(files[name]) for name in files):
                return JobRecord(files, recipe, facts)
    return None


def _is_inside(name: str) -> bool:
    """Whether a path stays within the gallery, on any system."""
    readings = PurePosixPath(name), PureWindowsPath(name)
    return not any(path.anchor or ".." in path.parts for path in readings)


def _are_hashes(hashes: object) -> bool:
    return isinstance(hashes, list) and all(isinstance(each, str) for each in hashes)


class Ledger:
    """The records of one gallery. A file is ours if any of them knows its hash.

    Use it only while holding the gallery's lock.
    """

    def __init__(self, root: Path) -> None:
        self._root = root
        stored = {path.stem: read_record(path) for path in (root / FOLDER).glob("*.json")}
        self._records = {job: record for job, record in stored.items() if record}
        self._inventory = read_record(root / INVENTORY)
        self._ours: defaultdict[str, set[str]] = defaultdict(set)
        for record in filter(None, [self._inventory, *self._records.values()]):
            self._claim(record.files)
        self._on_disk: dict[str, str | None] = {}

    def _claim(self, files: Claims) -> None:
        for name, hashes in files.items():
            self._ours[name].update(hashes)

    def _hash_on_disk(self, name: str) -> str | None:
        if name not in self._on_disk:
            path = self._root / name
            with writing_to(path):
                self._on_disk[name] = (
                    _file_hash(name, path.read_bytes()) if path.is_file() else None
                )
        return self._on_disk[name]

    def is_doubtful(self, name: str) -> bool:
        """Whether a file is there whose hash is in no record: a stranger's, or an edited one."""
        return self._hash_on_disk(name) not in (None, *self._ours.get(name, ()))

    def check_replaceable(self, files: Mapping[str, bytes]) -> None:
        """Refuse to go on if writing these would lose an edit, or somebody else's file."""
        for name, content in files.items():
            if self.is_doubtful(name) and self._hash_on_disk(name) != _file_hash(name, content):
                raise in_the_way(self._root / name)

    def record_if_current(self, job: str, recipe: str) -> JobRecord | None:
        """The job's record, if it was done with this recipe and its files are as it left them."""
        record = self._records.get(job)
        if not record or record.recipe != _recipe_hash(recipe, record.files, record.facts):
            return None
        is_intact = all(self._hash_on_disk(name) in record.files[name] for name in record.files)
        return record if is_intact else None

    def store(self, job: str, recipe: str, files: Mapping[str, bytes], facts: Any) -> int:
        """Write a job's files, in an order that can be interrupted anywhere. Gives how many."""
        after = {name: [_file_hash(name, content)] for name, content in files.items()}
        changed = [name for name in files if [self._hash_on_disk(name)] != after[name]]
        self._claim(after)
        if job in self._records and self._records[job].files.keys() - after.keys():
            self._save_inventory(self._claims(self._ours))
        self._save(job, JobRecord(self._claims(after)))
        replace_all((self._root / name, files[name]) for name in changed)
        self._on_disk |= {name: after[name][0] for name in changed}
        self._save(job, JobRecord(after, _recipe_hash(recipe, after, facts), facts))
        return len(changed)

    def _claims(self, names: Iterable[str]) -> Claims:
        return {name: sorted(self._ours[name]) for name in sorted(names)}

    def _save(self, job: str, record: JobRecord) -> None:
        self._records[job] = record
        replace_all([(self._root / FOLDER / f"{job}.json", record.to_bytes())])

    def _save_inventory(self, files: Claims) -> None:
        if JobRecord(files) != self._inventory:
            self._inventory = JobRecord(dict(sorted(files.items())))
            replace_all([(self._root / INVENTORY, self._inventory.to_bytes())])

    def _files_of(self, jobs: Iterable[str]) -> Claims:
        return {name: claim for job in jobs for name, claim in self._records[job].files.items()}

    def leftovers(self, jobs: Collection[str], suspects: Iterable[str] = ()) -> list[str]:
        """The files of earlier builds, and `suspects`, that exist but that no job here made."""
        others = {*self._ours, *suspects} - self._files_of(jobs).keys()
        return sorted(filter(self._hash_on_disk, others))

    def files_reporting(self, facts: Any) -> set[str]:
        """The unedited files of the jobs that reported these facts."""
        records = (record for record in self._records.values() if record.facts == facts)
        claims = (claim for record in records for claim in record.files.items())
        return {name for name, hashes in claims if self._hash_on_disk(name) in hashes}

    def remove(self, names: Iterable[str]) -> int:
        """Remove those of these files that have not been edited. Gives how many."""
        unedited = [name for name in names if not self.is_doubtful(name)]
        for name in unedited:
            path = self._root / name
            with writing_to(path):
                path.unlink()
            self._on_disk[name] = None
            with suppress(OSError):
                for folder in Path(name).parents[:-1]:
                    (self._root / folder).rmdir()
        return len(unedited)

    def close(self, jobs: Collection[str]) -> None:
        """Save the inventory. Delete the records of earlier jobs that have lost a file."""
        self._save_inventory(self._files_of(jobs) | self._claims(self.leftovers(jobs)))
        for job in self._records.keys() - jobs:
            if not all(map(self._hash_on_disk, self._records[job].files)):
                path = self._root / FOLDER / f"{job}.json"
                with writing_to(path):
                    path.unlink()

    def remove_drafts(self) -> None:
        """Remove the drafts that a killed build left."""
        for folder in {Path(name).parent for name in self._ours} | {Path(FOLDER)}:
            for draft in (self._root / folder).glob(DRAFTS):
                draft.unlink()


def _file_hash(name: str, content: bytes) -> str:
    """A hash that ignores a text file's line endings, since Git may change them."""
    return hash_of(content.replace(b"\r\n", b"\n") if name.endswith(_TEXT) else content)


def _recipe_hash(recipe: str, files: Claims, facts: Any) -> str:
    """A hash of a job's inputs and outputs, so that an altered record is never trusted."""
    return hash_of(json.dumps([recipe, files, facts]).encode())
