"""A real Jupyter server, on a scratch folder and with settings of its own."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

QUIET = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/codemirror-extension:plugin": {"defaultConfig": {"cursorBlinkRate": 0}},  # or no page is ever at rest
}
# Each of these would run Node.js, at every start or on every page, to look for things that no test has.
NO_SURVEYS = (
    "--LanguageServerManager.autodetect=False",
    '--ServerApp.tornado_settings={"page_config_data": {"buildCheck": False}}',
)


def wait_until(condition, what, seconds=60):
    """Poll, less often as time goes by, until the condition gives something true. Return that."""
    start = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - start
        assert waited < seconds, f"Gave up waiting for {what}"
        time.sleep(min(0.03 + waited / 20, 0.2))
    return result


class Server:
    """`app` is jupyterlab, notebook or voila. `python` picks the environment, and `variables` add to it."""

    def __init__(self, folder, app="jupyterlab", python=sys.executable, **variables):
        self.root = Path(folder) / "notebooks"
        self.root.mkdir(parents=True, exist_ok=True)
        self.token = secrets.token_hex(16)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        home = Path(folder) / "jupyter"
        self.runtime = home / "runtime"
        for plugin, settings in QUIET.items():
            file = home / "config/lab/user-settings" / (plugin.replace(":", "/") + ".jupyterlab-settings")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(settings))
        environment = os.environ | {
            "JUPYTER_CONFIG_DIR": str(home / "config"),
            "JUPYTER_DATA_DIR": str(home / "data"),
            "JUPYTER_RUNTIME_DIR": str(self.runtime),
            "IPYTHONDIR": str(home / "ipython"),
            "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}",
            **variables,
        }
        options = [f"--port={self.port}", "--no-browser"]
        if app == "voila":
            options += ["--Voila.ip=127.0.0.1", f"--token={self.token}"]
        else:
            options += ["--ip=127.0.0.1", f"--IdentityProvider.token={self.token}", "--expose-app-in-browser"]
            options += ["--allow-root", *NO_SURVEYS]
        self.log = Path(folder) / "server.log"
        with self.log.open("w") as log:
            command = [python, "-m", app, *options]
            self._process = subprocess.Popen(command, cwd=self.root, env=environment, stdout=log, stderr=log)
        wait_until(self._answers, "the server")

    def url(self, path, port=None):
        return f"http://127.0.0.1:{port or self.port}/{path}?token={self.token}"

    def stop(self):
        self._process.terminate()
        self._process.wait(60)

    def _answers(self):
        assert self._process.poll() is None, self.log.read_text()
        try:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(self.url("api"), timeout=10).close()
        except urllib.error.HTTPError:
            return True
        except OSError:
            return False
        return True
