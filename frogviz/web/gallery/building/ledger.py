"""Which files a build wrote, which are all that a later build may replace or remove."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from frogviz.errors import CannotWrite
from frogviz.files.atomic import DRAFTS, replace_all, writing_to
from frogviz.web.gallery.building.records import Claims, Record, digest, read_record

FOLDER = ".frogviz"
INVENTORY = "assets/frogviz-files.json"
"""Every file's hash again, where it survives the loss of a record or of the hidden folder."""
_TEXT = (".html", ".svg", ".css", ".js", ".mjs", ".json", ".txt")


class Ledger:
    """A file is ours if any record knows its hash. Use this only while holding the lock."""

    def __init__(self, root: Path) -> None:
        self._root = root
        found = {path.stem: read_record(path) for path in (root / FOLDER).glob("*.json")}
        self._records = {job: record for job, record in found.items() if record}
        self._inventory = read_record(root / INVENTORY)
        self._ours: defaultdict[str, set[str]] = defaultdict(set)
        for record in filter(None, [self._inventory, *self._records.values()]):
            self._claim(record.files)
        self._on_disk: dict[str, str | None] = {}

    def _claim(self, files: Claims) -> None:
        for name, hashes in files.items():
            self._ours[name].update(hashes)

    def _digest(self, name: str) -> str | None:
        if name not in self._on_disk:
            path = self._root / name
            with writing_to(path):
                self._on_disk[name] = _hash(name, path.read_bytes()) if path.is_file() else None
        return self._on_disk[name]

    def is_doubtful(self, name: str) -> bool:
        """Whether something is there that no record vouches for."""
        return self._digest(name) not in (None, *self._ours.get(name, ()))

    def check_replaceable(self, files: Mapping[str, bytes]) -> None:
        """Refuse to go on if writing these would lose an edit, or somebody else's file."""
        lost = [
            name
            for name, content in files.items()
            if self.is_doubtful(name) and self._digest(name) != _hash(name, content)
        ]
        if lost:
            edited = lost[0] in self._ours
            cause = "has been edited since frogviz wrote it" if edited else "is not frogviz's"
            others = f", and the {len(lost) - 1} more like it" if lost[1:] else ""
            raise CannotWrite(
                f"{str(self._root / lost[0])!r} {cause}. Move it away{others}, or build in"
                " another folder."
            )

    def current(self, job: str, recipe: str) -> Record | None:
        """The job's record, if it was done with this recipe and its files are as it left them."""
        record = self._records.get(job)
        if not record or record.recipe != _sealed(recipe, record.files, record.facts):
            return None
        return record if all(self._digest(n) in record.files[n] for n in record.files) else None

    def store(self, job: str, recipe: str, files: Mapping[str, bytes], facts: Any) -> int:
        """Write a job's files, in an order that can be interrupted anywhere. Gives how many."""
        after = {name: [_hash(name, content)] for name, content in files.items()}
        changed = [name for name in files if [self._digest(name)] != after[name]]
        self._claim(after)
        if job in self._records and self._records[job].files.keys() - after.keys():
            self._save_inventory(self._claims(self._ours))
        self._save(job, Record(self._claims(after)))
        replace_all((self._root / name, files[name]) for name in changed)
        self._on_disk |= {name: after[name][0] for name in changed}
        self._save(job, Record(after, _sealed(recipe, after, facts), facts))
        return len(changed)

    def _claims(self, names: Iterable[str]) -> Claims:
        return {name: sorted(self._ours[name]) for name in sorted(names)}

    def _save(self, job: str, record: Record) -> None:
        self._records[job] = record
        replace_all([(self._root / FOLDER / f"{job}.json", record.to_bytes())])

    def _save_inventory(self, files: Claims) -> None:
        if Record(files) != self._inventory:
            self._inventory = Record(dict(sorted(files.items())))
            replace_all([(self._root / INVENTORY, self._inventory.to_bytes())])

    def _made_by(self, jobs: Iterable[str]) -> Claims:
        return {name: claim for job in jobs for name, claim in self._records[job].files.items()}

    def leftovers(self, jobs: Collection[str], suspects: Iterable[str] = ()) -> list[str]:
        """The files of earlier builds, and any `suspects`, that none of these jobs made."""
        others = {*self._ours, *suspects} - self._made_by(jobs).keys()
        return sorted(filter(self._digest, others))

    def made_with(self, facts: Any) -> set[str]:
        """The files that are as a job left them which reported these facts."""
        records = (record for record in self._records.values() if record.facts == facts)
        claims = (claim for record in records for claim in record.files.items())
        return {name for name, hashes in claims if self._digest(name) in hashes}

    def remove(self, names: Iterable[str]) -> int:
        """Remove those that have not been edited. Gives how many."""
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
        """Take the inventory, and forget other jobs whose files are no longer all there."""
        self._save_inventory(self._made_by(jobs) | self._claims(self.leftovers(jobs)))
        for job in self._records.keys() - jobs:
            if not all(map(self._digest, self._records[job].files)):
                path = self._root / FOLDER / f"{job}.json"
                with writing_to(path):
                    path.unlink()

    def sweep(self) -> None:
        """Remove the drafts that a killed build left."""
        for folder in {Path(name).parent for name in self._ours} | {Path(FOLDER)}:
            for draft in (self._root / folder).glob(DRAFTS):
                draft.unlink()


def _hash(name: str, content: bytes) -> str:
    """Git may change a text file's line endings, and that is no edit."""
    return digest(content.replace(b"\r\n", b"\n") if name.endswith(_TEXT) else content)


def _sealed(recipe: str, files: Claims, facts: Any) -> str:
    """A record that has been altered in any way no longer matches its recipe."""
    return digest(json.dumps([recipe, files, facts]).encode())
