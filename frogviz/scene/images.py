"""Pictures from users' files, such as a school's logo."""

import io
import pathlib
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from frogviz.errors import BadInput, translatable
from frogviz.scene.model import Box, Image

if TYPE_CHECKING:
    import PIL.Image

LOGO_PIXELS = 600
"""On its longest side: 300 to the inch at five centimetres."""


class Logo(NamedTuple):
    """A logo as plain pixels, whatever its file was.

    They suit every format, and carry no script.
    """

    png: bytes
    width: int
    height: int

    def within(self, box: Box, *, anchor: float = 0.5) -> Image:
        """The logo, as large as fits a box. `anchor` runs from 0, against the left side, to 1."""
        scale = min(box.width / self.width, box.height / self.height)
        width, height = self.width * scale, self.height * scale
        left, top = box.left + (box.width - width) * anchor, box.top + (box.height - height) / 2
        return Image(self.png, Box(left, top, left + width, top + height))

    def no_larger_than(self, width: int, height: int) -> "Logo":
        if self.width <= width and self.height <= height:
            return self
        return _shrink(decoded(self), width, height)


def read_logo(file: pathlib.Path) -> Logo:
    import PIL.Image

    try:
        return _logo(file.read_bytes(), is_svg=file.suffix.lower() == ".svg")
    except (OSError, ValueError, SyntaxError, PIL.Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or translatable("It is not a usable picture")
        raise BadInput(
            "Cannot read the logo {file!r}. {why}.",
            "Give a PNG, JPEG or SVG file's path.",
            option="logo",
            file=str(file),
            why=cause,
        ) from error


@lru_cache(maxsize=4)
def _logo(data: bytes, *, is_svg: bool) -> Logo:
    import PIL.Image
    from PIL.ImageOps import exif_transpose

    picture = PIL.Image.open(io.BytesIO(_rasterise(data) if is_svg else data))
    upright = exif_transpose(picture).convert("RGBA")
    return _shrink(upright.crop(upright.getbbox()), LOGO_PIXELS, LOGO_PIXELS)


def _shrink(picture: "PIL.Image.Image", width: int, height: int) -> Logo:
    import PIL.Image

    picture.thumbnail((width, height), PIL.Image.Resampling.LANCZOS)
    stream = io.BytesIO()
    picture.save(stream, "PNG")
    return Logo(stream.getvalue(), *picture.size)


def _rasterise(svg: bytes) -> bytes:
    from resvg_py import svg_to_bytes

    from frogviz.scene.fonts import dejavu

    # Lettering in a font that the machine lacks would vanish, so ours stands in for it.
    fallback = dejavu()
    png = svg_to_bytes(
        svg_string=svg.decode("utf-8-sig"),
        width=LOGO_PIXELS,
        height=LOGO_PIXELS,
        dpi=96,
        font_files=[str(fallback.file)],
        font_family=fallback.family,
        serif_family=fallback.family,
        sans_serif_family=fallback.family,
    )
    return bytes(png)


def decoded(image: Image | Logo) -> "PIL.Image.Image":
    import PIL.Image

    return PIL.Image.open(io.BytesIO(image.png)).convert("RGBA")
