"""What the browser runs: Pyodide, PDF.js, one archive for each library, and their licences.

Libraries in pure Python are copied from this installation, so that the maker and the command
use the same ones. The compiled ones are the pins of `downloads.py`.
"""

import io
import re
import tarfile
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from frogviz.files.archives import zipped
from frogviz.scene.fonts import dejavu_file
from frogviz.web.maker import downloads

Files = dict[str, bytes]

COPIED = {
    "babel": "babel",
    "bidi": "python-bidi",
    "chardet": "chardet",
    "fontTools": "fonttools",
    "fontpkg_lexend": "fontpkg-lexend",
    "frogviz": "frogviz",
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
    "svgwrite": "svgwrite",
    "webcolors": "webcolors",
    "xlsxwriter": "xlsxwriter",
}
"""Each library's distribution, by the name that is imported."""
AT_START = ("frogviz", "fontpkg_lexend", "matplotlib", "svgwrite", "uharfbuzz", "webcolors")
"""What every picture needs. The worker fetches any other when Python asks for it."""
FOLDER = "/libraries"
"""Where the worker unpacks them."""
PYODIDE_DATA = (
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "pyodide/pyodide-lock.json",
)
"""The files that Pyodide fetches for itself."""

# Some hosts do not know that .mjs is JavaScript.
_FROM_NPM = {
    downloads.PYODIDE: {
        "pyodide.mjs": "pyodide/pyodide.js",
        "pyodide.asm.mjs": "pyodide/pyodide.asm.js",
        "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
        "pyodide-lock.json": "pyodide/pyodide-lock.json",
        "python_stdlib.zip": "pyodide/python_stdlib.zip",
    },
    downloads.PDFJS: {
        "legacy/build/pdf.min.mjs": "pdfjs/pdf.js",
        "legacy/build/pdf.worker.min.mjs": "pdfjs/pdf.worker.js",
        "LICENSE": "licences/pdfjs-dist.txt",
    },
}
_NOT_FOR_THE_BROWSER = {".so", ".pyd", ".pyc", ".pyi", ".c"}
_LICENCE = re.compile(r"(?i)licen[cs]e|copying")


def programs() -> Files:
    """Pyodide and PDF.js."""
    files = {}
    for pin, places in _FROM_NPM.items():
        with tarfile.open(fileobj=io.BytesIO(downloads.fetch(pin))) as package:
            for member in package:
                place = places.get(member.name.removeprefix("package/"))
                if place and (stream := package.extractfile(member)):
                    files[place] = stream.read()
    return files


def libraries(languages: Iterable[str], own_files: Mapping[str, bytes]) -> Files:
    """A zip file for each library. The site's own font and catalogue go with frogviz."""
    copies = copied_libraries(languages)
    copies["frogviz"] |= own_files
    wheels = {module: downloads.fetch(pin) for module, pin in downloads.WHEELS.items()}
    return {module: zipped(files) for module, files in copies.items()} | wheels


def copied_libraries(languages: Iterable[str]) -> dict[str, Files]:
    copies = {module: dict(_copy(module)) for module in COPIED}
    copies["babel"] = _with_locales(copies["babel"], languages)
    # Its own __init__ imports the compiled half.
    copies["bidi"]["bidi/__init__.py"] = b""
    return copies | {"matplotlib": _dejavu()}


def _copy(module: str) -> Iterator[tuple[str, bytes]]:
    found = find_spec(module)
    assert found and found.origin
    folder = Path(found.origin).parent
    for file in sorted(folder.rglob("*")):
        if file.is_file() and file.suffix not in _NOT_FOR_THE_BROWSER:
            yield file.relative_to(folder.parent).as_posix(), file.read_bytes()


def _with_locales(babel: Files, languages: Iterable[str]) -> Files:
    """Nearly all of Babel is data for other languages."""
    wanted = {"root", "en", *(code.partition("-")[0] for code in languages)}
    return {
        name: content
        for name, content in babel.items()
        if "/locale-data/" not in name or PurePosixPath(name).stem.partition("_")[0] in wanted
    }


def _dejavu() -> Files:
    """Matplotlib does not run in the browser, but its folder is where frogviz finds DejaVu."""
    fonts = dejavu_file(), dejavu_file(bold=True)
    files = {f"matplotlib/mpl-data/fonts/ttf/{font.name}": font.read_bytes() for font in fonts}
    return files | {"matplotlib/__init__.py": b""}


def licences() -> Files:
    """A text file for each thing that is served, and a list of their versions."""
    texts = {
        file.stem: file.read_bytes() for file in Path(__file__).with_name("licences").iterdir()
    }
    texts["dejavu"] = dejavu_file().with_name("LICENSE_DEJAVU").read_bytes()
    versions = {pin.name: pin.version for pin in downloads.PINS}
    for name in COPIED.values():
        installed = distribution(name)
        found = [file for file in installed.files or () if _is_licence(file.as_posix())]
        texts[name] = b"\n\n".join(file.read_binary() for file in sorted(found))
        versions[name] = installed.version
    for pin in downloads.WHEELS.values():
        with ZipFile(io.BytesIO(downloads.fetch(pin))) as wheel:
            texts[pin.name] = b"\n\n".join(map(wheel.read, filter(_is_licence, wheel.namelist())))
    texts["versions"] = "".join(f"{name} {versions[name]}\n" for name in sorted(versions)).encode()
    return {f"licences/{name}.txt": text for name, text in texts.items()}


def _is_licence(path: str) -> bool:
    return ".dist-info/" in path and bool(_LICENCE.search(path))
