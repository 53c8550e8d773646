"""Runs the jobs of a build that are out of date, on several cores."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from filelock import FileLock

from frogviz.errors import CannotWrite
from frogviz.files import writing_to
from frogviz.web.ledger import FOLDER, Ledger, digest

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

Product = tuple[dict[str, bytes], Any]
"""A job's files by name, and facts about them that JSON can hold."""
Progress = Callable[[int, int], None]

_LOCK_SECONDS = 3600


class Job(NamedTuple):
    name: str
    task: str
    """A function of `tasks`, by name, so that an idle build imports no drawing code."""
    arguments: tuple[Any, ...]
    """Plain data. The job is done again when they change."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _own_fingerprint() -> str:
    package = Path(__file__).parent.parent
    sources = (p for p in sorted(package.rglob("*.*")) if p.is_file() and p.suffix != ".pyc")
    return digest(b"".join(path.read_bytes() for path in sources))


def _perform(job: Job) -> Product:
    product: Product = getattr(import_module("frogviz.web.tasks"), job.task)(*job.arguments)
    return product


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


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Workers inherit the hold, so Ctrl-C cannot break into their start-up."""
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

    def __init__(self, root: Path, workers: int, total: int, progress: Progress | None) -> None:
        self._root, self._workers, self._total, self._progress = root, workers, total, progress
        self._pool: ProcessPoolExecutor | None = None
        self._done = self.written = self.files = 0

    def __enter__(self) -> Self:
        with ExitStack() as stack, writing_to(self._root):
            (self._root / FOLDER).mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(self._root / FOLDER / "lock", timeout=_LOCK_SECONDS))
            self.ledger = Ledger(self._root)
            self.ledger.sweep()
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

    def run(self, jobs: Sequence[Job]) -> dict[str, Any]:
        """Bring these jobs up to date, and give the facts of each."""
        facts, recipes = {}, {}
        for job in jobs:
            recipe = digest(json.dumps([_own_fingerprint(), job]).encode())
            if record := self.ledger.current(job.name, recipe):
                facts[job.name] = record["facts"]
                self._advance(len(record["files"]))
            else:
                recipes[job.name] = recipe
        for job, (files, found) in self._products([job for job in jobs if job.name in recipes]):
            self.written += self.ledger.store(job.name, recipes[job.name], files, found)
            facts[job.name] = found
            self._advance(len(files))
        return facts

    def _advance(self, files: int) -> None:
        self._done += 1
        self.files += files
        if self._progress:
            self._progress(self._done, self._total)

    def _products(self, jobs: list[Job]) -> Iterator[tuple[Job, Product]]:
        if self._workers == 1 or (len(jobs) < 4 and not self._pool):
            yield from ((job, _perform(job)) for job in jobs)
            return
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
        from multiprocessing import active_children, get_context

        if not self._pool:
            # Spawn is the only way on Windows and macOS, so it is the one way everywhere.
            self._pool = ProcessPoolExecutor(self._workers, get_context("spawn"), _start_worker)
            self._others = set(active_children())
        try:
            with _ctrl_c_held():
                pending = {self._pool.submit(_perform, job): job for job in jobs}
            for future in as_completed(pending):
                yield pending.pop(future), future.result()
        except BrokenExecutor:
            raise CannotWrite(
                "A worker was killed, perhaps for lack of memory. Nothing is lost: run the"
                " command again, with --workers 1 if it happens twice."
            ) from None
