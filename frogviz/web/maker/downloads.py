"""The compiled parts of the maker: pinned, fetched by npm and pip, and kept in a cache."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from frogviz.errors import BadInput
from frogviz.files.atomic import writing_to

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


def fetch_all() -> None:
    """Fetch whatever the cache lacks."""
    for pin in PINS:
        fetch(pin)


def fetch(pin: Pin) -> bytes:
    """The package's archive, from the cache if a sound copy is there."""
    cache = Path(os.environ.get("FROGVIZ_CACHE") or user_cache_path("frogviz"))
    kept = cache / f"{pin.name}-{pin.version}"
    with writing_to(cache):
        if kept.is_file() and _matches(data := kept.read_bytes(), pin):
            return data
        command = _command(pin)
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as folder:
            _download(pin, command, Path(folder)).replace(kept)
        return kept.read_bytes()


def _matches(data: bytes, pin: Pin) -> bool:
    return hashlib.sha256(data).hexdigest() == pin.sha256


def _command(pin: Pin) -> list[str]:
    if pin in WHEELS.values():
        wanted = "--only-binary", ":all:", "--python-version", _PYTHON, "--platform", _PLATFORM
        pip = sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps"
        return [*pip, *wanted, f"{pin.name}=={pin.version}"]
    if npm := shutil.which("npm"):
        return [npm, "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    raise BadInput(
        "The maker needs npm, to fetch Pyodide.", "Install Node.js, or leave {--maker} out."
    )


def _download(pin: Pin, command: list[str], folder: Path) -> Path:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"Exit code {done.returncode}"]
        cause = next((line for line in lines if "error" in line.lower()), lines[-1])
        raise BadInput(
            "Cannot fetch {package} for the maker: {cause}.",
            "Check that pip and npm work here, and try again.",
            package=f"{pin.name} {pin.version}",
            cause=cause[:200].rstrip("."),
        )
    for file in folder.iterdir():
        if _matches(file.read_bytes(), pin):
            return file
    raise BadInput(
        "The download of {package} does not have the expected hash, and was not used.",
        "Check the index that pip or npm is set to, and try again.",
        package=f"{pin.name} {pin.version}",
    )
