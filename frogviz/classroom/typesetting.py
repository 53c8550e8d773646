"""Hands an outline to Typst. Everything goes as JSON, so users' text is never markup."""

import json
import shutil
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from types import ModuleType
from typing import Any

import typst

from frogviz.classroom.finishing import finished
from frogviz.classroom.likeness import likeness
from frogviz.figures.kit import Kit
from frogviz.figures.page.captions import bare_scene
from frogviz.files.atomic import writing_to
from frogviz.scene.fonts import dejavu_file, lexend
from frogviz.scene.lettering import Lettering
from frogviz.scene.model import Drawing, Image, distinct_parts
from frogviz.writers.svg import as_text

_TEMPLATES = Path(__file__).parent / "templates"
_OWN_FAMILY = "Own"
_FAMILY_NAME_IDS = (1, 16, 21)


def typeset(
    template: str,
    kit: Kit,
    outline: dict[str, Any],
    adapt: Callable[[Any], Any],
    printing: str = "/Duplex/Simplex",
) -> bytes:
    """Set an outline as PDF, with one of the files in `templates/`.

    Every part of the outline first passes through `adapt`. The template gets each named tuple as a
    dictionary, with its class as `kind`, and shows each `Drawing` with `drawn`.
    `printing` is what the file asks of a printer.
    """
    theme = {name: value for name, value in vars(kit.theme).items() if isinstance(value, str)}
    lang, _, region = kit.words.lang.partition("-")
    own = kit.lettering.font
    with writing_to(Path(gettempdir())), TemporaryDirectory() as name:
        folder = Path(name)
        settings = {
            "theme": theme,
            "lang": lang,
            "region": region if len(region) == 2 else None,
            "fonts": _copy_fonts(kit.lettering, folder),
        }
        encoder = _Encoder(folder, adapt)
        data = encoder.encode(outline)
        (folder / "main.typ").write_bytes(
            b"".join((_TEMPLATES / part).read_bytes() for part in ("typed.typ", template))
        )
        # A folder with only our fonts keeps the result the same on every machine.
        compile_pdf = partial(
            typst.compile,
            str(folder / "main.typ"),
            font_paths=typst.Fonts(False, False, [name]),
            sys_inputs={
                "outline": json.dumps(data | settings),
                "thicken_bold": "yes" if own and not own.has_weights else "no",
            },
        )
        try:
            pdf = compile_pdf(pdf_standards="ua-1")
        except typst.TypstError:
            # A teacher's own font or translation may fail that standard, and still print well.
            pdf = compile_pdf()
    assert isinstance(pdf, bytes)
    return finished(pdf, encoder.pictures, printing)


def measures_in(module: ModuleType) -> dict[str, Any]:
    """A module's public constants, for a template to use."""
    return {
        name: value for name, value in vars(module).items() if name.isupper() and name[0] != "_"
    }


class _Encoder:
    """Turns an outline into plain data, and collects its drawings."""

    def __init__(self, folder: Path, adapt: Callable[[Any], Any]) -> None:
        self._folder, self._adapt = folder, adapt
        self._sources: dict[Hashable, str] = {}
        self.pictures: dict[bytes, Drawing] = {}

    def encode(self, part: Any) -> Any:
        if isinstance(part, Drawing):
            return self._source(part)
        part = self._adapt(part)
        if hasattr(part, "_asdict"):
            part = {"kind": type(part).__name__, **part._asdict()}
        if isinstance(part, dict):
            return {key: self.encode(value) for key, value in part.items()}
        return list(map(self.encode, part)) if isinstance(part, list | tuple) else part

    def _source(self, drawing: Drawing) -> str:
        """The drawing's name in `pictures`, or the name of an SVG file if it holds pixels."""
        key = likeness(drawing.items), drawing.box
        if key not in self._sources:
            if any(isinstance(item, Image) for item in distinct_parts(drawing.items)):
                self._sources[key] = name = f"{len(self._sources)}.svg"
                (self._folder / name).write_text(as_text(bare_scene(drawing, "")), encoding="utf-8")
            else:
                self._sources[key] = name = f"drawing {len(self._sources)}"
                self.pictures[name.encode()] = drawing
        return self._sources[key]


def _copy_fonts(lettering: Lettering, folder: Path) -> list[str]:
    """Copy every font that may be needed, and return their families in the order to try them."""
    for file in lexend().file, dejavu_file(), dejavu_file(bold=True):
        shutil.copy(file, folder)
    if lettering.font:
        _copy_renamed(lettering.font.file, folder / "own.ttf")
    first = _OWN_FAMILY if lettering.font else lettering.main_font.family
    return [first, lexend().family, "DejaVu Sans"]


def _copy_renamed(font_file: Path, copy: Path) -> None:
    """Copy a font under a plain name, since Typst would take Arial Narrow for Arial."""
    from fontTools.ttLib import TTFont

    with TTFont(font_file, fontNumber=0, recalcTimestamp=False) as font:
        for name_id in _FAMILY_NAME_IDS:
            font["name"].removeNames(nameID=name_id)
        font["name"].setName(_OWN_FAMILY, 1, platformID=3, platEncID=1, langID=0x409)
        font.flavor = None
        font.save(copy)
