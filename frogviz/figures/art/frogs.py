"""The frog. It faces right, with its feet at the origin, and fits on one place."""

from typing import NamedTuple

from frogviz.figures.kit import Kit, cached_in_kit, label
from frogviz.puzzles.pieces import Team
from frogviz.scene.model import Item, Path, Role, Shape, Symbol, Use
from frogviz.scene.paths import ellipse, joined, path_from_svg
from frogviz.style.shades import WHITE
from frogviz.style.themes import FrogKind, Skin

HEIGHT = 0.76
_LINE = 0.028
_BIB_SPOT, _BIB_RADIUS = (0.0, -0.21), 0.185

_Dot = tuple[float, float, float]


class _Pose(NamedTuple):
    """Outlines and dots, from back to front, in hundredths of a place."""

    far_legs: str
    body: str
    belly: str
    haunch: str
    near_legs: str
    arm: str
    shoulder: _Dot
    spots: tuple[_Dot, ...]


_SITTING = _Pose(
    far_legs="M22 -20 L27 -4 M27 -4 L36 -3",
    body="M-34 -12 C-38 -33 -24 -48 -9 -54 C2 -64 28 -64 37 -53 C45 -45 44 -35 36 -29"
    " C31 -25 29 -20 26 -14 C22 -5 10 -3 -6 -3 C-20 -3 -32 -3 -34 -12 Z",
    belly="M37 -32 C30 -27 28 -21 25 -15 C21 -6 10 -4.5 -2 -4.5 C-1 -17 6 -29 18 -31"
    " C25 -32 31 -30 37 -32 Z",
    haunch="M-14 -6 C-3 -14 -8 -31 -22 -32 C-37 -33 -45 -17 -38 -7 C-35 -2 -22 -1 -14 -6 Z",
    near_legs="M-32 -3 L-12 -3 M-14 -3 L-6 -5 M-14 -3 L-7 0",
    arm="M6 -22 Q5 -12 10 -3 M10 -3 L18 -4 M10 -3 L16 0",
    shoulder=(5.5, -26, 6.5),
    spots=((-27, -21, 4.6), (-17, -14, 3.2), (-19, -39, 4.2), (-7, -33, 3.2), (-31, -11, 2.6)),
)
_LEAPING = _Pose(
    far_legs="M24 -27 L37 -19 M37 -19 L45 -19 M-20 -18 L-33 -6 L-47 -5 L-55 1",
    body="M-33 -25 C-33 -39 -21 -49 -9 -54 C2 -64 28 -64 37 -53 C45 -45 44 -35 36 -29"
    " C28 -22 16 -15 2 -13 C-12 -11 -33 -11 -33 -25 Z",
    belly="M37 -32 C28 -24 16 -16.5 2 -14.5 C-3 -14 -8 -13.5 -12 -13.5 C-6 -22 6 -29 18 -31"
    " C25 -32 31 -30 37 -32 Z",
    haunch="M-13 -25 C-14 -35 -27 -36 -35 -31 C-42 -27 -48 -22 -47 -18 C-44 -12 -13 -12 -13 -25 Z",
    near_legs="M-44 -19 L-58 -17 M-58 -17 L-67 -17 M-58 -17 L-65 -11",
    arm="M7 -25 Q12 -14 24 -11 M24 -11 L32 -11 M24 -11 L29 -6",
    shoulder=(5, -28, 6.5),
    spots=((-24, -25, 4.6), (-36, -22, 3), (-17, -41, 4.2), (-6, -33, 3.2)),
)
_EYES = (27, -63, 10.5), (4, -62, 12.5)
_SMILE = "M11 -43 C18 -35 32 -35 40 -43"
_CROWN = "M-13 0 L-17 -19 L-7 -10 L0 -22 L7 -10 L17 -19 L13 0 Z"


def _dot(x: float, y: float, radius: float) -> Path:
    return ellipse(x / 100, y / 100, radius / 100)


