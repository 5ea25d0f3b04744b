"""Opening JupyterLab on a folder of lessons."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jupyter_server import serverapp
from jupyterlab.labapp import LabApp

from ocean_widgets.errors import OceanError, did_you_mean
from ocean_widgets.lesson_files import START_PAGE
from ocean_widgets.publishing.lab_settings import JUPYTER_CONFIG

_FOLDER_OPTIONS = ("notebook-dir", "notebook_dir", "root_dir")
_SNAP_BROWSERS = (Path("/snap/bin/firefox"), Path("/snap/bin/chromium"))  # Ubuntu's
_CHROMEBOOK = Path("/dev/.cros_milestone")


def split_options(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Tell plain words from JupyterLab's options and their values: in `--port 8899`, 8899 is no folder."""
    switches, valued = _names(LabApp.flags) | {"help-all"}, _names(LabApp.aliases | serverapp.aliases)
    words: list[str] = []
    options: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        if not argument.startswith("-"):
            words.append(argument)
            continue
        name, equals, _ = argument.lstrip("-").partition("=")
        if name.rpartition(".")[2] in _FOLDER_OPTIONS:
            raise OceanError(f"--{name} would hide the lessons.", "Give the folder itself:    ocean-widgets DIR")
        if name not in switches | valued and "." not in name:  # a name such as ServerApp.ip is any setting
            advice = did_you_mean(f"--{name}", (f"--{known}" for known in switches | valued))
            raise OceanError(f"JupyterLab has no option {argument}.", advice or "See:    jupyter lab --help")
        options.append(argument)
        if not equals and name not in switches:
            value = next(remaining, None)
            if value is None or value.startswith("--"):
                raise OceanError(f"{argument} needs a value after it.")
            options.append(value)
    return words, options


def open_lab(folder: Path, options: list[str]) -> None:
    """Run JupyterLab until it is stopped. It runs in this process, so it need not be on PATH."""
    defaults = {"LabApp.default_url": f"/lab/tree/{START_PAGE}"}
    if _browser_is_on_another_system():
        defaults["ServerApp.use_redirect_file"] = "False"
    given = {option.partition("=")[0].rpartition(".")[2] for option in options}
    ours = [f"--{name}={value}" for name, value in defaults.items() if name.rpartition(".")[2] not in given]
    config_path = [os.environ.get("JUPYTER_CONFIG_PATH"), str(JUPYTER_CONFIG)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config_path))
    print("If no lesson opens in your browser, paste in the address below that starts with http://", flush=True)
    argv = [f"--ServerApp.root_dir={folder.resolve()}", *ours, *options]
    with _redirect_file_for_snaps():
        LabApp.launch_instance(argv=argv)  # type: ignore[no-untyped-call]


def _browser_is_on_another_system() -> bool:
    """Jupyter opens the browser on a file that redirects, which such a browser cannot read.

    The file is kept wherever it works, because it hides the token from other users of the same computer.
    """
    return "WSL_DISTRO_NAME" in os.environ or _CHROMEBOOK.exists()


@contextlib.contextmanager
def _redirect_file_for_snaps() -> Iterator[None]:
    """A snap cannot read the hidden folder where Jupyter puts that file, but can read the rest of the user's home."""
    if not any(path.exists() for path in _SNAP_BROWSERS):
        yield
        return
    folder, usual = Path.home() / "ocean-widgets-start", LabApp.serverapp_class
    file = folder / f"open-{os.getpid()}.html"

    class ServerApp(serverapp.ServerApp):  # the file's place is not a setting. The class's name shows in the log
        browser_open_file = str(file)

    with contextlib.suppress(OSError):  # then the printed address still works
        folder.mkdir(mode=0o700, exist_ok=True)
        file.touch(mode=0o600)
        LabApp.serverapp_class = ServerApp
    try:
        yield
    finally:
        LabApp.serverapp_class = usual
        with contextlib.suppress(OSError):
            file.unlink(missing_ok=True)
            folder.rmdir()


def _names(table: dict[Any, Any]) -> set[str]:
    return {name for names in table for name in ([names] if isinstance(names, str) else names)}
