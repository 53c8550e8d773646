"""The layout of a command's --help: options in named groups, with room for their descriptions."""

import re
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperOption

from frogviz.api.keywords import LOOK, SEARCH

_USUAL = "Usual options"
_ORDER = {"Argument": -3, _USUAL: -2, "Views": -1, LOOK: 1, SEARCH: 2}
"""A command's own groups come between these."""
_NAMES_WIDTH = 18
"""A longer name has a line to itself, so that descriptions get most of 80 columns."""


class GroupedHelp(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [re.sub("[{}]", "", piece) for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        for each in self.get_params(ctx):
            if isinstance(each, TyperArgument):
                groups.setdefault("Argument", []).append((each.metavar or "", each.help or ""))
            elif isinstance(each, TyperOption):
                rows = groups.setdefault(each.rich_help_panel or _USUAL, [])
                rows.append((_spellings(each), each.help or ""))
        if self.name in ("draw", "animate"):
            from frogviz.cli.drawing import listed_views

            groups["Views"] = listed_views(self.name)
        for heading in sorted(groups, key=lambda heading: _ORDER.get(heading, 0)):
            with formatter.section(heading):
                formatter.write_dl(groups[heading], col_max=_NAMES_WIDTH)


def _spellings(option: TyperOption) -> str:
    """An option as --help lists it: `-o, --output PATH` or `--loop, --no-loop`."""
    names = ", ".join(
        [*sorted(option.opts, key=lambda name: name[1] == "-"), *option.secondary_opts]
    )
    return names if option.is_flag else f"{names} {option.metavar or 'N'}"