def _limb(outline: str, skin: Skin) -> list[Shape]:
    path = path_from_svg(outline)
    return [Shape(path, None, skin.outline, 0.05 + 2 * _LINE), Shape(path, None, skin.body, 0.05)]


def _face(skin: Skin, sleepy: bool) -> list[Shape]:
    smile = Shape(path_from_svg(_SMILE), None, skin.mouth, _LINE)
    if sleepy:
        lids = " ".join(f"M{x - 5} {y} Q{x + 1} {y + 6} {x + 7} {y}" for x, y, _ in _EYES)
        return [smile, Shape(path_from_svg(lids), None, skin.mouth, _LINE)]
    whites = joined(*(_dot(x + 1, y, radius - 3.2) for x, y, radius in _EYES))
    pupils = joined(*(_dot(x + 3.4, y + 0.4, radius * 0.41) for x, y, radius in _EYES))
    glints = joined(*(_dot(x + 4.8, y - 1.6, 1.6) for x, y, _ in _EYES))
    pale = skin.body == WHITE
    return [
        smile,
        Shape(whites, WHITE, skin.outline if pale else None, _LINE / 2),
        Shape(pupils, skin.outline),
        Shape(glints, WHITE),
    ]


@cached_in_kit
def crown(kit: Kit) -> Symbol:
    return Symbol(
        "crown", [Shape(path_from_svg(_CROWN), kit.theme.gold, kit.theme.queen.outline, _LINE)]
    )


@cached_in_kit
def _bib(kit: Kit, team: Team, mirrored: bool) -> Use:
    """The team's letter on a white disc, so that in black and white a pupil writes what is seen."""
    letter = kit.words.letter(team)
    size = min(0.31, 0.27 / kit.lettering.measure(letter, 1, bold=True))
    disc = Shape(ellipse(0, 0, _BIB_RADIUS), WHITE, kit.theme.ink, _LINE * 0.8)
    bib = Symbol(f"bib {letter}", [disc, label(kit, letter, 0, 0, size, bold=True)])
    return Use(bib, *_BIB_SPOT, flip=mirrored)


def frog(kit: Kit, kind: FrogKind, leaping: bool, flipped: bool | None = None) -> Symbol:
    """A frog's symbol.

    `flipped` says whether it will be shown facing left, as the right team usually is. Its letter
    is then drawn mirrored, so that it comes out the right way round.
    """
    mirrored = kind is Team.RIGHT if flipped is None else flipped
    has_bib = kit.theme.monochrome and isinstance(kind, Team)
    return _frog(kit, kind, leaping, _bib(kit, Team(kind), mirrored) if has_bib else None)


@cached_in_kit
def _frog(kit: Kit, kind: FrogKind, leaping: bool, bib: Use | None) -> Symbol:
    skin = kit.theme.skin(kind)
    pose = _LEAPING if leaping else _SITTING
    # The outline is a wide stroke behind the fill, so the body and eye bumps merge into one.
    silhouette = [path_from_svg(pose.body), *(_dot(*eye) for eye in _EYES)]
    items: list[Item] = [Use(crown(kit), 0.13, -0.69, angle=-6)] if kind == "queen" else []
    items += [
        *_limb(pose.far_legs, skin),
        Shape(joined(*silhouette), None, skin.outline, 2 * _LINE),
        Shape(joined(*silhouette), skin.body),
        Shape(path_from_svg(pose.belly), skin.belly),
        *_limb(pose.near_legs, skin),
        Shape(path_from_svg(pose.haunch), skin.body, skin.outline, _LINE),
        *_limb(pose.arm, skin),
        Shape(_dot(*pose.shoulder), skin.body),
    ]
    if skin.spots:
        items.append(Shape(joined(*(_dot(*spot) for spot in pose.spots)), skin.spots))
    items += _face(skin, sleepy=kind == "toad")
    items += [bib] if bib else []
    name = f"frog {skin.name} leaping" if leaping else f"frog {skin.name}"
    return Symbol(name, items, role=Role.FROG)
