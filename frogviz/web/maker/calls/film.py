"""A motion as JSON, for scripts/film.js to paint. That file describes the form."""

import json
import math
from base64 import b64encode
from functools import cache
from typing import Any

from frogviz.scene.model import (
    FRAME_MS,
    POINTS_PER_VERB,
    Image,
    Item,
    Motion,
    Path,
    Symbol,
    Use,
    colours_of,
)


def film(motion: Motion) -> str:
    scene, symbols = motion.scene, list[dict[str, Any]]()
    poses: dict[Use, int] = {}

    @cache
    def number_of(symbol: Symbol) -> int:
        items = list(map(described, symbol.items))
        symbols.append({"fill": symbol.fill, "items": items})
        return len(symbols) - 1

    def described(item: Item) -> dict[str, Any]:
        if isinstance(item, Use):
            return {"symbol": number_of(item.symbol), "matrix": item.matrix}
        if isinstance(item, Image):
            return {"png": b64encode(item.png).decode(), "box": item.box}
        return item._asdict() | {"path": _outline(item.path)}

    def placed(use: Use) -> tuple[int, int, int]:
        pose = poses.setdefault(Use(use.symbol, 0, 0, *use[3:]), len(poses))
        x, y = use.x - scene.box.left, use.y - scene.box.top
        return pose, round(x * scene.scale), round(y * scene.scale)

    def sprite(pose: Use) -> dict[str, Any]:
        left, top, right, bottom = (math.floor(side * scene.scale) for side in pose.box)
        return {"use": described(pose), "rectangle": (left - 1, top - 1, right + 2, bottom + 2)}

    scenery = Use(Symbol("", scene.items), -scene.box.left, -scene.box.top)
    frames = [
        {"changes": [(slot, use and placed(use)) for slot, use in changes.items()], "delay": delay}
        for changes, delay in motion.frames()
    ]
    return json.dumps(
        {
            "size": scene.size,
            "scale": scene.scale,
            "background": scene.background,
            "scenery": described(scenery),
            "poses": list(map(sprite, poses)),
            "symbols": symbols,
            "colours": colours_of([*scene.backdrop, *poses, scenery]),
            "frames": frames,
            "tick": FRAME_MS,
            "loop": motion.loop,
        }
    )


def _outline(path: Path) -> str:
    points = (f"{x:.6g} {y:.6g} " for x, y in path.points)
    return "".join(
        verb + "".join(next(points) for _ in range(POINTS_PER_VERB[verb])) for verb in path.verbs
    )
