"""The Python that runs in the browser. The worker calls only `run_call`."""

import json
from contextlib import chdir
from importlib import import_module
from tempfile import TemporaryDirectory

from frogviz.errors import FrogvizError
from frogviz.web.maker.calls.choices import Reply, TeacherChoices
from frogviz.web.maker.calls.refusals import refusal


def run_call(call: str, fields: str) -> Reply:
    """Run a function of this folder, such as "lessons.sheets", on the page's fields in JSON.

    The reply is the function's own; or an `error` in the page's language, with the `field` that
    caused it; or the name of a `missing` library, which the worker fetches before it asks again.
    """
    module, name = call.split(".")
    request = json.loads(fields)
    try:
        try:
            function = getattr(import_module(f"{__name__}.{module}"), name)
            # In a folder of its own, a message names a file by its bare name.
            with TemporaryDirectory() as folder, chdir(folder):
                reply: Reply = function(TeacherChoices(request))
            return reply
        except FrogvizError as error:
            return refusal(error, request)
    except ModuleNotFoundError as error:
        return {"missing": str(error.name).partition(".")[0]}
