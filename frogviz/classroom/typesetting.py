"""Hands an outline to Typst. Everything goes as JSON, so users' text is never markup."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

import typst

from frogviz.figures.kit import Kit
from frogviz.figures.page.captions import bare_scene
from frogviz.files.atomic import writing_to
from frogviz.scene.fonts import dejavu_file, lexend
from frogviz.scene.lettering import Lettering
from frogviz.scene.model import Drawing, Image, distinct_parts
from frogviz.writers.pdf import PictureFile
from frogviz.writers.svg import as_text

TEMPLATES = Path(__file__).parent / "templates"

_OWN_FAMILY = "Own"
_FAMILY_NAME_IDS = (1, 16, 21)


def typeset(template: str, kit: Kit, outline: dict[str, Any]) -> bytes:
    """Set an outline as PDF. The template shows each `Drawing` in it with `drawn`."""
    theme = {name: value for name, value in vars(kit.theme).items() if isinstance(value, str)}
    lang, _, region = kit.words.lang.partition("-")
    own, pictures = kit.lettering.font, PictureFile()
    with writing_to(Path(gettempdir())), TemporaryDirectory() as name:
        folder = Path(name)
        settings = {
            "theme": theme,
            "lang": lang,
            "region": region if len(region) == 2 else None,
            "fonts": _copy_fonts(kit.lettering, folder),
        }
        data = _with_sources(outline, pictures, folder, {})
        (folder / "pictures.pdf").write_bytes(pictures.to_bytes())
        (folder / "main.typ").write_bytes(
            b"".join((TEMPLATES / part).read_bytes() for part in ("typed.typ", template))
        )
        # A folder with only our fonts keeps the result the same on every machine.
        pdf = typst.compile(
            str(folder / "main.typ"),
            font_paths=typst.Fonts(False, False, [name]),
            sys_inputs={
                "outline": json.dumps(data | settings),
                "thicken_bold": "yes" if own and not own.has_weights else "no",
            },
        )
    assert isinstance(pdf, bytes)
    return pdf


def _with_sources(part: Any, pictures: PictureFile, folder: Path, known: dict[int, object]) -> Any:
    """Replace each drawing by its page in `pictures`, or by an SVG file if it holds pixels."""
    if isinstance(part, dict):
        return {key: _with_sources(each, pictures, folder, known) for key, each in part.items()}
    if not isinstance(part, Drawing):
        is_list = isinstance(part, list | tuple)
        return [_with_sources(each, pictures, folder, known) for each in part] if is_list else part
    if id(part) not in known:
        if any(isinstance(item, Image) for item in distinct_parts(part.items)):
            known[id(part)] = name = f"{len(known)}.svg"
            (folder / name).write_text(as_text(bare_scene(part, "")), encoding="utf-8")
        else:
            known[id(part)] = pictures.add(part)
    return known[id(part)]


def _copy_fonts(lettering: Lettering, folder: Path) -> list[str]:
    """Copy every font that may be needed, and return their families in the order to try them."""
    for file in lexend().file, dejavu_file(), dejavu_file(bold=True):
        shutil.copy(file, folder)
    if lettering.font:
        _copy_renamed(lettering.font.file, folder / "own.ttf")
    first = _OWN_FAMILY if lettering.font else lettering.main_font.family
    return [first, lexend().family, "DejaVu Sans"]


def _copy_renamed(font_file: Path, copy: Path) -> None:
    """Typst drops words such as Narrow from a family's name, and would then pick another face."""
    from fontTools.ttLib import TTFont

    with TTFont(font_file, fontNumber=0, recalcTimestamp=False) as font:
        for name_id in _FAMILY_NAME_IDS:
            font["name"].removeNames(nameID=name_id)
        font["name"].setName(_OWN_FAMILY, 1, platformID=3, platEncID=1, langID=0x409)
        font.flavor = None
        font.save(copy)
