"""Lets commands share options that are each declared once."""

import inspect
import sys
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, get_args

import typer

from frogviz.arguments import About, keywords_of
from frogviz.errors import BadInput
from frogviz.style import Style, take_style

Group = dict[str, Any]
"""Options by name, each as typer's annotation."""
Command = Callable[..., int]


def option(*names: str, help: str, metavar: str | None = None, group: str | None = None) -> Any:
    """`group` is its heading in --help. Those without one come first."""
    return typer.Option(
        *names, help=help, metavar=metavar, show_default=False, rich_help_panel=group
    )


def _as_option(name: str, kind: Any, about: About) -> Any:
    """The option for one of the API's keywords. Whatever is not a number or a flag is text."""
    typed: Any = next((each for each in (bool, int, float) if each in get_args(kind)), str)
    typed = list[str] if about.repeatable else typed
    flags = about.flags or ["--" + name.replace("_", "-")]
    declared = option(*flags, help=about.help, metavar=about.metavar, group=about.group)
    return Annotated[typed | None, declared]


def _as_group(keywords: Group | type) -> Group:
    if isinstance(keywords, dict):
        return keywords
    return {name: _as_option(name, *each) for name, each in keywords_of(keywords).items()}


def taking(*groups: Group | type) -> Callable[[Command], Command]:
    """Give a command these options as `**options`, with the style's made into one `style`.

    A group is a class of `api/keywords.py`, or options that only the command line has.
    Only those that the user gave are passed, so that each default is stated once, in the API.
    """
    shared = {name: annotation for group in groups for name, annotation in _as_group(group).items()}

    def extend(command: Command) -> Command:
        @wraps(command)
        def extended(**arguments: Any) -> int:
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


def _check_has_teams(words: list[str], style: Style) -> None:
    """A style file serves every puzzle, but --colours was typed for this one."""
    from frogviz.notation import names

    if not names.puzzle(" ".join(words), style.words.naming).has_teams:
        raise BadInput("--colours does not apply: this puzzle has no teams. Leave it out.")
