"""What the browser runs: Pyodide, scripts from npm, an archive for each library, and licences.

Libraries in pure Python are copied from this installation, so that the maker and the command
use the same ones. The compiled ones are the pins of `downloads.py`.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from frogviz.files.archives import zipped
from frogviz.scene.fonts import dejavu_file
from frogviz.web.maker import downloads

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

# Some hosts do not know that .mjs is JavaScript.
_FROM_NPM = {
    downloads.PYODIDE: {
        "pyodide.mjs": "pyodide.js",
        "pyodide.asm.mjs": "pyodide.asm.js",
        "pyodide.asm.wasm": "pyodide.asm.wasm",
        "pyodide-lock.json": "pyodide-lock.json",
    },
    downloads.PDFJS: {
        "legacy/build/pdf.min.mjs": "pdf.js",
        "legacy/build/pdf.worker.min.mjs": "pdf.worker.js",
    },
    downloads.OMGGIF: {"omggif.js": "omggif.js"},
    downloads.MEDIABUNNY: {"dist/bundles/mediabunny.min.mjs": "mediabunny.js"},
}
_NOT_FOR_THE_BROWSER = {".so", ".pyd", ".pyc", ".pyi", ".c"}
_LICENCE = re.compile(r"(?i)licen[cs]e|copying")


def runtime_files(languages: Iterable[str], own_files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The programs and libraries. `own_files`, such as the site's font, go beside frogviz."""
    copies = copied_libraries(languages)
    copies["frogviz"] |= own_files
    archives = {module: zipped(files) for module, files in copies.items()}
    archives |= {module: downloads.fetch(pin) for module, pin in downloads.WHEELS.items()}
    return _programs() | {f"{module}.zip": archive for module, archive in archives.items()}


def _programs() -> dict[str, bytes]:
    files = {"python_stdlib.zip": downloads.standard_library()}
    for pin, names in _FROM_NPM.items():
        files |= {names[path]: content for path, content in downloads.npm_files(pin, names).items()}
    # It is older than modules.
    files["omggif.js"] += b"\nexport { GifWriter };\n"
    return files


def copied_libraries(languages: Iterable[str]) -> dict[str, dict[str, bytes]]:
    """The files of each library that is copied from this installation."""
    copies = {module: dict(_copy(module)) for module in COPIED}
    copies["babel"] = _without_other_locales(copies["babel"], languages)
    # Its own __init__ imports the compiled half.
    copies["bidi"]["bidi/__init__.py"] = b""
    return copies | {"matplotlib": _dejavu()}


def _copy(module: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(module)
    assert spec and spec.origin
    folder = Path(spec.origin).parent
    for file in sorted(folder.rglob("*")):
        if file.is_file() and file.suffix not in _NOT_FOR_THE_BROWSER:
            yield file.relative_to(folder.parent).as_posix(), file.read_bytes()


def _without_other_locales(babel: dict[str, bytes], languages: Iterable[str]) -> dict[str, bytes]:
    """Babel's files without the data for other languages, which is nearly all of it."""
    wanted = {"root", "en", *(code.partition("-")[0] for code in languages)}
    return {
        name: content
        for name, content in babel.items()
        if "/locale-data/" not in name or PurePosixPath(name).stem.partition("_")[0] in wanted
    }


def _dejavu() -> dict[str, bytes]:
    """The DejaVu fonts in an empty matplotlib package, which is where frogviz looks for them."""
    fonts = dejavu_file(), dejavu_file(bold=True)
    files = {f"matplotlib/mpl-data/fonts/ttf/{font.name}": font.read_bytes() for font in fonts}
    return files | {"matplotlib/__init__.py": b""}


def licences() -> dict[str, bytes]:
    """A text file for each thing that is served, and a list of their versions."""
    texts = {
        file.stem: file.read_bytes() for file in Path(__file__).with_name("licences").iterdir()
    }
    texts["dejavu"] = dejavu_file().with_name("LICENSE_DEJAVU").read_bytes()
    for pin in downloads.PDFJS, downloads.MEDIABUNNY:
        texts[pin.name] = downloads.npm_files(pin, ["LICENSE"])["LICENSE"]
    # Its licence is the comment that opens it.
    texts["omggif"] = downloads.npm_files(downloads.OMGGIF, ["omggif.js"])["omggif.js"].partition(
        b"\n\n"
    )[0]
    versions = {pin.name: pin.version for pin in downloads.PINS}
    for name in COPIED.values():
        installed = distribution(name)
        own = [file for file in installed.files or () if _is_licence(file.as_posix())]
        texts[name] = b"\n\n".join(file.read_binary() for file in sorted(own))
        versions[name] = installed.version
    for pin in downloads.WHEELS.values():
        with ZipFile(io.BytesIO(downloads.fetch(pin))) as wheel:
            texts[pin.name] = b"\n\n".join(map(wheel.read, filter(_is_licence, wheel.namelist())))
    texts["versions"] = "".join(f"{name} {versions[name]}\n" for name in sorted(versions)).encode()
    return {f"licences/{name}.txt": text for name, text in texts.items()}


def _is_licence(path: str) -> bool:
    return ".dist-info/" in path and bool(_LICENCE.search(path))
