"""The command line: it parses, calls and prints."""

import errno
import gc
import io
import os
import re
import signal
import sys

from frogviz.cli.output import BAD_INPUT, INTERRUPTED, UNDECIDED, note
from frogviz.errors import FrogvizError, Undecided, Voice, as_flag

_STOPS = {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}


def run(arguments: list[str]) -> int:
    """Run one command, turn any failure into one line, and give the exit code."""
    # Imported here, so that `main` can first set the process up for a quick start.
    import typer

    from frogviz.cli.commands import app_for

    arguments = arguments or ["--help"]
    try:
        code = app_for(arguments[0])(arguments, prog_name="frogviz", standalone_mode=False)
        sys.stdout.flush()
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except FrogvizError as error:
        message = error.worded(Voice(as_flag))
        return _fail(message, UNDECIDED if isinstance(error, Undecided) else BAD_INPUT)
    except typer.TyperException as error:
        return _fail(_usage_problem(error.format_message(), arguments), BAD_INPUT)
    except MemoryError:
        return _fail("There is not enough memory for this. Ask for something smaller.", BAD_INPUT)
    except OSError as error:
        # Nothing more can be flushed, at exit either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return 0
        return _fail(f"Cannot write the output. {error.strerror}.", BAD_INPUT)
    return code or 0


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or isinstance(error, BrokenPipeError)


def _usage_problem(message: str, arguments: list[str]) -> str:
    if negative := re.search(r"No such option.* '?(-[0-9])", message):
        number = next(word for word in arguments if word.startswith(negative[1]))
        return f"A puzzle's numbers must be 1 or more, not {number[:20]}."
    from frogviz.notation.names.phrase import CLAUSES

    option = re.search(r"No such option:? '?--([a-z-]+)", message)
    if option and (word := option[1]) in CLAUSES:
        return f"{word} is part of the puzzle's name, not an option. Try: {CLAUSES[word]}."
    return f"{message.rstrip('.')}{'' if message.endswith('?') else '.'} See --help."


def _fail(message: str, code: int) -> int:
    note(f"frogviz: {' '.join(message.splitlines())}")
    return code


def main() -> None:
    # Our arrays are tiny, and a short run makes little garbage: both only slow start-up.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(200_000)
    # typer's pydantic would look through every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    for stop in signal.Signals:
        # A signal that is being ignored, as under nohup, stays ignored.
        if stop.name in _STOPS and signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, interrupt)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output is UTF-8. A terminal shows what it can, and references for the rest.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="xmlcharrefreplace")
    try:
        code = run(sys.argv[1:])
    except (Exception, KeyboardInterrupt):
        # Compiled libraries can turn an interruption into an error of their own.
        if not interrupted:
            raise
        code = INTERRUPTED
    gc.freeze()
    sys.exit(code)
