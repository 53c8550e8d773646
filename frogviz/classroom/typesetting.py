"""Hands an outline to Typst. Everything goes as JSON, so users' text is never markup."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

import typst

from frogviz.figures.kit import Kit
from frogviz.files.atomic import writing_to
from frogviz.scene.fonts import dejavu_file

TEMPLATES = Path(__file__).parent / "templates"

_OWN_FAMILY = "Own"
_FAMILY_NAME_IDS = (1, 16, 21)


def typeset(template: str, kit: Kit, outline: dict[str, Any]) -> bytes:
    theme = {name: value for name, value in vars(kit.theme).items() if isinstance(value, str)}
    own = kit.lettering.font
    families = [_OWN_FAMILY, "DejaVu Sans"] if own else ["DejaVu Sans"]
    lang, _, region = kit.words.lang.partition("-")
    language = {"lang": lang, "region": region if len(region) == 2 else None}
    data = outline | {"fonts": families, "theme": theme} | language
    # Typst takes folders of fonts. One with only ours keeps the result the same on every machine.
    with writing_to(Path(gettempdir())), TemporaryDirectory() as folder:
        for bold in False, True:
            shutil.copy(dejavu_file(bold=bold), folder)
        if own:
            _copy_renamed(own.file, Path(folder) / "own.ttf")
        pdf = typst.compile(
            b"".join((TEMPLATES / name).read_bytes() for name in ("typed.typ", template)),
            font_paths=typst.Fonts(False, False, [folder]),
            sys_inputs={"outline": json.dumps(data)},
        )
    assert isinstance(pdf, bytes)
    return pdf


def _copy_renamed(font_file: Path, copy: Path) -> None:
    """Typst drops words such as Narrow from a family's name, and would then pick another face."""
    from fontTools.ttLib import TTFont

    with TTFont(font_file, fontNumber=0, recalcTimestamp=False) as font:
        for name_id in _FAMILY_NAME_IDS:
            font["name"].removeNames(nameID=name_id)
        font["name"].setName(_OWN_FAMILY, 1, platformID=3, platEncID=1, langID=0x409)
        font.flavor = None
        font.save(copy)
