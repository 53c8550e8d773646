"""Runs the jobs of a build that are out of date, on several cores."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from filelock import FileLock

from frogviz import limits
from frogviz.errors import BadInput, CannotWrite
from frogviz.files.atomic import writing_to
from frogviz.web.gallery.ledger import FOLDER, Ledger, hash_of

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

Product = tuple[dict[str, bytes], Any]
"""A job's files by name, and facts about them that JSON can hold."""
Progress = Callable[[int, int], None]

_LOCK_SECONDS = 3600
_MOST_ON_WINDOWS = 61
_WAIT_SECONDS = 0.2


class BuildJob(NamedTuple):
    """One call that makes some of a gallery's files."""

    name: str
    """Also the name of its stored record."""
    make: Callable[..., Product]
    arguments: tuple[Any, ...]
    """Plain data, or values with a whole `repr`. The job is done again when they change."""


def cores() -> int:
    """The default number of workers."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(count or 1, limits.WORKERS)


@cache
def _source_hash() -> str:
    """A hash of frogviz itself, so that a new release redoes every job."""
    package = Path(__file__).parents[2]
    sources = (p for p in sorted(package.rglob("*.*")) if p.is_file() and p.suffix != ".pyc")
    return hash_of(b"".join(path.read_bytes() for path in sources))


def _perform(job: BuildJob) -> Product:
    return job.make(*job.arguments)


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    import gc
    from multiprocessing import parent_process

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    gc.set_threshold(200_000)


def _refuse_a_rerun() -> None:
    """Stop a worker that is running the user's script again, for lack of a main guard.

    It would wait on the lock that its parent holds.
    """
    from multiprocessing import current_process, parent_process

    if current_process().name != "MainProcess" and parent_process() is None:
        raise BadInput('With workers, call gallery() under `if __name__ == "__main__":`.')


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """Delay Ctrl-C. Workers started meanwhile inherit that, so it cannot break their start-up."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Builder:
    """Holds the folder for one build. Workers only make bytes; all writing is done here."""

    def __init__(
        self,
        root: Path,
        inputs: Iterable[Path],
        expected: Collection[str],
        workers: int,
        total: int,
        progress: Progress | None,
        force: bool,
    ) -> None:
        """`inputs` are the user's files, such as a logo: every job is redone if one changes.

        `expected` names the files that may be written, and `total` counts the jobs.
        """
        self._inputs = [_source_hash(), *(hash_of(file.read_bytes()) for file in inputs)]
        self._root, self._expected, self._total, self._progress = root, expected, total, progress
        self._workers = min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
        self._unwritten: list[tuple[str, str, dict[str, bytes], Any]] = []
        self._force = force
        self._pool: ProcessPoolExecutor | None = None
        self._done = self.written = self.files = 0

    def __enter__(self) -> Self:
        if self._workers > 1:
            _refuse_a_rerun()
        with ExitStack() as stack, writing_to(self._root):
            (self._root / FOLDER).mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(self._root / FOLDER / "lock", timeout=_LOCK_SECONDS))
            self.ledger = Ledger(self._root)
            self.ledger.remove_drafts()
            # If a file may be in the way, nothing is written until all have been made and checked.
            self._holds_back = not self._force and any(map(self.ledger.is_doubtful, self._expected))
            self._held = stack.pop_all()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with self._held:
            if self._pool:
                if failure:
                    from multiprocessing import active_children

                    for worker in set(active_children()) - self._others:
                        worker.kill()
                self._pool.shutdown(cancel_futures=True)

    def run(self, jobs: Sequence[BuildJob]) -> dict[str, Any]:
        """Bring these jobs up to date, and give the facts of each."""
        facts, recipes = {}, {}
        for job in jobs:
            recipe = hash_of(json.dumps([self._inputs, job.arguments], default=repr).encode())
            if record := self.ledger.record_if_current(job.name, recipe):
                facts[job.name] = record.facts
                self._advance(len(record.files))
            else:
                recipes[job.name] = recipe
        for job, (files, reported) in self._products([job for job in jobs if job.name in recipes]):
            self._unwritten.append((job.name, recipes[job.name], files, reported))
            if not self._holds_back:
                self.write()
            facts[job.name] = reported
            self._advance(len(files))
        return facts

    def write(self) -> None:
        """Write the files that were held back, or none of them if one may not be replaced."""
        if not self._force:
            self.ledger.check_replaceable(
                {name: files[name] for _, _, files, _ in self._unwritten for name in files}
            )
        self.written += sum(self.ledger.store(*product) for product in self._unwritten)
        self._unwritten.clear()

    def _advance(self, files: int) -> None:
        self._done += 1
        self.files += files
        if self._progress:
            self._progress(self._done, self._total)

    def _products(self, jobs: list[BuildJob]) -> Iterator[tuple[BuildJob, Product]]:
        """Do the jobs, and give each with its product as it finishes."""
        if self._workers == 1 or (len(jobs) < 4 and not self._pool):
            yield from ((job, _perform(job)) for job in jobs)
            return
        from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, ProcessPoolExecutor, wait
        from multiprocessing import active_children, get_context

        if not self._pool:
            # Spawn is the only way on Windows and macOS, so it is the one way everywhere.
            self._pool = ProcessPoolExecutor(self._workers, get_context("spawn"), _start_worker)
            self._others = set(active_children())
        try:
            with _holding_ctrl_c():
                pending = {self._pool.submit(_perform, job): job for job in jobs}
            while pending:
                # On Windows, Ctrl-C cannot break into a wait that has no end.
                for future in wait(pending, _WAIT_SECONDS, FIRST_COMPLETED).done:
                    yield pending.pop(future), future.result()
        except BrokenExecutor:
            raise CannotWrite(
                "A worker was killed, perhaps for lack of memory.",
                "Nothing is lost: run it again, with {--workers 1} if it happens twice.",
            ) from None
