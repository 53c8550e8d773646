"""Hands an outline to Typst. Everything goes as JSON, so users' text is never markup."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

import typst

from frogviz.figures.kit import Kit
from frogviz.files import writing_to
from frogviz.scene.fonts import dejavu, dejavu_file

TEMPLATES = Path(__file__).parent / "templates"


def typeset(template: str, kit: Kit, outline: dict[str, Any]) -> bytes:
    own = [kit.font] if kit.font else []
    theme = {name: value for name, value in vars(kit.theme).items() if isinstance(value, str)}
    data = outline | {"fonts": [font.family for font in (*own, dejavu())], "theme": theme}
    files = [*(font.file for font in own), dejavu_file(), dejavu_file(bold=True)]
    # Typst takes folders of fonts. One with only ours keeps the result the same on every machine.
    with writing_to(Path(gettempdir())), TemporaryDirectory() as folder:
        for number, file in enumerate(files):
            shutil.copyfile(file, Path(folder) / f"{number}.ttf")
        pdf = typst.compile(
            (TEMPLATES / template).read_bytes(),
            font_paths=typst.Fonts(False, False, [folder]),
            sys_inputs={"outline": json.dumps(data)},
        )
    assert isinstance(pdf, bytes)
    return pdf
