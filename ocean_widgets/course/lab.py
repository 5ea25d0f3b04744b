"""Opening JupyterLab on a folder of lessons."""

from pathlib import Path

from jupyterlab.labapp import LabApp

from ocean_widgets.course.copying import START_PAGE
from ocean_widgets.drawing.errors import OceanError

_FOLDER_OPTIONS = ("notebook-dir", "notebook_dir", "root_dir")


def split_options(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Tell plain words from JupyterLab's options and their values: in `--port 8899`, 8899 is no folder."""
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
        options.append(argument)
        if not equals and name not in _switches():
            value = next(remaining, None)
            if value is None:
                advice = "For the options, run:    jupyter lab --help"
                raise OceanError(f"{argument} needs a value, or is not one of JupyterLab's options.", advice)
            options.append(value)
    return words, options


def open_lab(folder: Path, options: list[str]) -> None:
    """Run JupyterLab until it is stopped. It runs in this process, so it need not be on PATH."""
    ours = [f"--ServerApp.root_dir={folder.resolve()}"]
    if not any("default_url" in option for option in options):
        ours.append(f"--LabApp.default_url=/lab/tree/{START_PAGE}")
    LabApp.launch_instance(argv=[*ours, *options])  # type: ignore[no-untyped-call]


def _switches() -> set[str]:
    """The options that take no value."""
    flags = {*LabApp.flags, *LabApp.serverapp_class.flags, "help-all"}
    return {name for names in flags for name in ([names] if isinstance(names, str) else names)}
