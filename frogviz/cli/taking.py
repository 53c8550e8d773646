"""Lets commands share options that are each declared once."""

import inspect
import sys
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

from frogviz.errors import BadInput

if TYPE_CHECKING:
    from frogviz.style import Style

Group = dict[str, Any]
"""Options by name, each as typer's annotation."""
Command = Callable[..., int]


def taking(*groups: Group) -> Callable[[Command], Command]:
    """Give a command these options as `**options`, with the style's made into one `style`.

    Only those that the user gave are passed, so that each default is stated once, in the API.
    """
    shared = {name: annotation for group in groups for name, annotation in group.items()}

    def extend(command: Command) -> Command:
        @wraps(command)
        def extended(**arguments: Any) -> int:
            from frogviz.style import take_style

            given = {name: value for name in shared if (value := arguments.pop(name)) is not None}
            names_teams, style = "colours" in given, take_style(given)
            if names_teams and arguments.get("puzzle"):
                _check_has_teams(arguments["puzzle"], style)
            if untranslated := style.language.untranslated:
                note = f"Messages that {style.lang} lacks, and so are in English: {untranslated}."
                print(note, file=sys.stderr)
            return command(**arguments, **given, style=style)

        *own, _ = inspect.signature(command).parameters.values()
        parameters = own + [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for name, kind in shared.items()
        ]
        vars(extended)["__signature__"] = inspect.Signature(parameters)
        extended.__annotations__ = {each.name: each.annotation for each in parameters}
        return extended

    return extend


def _check_has_teams(words: list[str], style: "Style") -> None:
    """A style file serves every puzzle, but --colours was typed for this one."""
    from frogviz.notation import names

    if not names.puzzle(" ".join(words), style.words.naming).has_teams:
        raise BadInput("--colours does not apply: this puzzle has no teams. Leave it out.")
