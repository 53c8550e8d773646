"""Stock Firefox, driven over Marionette, since Playwright drives only its own build."""

import base64
import json
import socket
import subprocess
import time
from contextlib import contextmanager

_PREFERENCES = {
    "marionette.port": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def eventually(probe, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, "Firefox never got there"
        time.sleep(0.05)
    return found


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self._send("NewSession")

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1), b":"))
        return json.loads(self._stream.read(int(length)))

    def _send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")

    def _find(self, selector):
        return self._send("FindElement", using="css selector", value=selector)

    def _id(self, selector):
        return next(iter(self._find(selector).values()))

    def open(self, address):
        self._send("Navigate", url=address)

    def reload(self):
        self._send("Refresh")

    def enter(self, selector):
        self._send("SwitchToFrame", element=self._id(selector))

    def evaluate(self, expression):
        return self._send("ExecuteScript", script=f"return {expression}", args=[])

    def click(self, selector):
        self._send("ElementClick", id=self._id(selector))

    def drag(self, source, target):
        def to(selector):
            return {"type": "pointerMove", "origin": self._find(selector), "x": 0, "y": 0}

        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [to(source), down, to(target), up]}
        self._send("PerformActions", actions=[mouse])

    def screenshot(self):
        return base64.b64decode(self._send("TakeScreenshot", full=False))


@contextmanager
def running(program, profile):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--offline", "--profile", str(profile)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            announced = profile / "MarionetteActivePort"
            port = int(eventually(lambda: announced.exists() and announced.read_text()))
            with socket.create_connection(("127.0.0.1", port), timeout=60) as connection:
                yield Firefox(connection.makefile("rwb"))
        finally:
            process.terminate()
