"""Stock Firefox and WebKit, driven by WebDriver commands: Playwright drives only its own builds.

A test asks for the `engine` fixture, and runs once in each.
"""

import base64
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from tests.support.commands import needs

_PATIENCE_SECONDS = 120
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
# Firefox takes a command by its name, and WebKit by its address.
_ADDRESSES = {
    "Navigate": "POST /url",
    "Refresh": "POST /refresh",
    "Back": "POST /back",
    "NewWindow": "POST /window/new",
    "SwitchToWindow": "POST /window",
    "CloseWindow": "DELETE /window",
    "GetWindowHandle": "GET /window",
    "SetWindowRect": "POST /window/rect",
    "SwitchToFrame": "POST /frame",
    "FindElement": "POST /element",
    "ElementClick": "POST /element/{id}/click",
    "ElementSendKeys": "POST /element/{id}/value",
    "ExecuteScript": "POST /execute/sync",
    "PerformActions": "POST /actions",
    "TakeScreenshot": "GET /screenshot",
}
_KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue007",
    "Escape": "\ue00c",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}


def eventually(probe, seconds=_PATIENCE_SECONDS):
    """The first true value that a function gives."""
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, "the browser never got there"
        time.sleep(0.05)
    return found


class Engine:
    """A running browser. Selectors are CSS, and mean the first match."""

    def __init__(self, name, send):
        self.name, self._send = name, send

    def _find(self, selector):
        return self._send("FindElement", using="css selector", value=selector)

    def _id(self, selector):
        return next(iter(self._find(selector).values()))

    def open(self, address):
        self._send("Navigate", url=address if isinstance(address, str) else address.as_uri())
        # WebKit draws no text until its font has loaded, and the buttons then move.
        self.evaluate("document.fonts?.ready.then(() => true)")

    def reload(self):
        self._send("Refresh")

    def back(self):
        self._send("Back")

    @contextmanager
    def new_tab(self):
        """Commands go to a new tab until the block ends."""
        # In a window of its own, since WebKit leaves a new tab hidden and never draws it.
        before = self._send("GetWindowHandle")
        opened = self._send("NewWindow", type="window")["handle"]
        self._send("SwitchToWindow", handle=opened)
        try:
            yield self
        finally:
            self._send("CloseWindow")
            self._send("SwitchToWindow", handle=before)

    def resize(self, width, height):
        """Windows are at least 500 px wide. For a phone's width, put the page in an iframe."""
        self._send("SetWindowRect", width=width, height=height)

    def enter(self, selector):
        """Commands go to this iframe, until `leave` or `open`."""
        frame = self._find(selector)
        where = {"element": self._id(selector)} if self.name == "firefox" else {"id": frame}
        self._send("SwitchToFrame", **where)

    def leave(self):
        self._send("SwitchToFrame", id=None)

    def evaluate(self, expression, *arguments):
        """A promise is awaited. The expression reads `arguments[0]`, and so on."""
        return self._send("ExecuteScript", script=f"return {expression}", args=arguments)

    def wait(self, expression, *arguments):
        return eventually(lambda: self.evaluate(expression, *arguments))

    def text(self, selector):
        """None if nothing matches."""
        return self.evaluate("document.querySelector(arguments[0])?.textContent", selector)

    def click(self, selector):
        self._send("ElementClick", id=self._id(selector))

    def type(self, selector, text):
        """Into a field. A file input takes a file's path."""
        self._send("ElementSendKeys", id=self._id(selector), text=str(text))

    def press(self, *keys):
        """Keys are characters, or names such as "ArrowLeft"."""
        strokes = [
            {"type": kind, "value": _KEYS.get(key, key)}
            for key in keys
            for kind in ("keyDown", "keyUp")
        ]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def drag(self, source, target):
        def to(selector):
            return {"type": "pointerMove", "origin": self._find(selector), "x": 0, "y": 0}

        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [to(source), down, to(target), up]}
        self._send("PerformActions", actions=[mouse])

    def screenshot(self):
        """A PNG of the window."""
        return base64.b64decode(self._send("TakeScreenshot", full=False))


@contextmanager
def _running(*command, **environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    env = os.environ | environment
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(profile):
    def receive():
        length = b"".join(iter(lambda: stream.read(1), b":"))
        return json.loads(stream.read(int(length)))

    def send(command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        stream.write(b"%d:%s" % (len(message), message))
        stream.flush()
        _, _, error, result = receive()
        assert not error, error
        return result.get("value", result) if isinstance(result, dict) else result

    preferences = (json.dumps(pair)[1:-1] for pair in _FIREFOX_PREFERENCES.items())
    (profile / "user.js").write_text("".join(f"user_pref({pair});\n" for pair in preferences))
    program, announced = needs("firefox", "firefox-esr"), profile / "MarionetteActivePort"
    with _running(program, "--headless", "--marionette", "--offline", "--profile", profile):
        port = int(eventually(lambda: announced.exists() and announced.read_text()))
        with socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS) as connection:
            stream = connection.makefile("rwb")
            receive()
            send("NewSession")
            yield Engine("firefox", send)


@contextmanager
def webkit(profile):
    def request(method, path, body):
        with closing(HTTPConnection("127.0.0.1", port, _PATIENCE_SECONDS)) as connection:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def send(command, **parameters):
        method, path = _ADDRESSES[command].format(**parameters).split()
        return request(method, f"/session/{session}{path}", parameters)

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = needs("xvfb-run"), "--auto-servernum", needs("WebKitWebDriver"), f"--port={port}"
    with _running(*command, HOME=str(profile), TMPDIR=str(profile)):
        eventually(is_listening)
        session = request("POST", "/session", {"capabilities": {}})["sessionId"]
        yield Engine("webkit", send)


ENGINES = {"firefox": firefox, "webkit": webkit}
