"""Making a PPTX, and reading it back."""

from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE

import frogviz


def deck_of(folder, subject, **options):
    return Presentation(frogviz.slides(subject, folder / "f.pptx", **options).files[0])


def titles(deck):
    return [slide.shapes.title.text for slide in deck.slides]


def titled(deck, title):
    return deck.slides[titles(deck).index(title)]


def body(slide):
    return slide.placeholders[1].text


def pictures(slide):
    return [shape for shape in slide.shapes if shape.shape_type == MSO_SHAPE_TYPE.PICTURE]


def named(slide, kind):
    return {shape.name: shape for shape in slide.shapes if shape.name.startswith(f"!!{kind} ")}


def alt(shape):
    return shape.element.xpath(".//p:cNvPr/@descr")[0]


def pad_under(frog, slide):
    """In a row."""

    def apart(pad):
        return abs(pad.left + pad.width / 2 - frog.left - frog.width / 2)

    return int(min(named(slide, "pad").values(), key=apart).name.split()[1])


def seating(slide):
    return {name: pad_under(frog, slide) for name, frog in named(slide, "frog").items()}
