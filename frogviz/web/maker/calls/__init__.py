"""What the page's worker calls. Everything here runs in the browser."""

import json
from collections.abc import Callable
from contextlib import chdir
from importlib import import_module
from tempfile import TemporaryDirectory

from frogviz.errors import FrogvizError
from frogviz.web.maker.calls.request import Refused, Reply, Request


def answer(call: str, request: str) -> Reply:
    """Run a function of this folder, such as "lessons.sheets", on a request in JSON.

    The reply is the function's own; or an `error`, with the `field` that caused it if that is
    known; or the name of a `missing` library, which the worker fetches before it asks again.
    """
    module, name = call.split(".")
    try:
        function: Callable[[Request], Reply] = getattr(import_module(f"{__name__}.{module}"), name)
        # In a folder of its own, a message names a file by its bare name.
        with TemporaryDirectory() as folder, chdir(folder):
            return function(Request(json.loads(request)))
    except Refused as refusal:
        return {"error": str(refusal), "field": refusal.field}
    except FrogvizError as error:
        return {"error": str(error)}
    except ModuleNotFoundError as error:
        return {"missing": str(error.name).partition(".")[0]}
