"""The system's own Firefox and WebKit, started and sent WebDriver commands.

Playwright drives only its own patched builds. Firefox takes WebDriver's commands on its Marionette port, which
saves installing geckodriver; Debian has no package of it.
"""

import contextlib
import json
import os
import shutil
import socket
import subprocess

import psutil
import requests

from tests.browser.server import wait_until

SECONDS = 120


class Driver:
    """One browser with one window. It keeps all its files in `folder`."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
        self._log = folder / "browser.log"
        with self._log.open("w") as log:
            command, environment = self._command(folder), environment | {"HOME": str(folder), "TMPDIR": str(folder)}
            self._process = psutil.Popen(command, env=environment, stdout=log, stderr=subprocess.STDOUT)
        try:
            self.version = self._start_session(wait_until(self._connect, "the browser", SECONDS))["browserVersion"]
            self.send("SetTimeouts", script=SECONDS * 1000)
        except BaseException:
            self.stop()
            raise

    def stop(self):
        for process in [*self._process.children(recursive=True), self._process]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.terminate()
        self._process.wait(SECONDS)

    def _connect(self):
        assert self._process.poll() is None, self._log.read_text()
        with contextlib.suppress(ConnectionError):
            return socket.create_connection(("127.0.0.1", self._port), SECONDS)


class Firefox(Driver):
    MISSING = "They need Firefox, as firefox-esr or firefox on PATH."

    @staticmethod
    def find():
        return shutil.which("firefox-esr") or shutil.which("firefox")

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert error is None, error
        return result.get("value", result) if result else None

    def _command(self, folder):
        (folder / "profile").mkdir()
        settings = {
            "marionette.port": self._port,
            "focusmanager.testmode": True,  # a headless window otherwise never has the focus
            "javascript.options.wasm_optimizingjit": False,  # in a short visit it takes longer than it saves
            "dom.ipc.processPrelaunch.enabled": False,  # one page needs no spare processes
            "network.dns.disabled": True,  # the tests use an address, and Firefox should ask no other host
        }
        (folder / "profile/user.js").write_text(
            "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
        )
        window = ["--headless", "--window-size=1600,1200"]
        return [self.find(), *window, "--marionette", "--no-remote", "--profile", folder / "profile"]

    def _start_session(self, connection):
        with connection:
            self._stream = connection.makefile("rwb")
        self._read()  # the greeting
        return self.send("NewSession")["capabilities"]

    def _read(self):
        length = b""
        while (byte := self._stream.read(1)) != b":":
            assert byte, "Firefox has closed the connection."
            length += byte
        return json.loads(self._stream.read(int(length)))


class WebKit(Driver):
    MISSING = "They need WebKit, with WebKitWebDriver and xvfb-run on PATH (Debian: webkit2gtk-driver, xvfb, xauth)."
    _ROUTES = {
        "ExecuteAsyncScript": ("POST", "execute/async"),
        "GetWindowRect": ("GET", "window/rect"),
        "Navigate": ("POST", "url"),
        "PerformActions": ("POST", "actions"),
        "Refresh": ("POST", "refresh"),
        "SetTimeouts": ("POST", "timeouts"),
        "SetWindowRect": ("POST", "window/rect"),
        "TakeScreenshot": ("GET", "screenshot"),
    }

    @staticmethod
    def find():
        return shutil.which("xvfb-run") and shutil.which("WebKitWebDriver")

    def send(self, command, **parameters):
        method, route = self._ROUTES[command]
        return self._request(method, f"{self._session}/{route}", parameters)

    def _command(self, folder):
        screen = "--server-args=-screen 0 1600x1200x24"
        plain = ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1"]  # imitating a GPU takes more than half of its time
        plain += ["JSC_useOMGJIT=0", "JSC_useFTLJIT=0"]  # in a short visit, optimizing takes longer than it saves
        return ["xvfb-run", "--auto-servernum", screen, *plain, self.find(), "--host=127.0.0.1", f"--port={self._port}"]

    def _start_session(self, connection):
        connection.close()
        self._http = requests.Session()
        self._http.trust_env = False
        session = self._request("POST", "session", {"capabilities": {}})
        self._session = f"session/{session['sessionId']}"
        return session["capabilities"]

    def _request(self, method, route, body):
        answer = self._http.request(method, f"http://127.0.0.1:{self._port}/{route}", json=body, timeout=2 * SECONDS)
        assert answer.ok, answer.text
        return answer.json()["value"]
