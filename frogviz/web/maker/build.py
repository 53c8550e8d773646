"""The files of a site's make/ folder."""

import hashlib
from pathlib import Path

from frogviz.scene.fonts import lexend
from frogviz.style import Style
from frogviz.web.maker import downloads, page, runtime


def check() -> None:
    """Fetch whatever the cache lacks, so that a failure comes before anything is written."""
    for pin in downloads.PINS:
        downloads.fetch(pin)


def files(style: Style, title: str) -> dict[str, bytes]:
    """By their paths in the folder. `style` and `title` are the site's."""
    languages = [each.words.lang for each in page.styles_by_page(style).values()]
    libraries = runtime.libraries(languages, page.own_files(style))
    programs, licences = runtime.programs(), runtime.licences()
    served = {f"libraries/{module}.zip": content for module, content in libraries.items()}
    manifest = {
        "pyodide": [_entry(name, programs) for name in runtime.PYODIDE_DATA],
        "libraries": {module: _entry(f"libraries/{module}.zip", served) for module in libraries},
        "atStart": runtime.AT_START,
        "folder": runtime.FOLDER,
    }
    scripts = sorted(Path(__file__).with_name("scripts").glob("*.js"))
    return {
        **programs,
        **licences,
        **served,
        **{f"scripts/{script.name}": script.read_bytes() for script in scripts},
        "lexend.ttf": lexend().file.read_bytes(),
        **page.files(style, title, manifest, sorted(licences)),
    }


def _entry(name: str, served: dict[str, bytes]) -> dict[str, object]:
    """The address changes with the contents, so that a browser never mixes two releases."""
    content = served[name]
    return {"url": f"{name}?v={hashlib.sha256(content).hexdigest()[:8]}", "size": len(content)}
