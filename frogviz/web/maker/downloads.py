"""The compiled parts of the maker: pinned, fetched by npm and pip, and kept in a cache."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import is_zipfile

from platformdirs import user_cache_path

from frogviz.errors import BadInput
from frogviz.files.atomic import writing_to
from frogviz.files.signatures import digest

_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
"""The Python version and the platform of the pinned Pyodide, for which wheels are fetched."""


class Pin(NamedTuple):
    """One exact archive of a package."""

    name: str
    version: str
    sha256: str


PYODIDE = Pin(
    "pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
)
PDFJS = Pin(
    "pdfjs-dist", "5.6.205", "e196561c11faacf04e224e177b5d792619136cec5bd2274d8c743e577239ebc7"
)
OMGGIF = Pin("omggif", "1.0.10", "576d726ddedd2c546750707e01cd247752027aa9250a6066e32047aa3d25287e")
MEDIABUNNY = Pin(
    "mediabunny", "1.66.7", "4183287ab2c9b12bea6a90bc73f5aadf1602b09a19c558ae42df03c93cab14e2"
)
WHEELS = {
    "numpy": Pin(
        "numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
    ),
    "python_calamine": Pin(
        "python-calamine",
        "0.12.0",
        "5ecb19e9637f41008c670023bf54615478f03dc78a356f096ed91fca21ddb603",
    ),
    "typst": Pin(
        "typst", "0.15.2", "39f9320f7a07623e90b0a53cc5e913649cf381d2ff7e9293a5bc327831811a36"
    ),
    "uharfbuzz": Pin(
        "uharfbuzz", "0.57.0", "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541"
    ),
}
"""The compiled libraries, by the name that is imported."""
PINS = (PYODIDE, PDFJS, OMGGIF, MEDIABUNNY, *WHEELS.values())


_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_PRECOMPILE = """
import { writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
pyodide.runPython(process.argv[2]);
writeFileSync("compiled.zip", pyodide.FS.readFile("/compiled.zip"));
"""


def fetch_all() -> None:
    """Fetch or make whatever the cache lacks."""
    for pin in PINS:
        fetch(pin)
    standard_library()


def fetch(pin: Pin) -> bytes:
    """The package's archive, from the cache if a sound copy is there."""
    return _cached(f"{pin.name}-{pin.version}", partial(_matches, pin=pin), partial(_download, pin))


def npm_files(pin: Pin, paths: Collection[str]) -> dict[str, bytes]:
    files = {}
    with tarfile.open(fileobj=io.BytesIO(fetch(pin))) as package:
        for member in package:
            path = member.name.removeprefix("package/")
            if path in paths and (stream := package.extractfile(member)):
                files[path] = stream.read()
    return files


def standard_library() -> bytes:
    """Pyodide's, as precompile.py leaves it."""
    script = Path(__file__).with_name("precompile.py").read_text(encoding="utf-8")

    def make(folder: Path) -> Path:
        for path, content in npm_files(PYODIDE, _PYODIDE_FILES).items():
            (folder / path).write_bytes(content)
        (folder / "precompile.mjs").write_text(_PRECOMPILE, encoding="utf-8")
        _run([_program("node"), "precompile.mjs", script], folder, PYODIDE)
        return folder / "compiled.zip"

    name = f"stdlib-{digest(PYODIDE.sha256.encode(), script.encode()).decode()}"
    return _cached(name, lambda data: is_zipfile(io.BytesIO(data)), make)


def _cached(name: str, is_sound: Callable[[bytes], bool], make: Callable[[Path], Path]) -> bytes:
    cache = Path(os.environ.get("FROGVIZ_CACHE") or user_cache_path("frogviz"))
    kept = cache / name
    with writing_to(cache):
        if kept.is_file() and is_sound(data := kept.read_bytes()):
            return data
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as folder:
            make(Path(folder)).replace(kept)
        return kept.read_bytes()


def _matches(data: bytes, pin: Pin) -> bool:
    return hashlib.sha256(data).hexdigest() == pin.sha256


def _command(pin: Pin) -> list[str]:
    if pin in WHEELS.values():
        wanted = "--only-binary", ":all:", "--python-version", _PYTHON, "--platform", _PLATFORM
        pip = sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps"
        return [*pip, *wanted, f"{pin.name}=={pin.version}"]
    return [_program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BadInput(
        "The maker needs npm, to fetch Pyodide.", "Install Node.js, or leave {--maker} out."
    )


def _run(command: list[str], folder: Path, pin: Pin) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"Exit code {done.returncode}"]
        cause = next((line for line in lines if "error" in line[:99].lower()), lines[-1])
        raise BadInput(
            "Cannot fetch {package} for the maker: {cause}.",
            "Check that pip, npm and Node.js 18 or later work here, and try again.",
            package=f"{pin.name} {pin.version}",
            cause=cause[:200].rstrip("."),
        )


def _download(pin: Pin, folder: Path) -> Path:
    _run(_command(pin), folder, pin)
    for file in folder.iterdir():
        if _matches(file.read_bytes(), pin):
            return file
    raise BadInput(
        "The download of {package} does not have the expected hash, and was not used.",
        "Check the index that pip or npm is set to, and try again.",
        package=f"{pin.name} {pin.version}",
    )
