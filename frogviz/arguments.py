"""Makes a public function describe its keywords in help(), and refuse wrong arguments plainly."""

import inspect
import numbers
import textwrap
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    NamedTuple,
    ParamSpec,
    TypeVar,
    Union,
    Unpack,
    get_args,
    get_origin,
)

from frogviz.errors import BadInput, nearest

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

_NUMBERS: dict[type, type] = {int: numbers.Integral, float: numbers.Real}
"""What a number may be, so that NumPy's numbers will do too."""
_SUBJECTS = {"subject", "puzzles"}
"""The parameters that `resolve_subject` checks instead, with better advice."""
_TYPE_NAMES = {
    "int": "a whole number",
    "float": "a number",
    "bool": "True or False",
    "str": "text",
    "PathLike": "a path",
    "Mapping": "a dict",
    "Sequence": "a list",
    "Iterable": "a list",
    "Callable": "a function",
}


class About(NamedTuple):
    """What a keyword means. help() and --help both show it."""

    help: str
    group: str
    """The heading that it has in --help."""
    metavar: str | None = None
    flags: tuple[str, ...] = ()
    """Its spellings on the command line, if they are more than its name."""
    repeatable: bool = False


def keywords_of(group: type) -> dict[str, tuple[Any, About]]:
    """The type and description of each key of a TypedDict in `api/keywords.py`."""
    return {name: get_args(kind) for name, kind in group.__annotations__.items()}


def checked(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Check each call against the annotations, and list `**keywords` one by one in help()."""
    signature = inspect.signature(function)
    parameters = list(signature.parameters.values())
    described = {}
    if parameters and get_origin(parameters[-1].annotation) is Unpack:
        described = keywords_of(*get_args(parameters.pop().annotation))
    for name, (kind, _) in described.items():
        keyword = inspect.Parameter.KEYWORD_ONLY
        parameters.append(inspect.Parameter(name, keyword, default=None, annotation=kind))
    signature = signature.replace(parameters=parameters)
    title = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]

    @wraps(function)
    def checking(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        _check_call(title, signature, args, kwargs)
        return function(*args, **kwargs)

    lines = (
        textwrap.fill(f"{name}: {about.help}", 76, subsequent_indent="    ")
        for name, (_, about) in described.items()
    )
    checking.__doc__ = "\n".join([inspect.getdoc(function) or "", *lines])
    vars(checking)["__signature__"] = signature
    return checking


def _check_call(
    title: str, signature: inspect.Signature, args: Sequence[object], kwargs: dict[str, object]
) -> None:
    known = signature.parameters
    for name in kwargs:
        if name not in known:
            guess = nearest(name, known)
            raise BadInput(
                "{title}() has no keyword {name!r}.",
                "Did you mean {guess!r}? Its help() lists them."
                if guess
                else "Its help() lists them.",
                title=title,
                name=name,
                guess=guess,
            )
    try:
        given = signature.bind(*args, **kwargs).arguments
    except TypeError as error:
        raise BadInput(
            "{title}(): {why}.", "Its help() lists the arguments.", title=title, why=error
        ) from None
    for name, value in given.items():
        kind = known[name].annotation
        if name not in _SUBJECTS and not _fits(value, kind):
            raise BadInput(
                "In {title}(), {name} must be {kind}, not {given}.",
                option=name,
                title=title,
                name=name,
                kind=_in_words(kind),
                given=f"{value!r:.40}",
            )


def _fits(value: Any, kind: Any) -> bool:
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        return _fits(value, parts[0])
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is bool:
        return isinstance(value, numbers.Integral) or type(value).__name__ == "bool"
    if origin is inspect.Parameter.empty or origin is Any or not isinstance(origin, type):
        return True
    if not isinstance(value, _NUMBERS.get(origin, origin)):
        # An array is a sequence in all but name.
        return origin is Sequence and hasattr(value, "__array__")
    if origin in (Sequence, Iterable) and parts and isinstance(value, str | list | tuple):
        # One of each type is enough, which matters in a long row.
        samples = {type(item): item for item in value}.values()
        return all(_fits(item, parts[0]) for item in samples)
    return True


def _in_words(kind: Any) -> str:
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        names = (_in_words(part) for part in parts if part is not NoneType)
        return " or ".join(dict.fromkeys(names))
    name = _TYPE_NAMES.get(origin.__name__, f"a {origin.__name__}")
    return f"{name} of whole numbers" if parts[:1] == (int,) else name
