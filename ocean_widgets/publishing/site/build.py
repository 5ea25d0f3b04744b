"""Building the site with JupyterLite."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import (
    PYODIDE_CDN_URL,
    PYODIDE_KERNEL_NPM_NAME,
    PYODIDE_KERNEL_PLUGIN_ID,
    PYODIDE_MJS,
)

from ocean_widgets.errors import OceanError
from ocean_widgets.lesson_files import START_PAGE
from ocean_widgets.publishing.copying import copy_lessons
from ocean_widgets.publishing.lab_settings import setting_overrides
from ocean_widgets.publishing.site import pyodide, wheels
from ocean_widgets.publishing.site.added_files import OWN_EDITIONS, own_editions
from ocean_widgets.publishing.site.replacing import replacing

# Only these are taken. Others that the teacher has installed may need a server.
_EXTENSIONS = (PYODIDE_KERNEL_NPM_NAME, "@jupyter-widgets/jupyterlab-manager", "anywidget", "ipycanvas")
_NEXT_HEADING = "## Your progress"  # on the start page, after the list of lessons
_HERE = Path(__file__).parent
_STARTER = ("start_python.js", "downloads.js", "stored_bytecode.js", "compiler.js", "compiler.py")


def build_site(site: Path, added: dict[Path, Path], pyodide_archive: Path | None) -> None:
    """Build the site, or leave what is there as it was. `added` gives the source of each extra file on the site."""
    with replacing(site) as new:
        output = new.resolve()
        source, contents, python = (output.with_name(name) for name in ("source", "contents", "python"))
        for name, file in added.items():
            (contents / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, contents / name)
        copy_lessons(contents)  # this overwrites nothing, so the teacher's own edition of a lesson wins
        replaced = own_editions(added)
        if START_PAGE not in replaced:
            notebooks = (name for name in added if name.suffix.lower() == ".ipynb" and name.as_posix() not in replaced)
            _list_notebooks(contents / START_PAGE, notebooks)
        _write_python(python, pyodide_archive, contents)

        source.mkdir()
        _write_json(source / "jupyter-lite.json", _page_settings(has_pyodide=bool(pyodide_archive)))
        _write_json(source / "jupyter_lite_config.json", _build_settings(contents, output))
        _run_jupyterlite(source)

        python.rename(output / "python")
        shutil.copyfile(_HERE / "index.html", output / "index.html")
        _add_failure_message(output / "lab" / "index.html")
        (output / OWN_EDITIONS).write_text("".join(f"{name}\n" for name in replaced), "utf-8")
        (output / ".nojekyll").touch()  # without it, GitHub Pages leaves out files whose names start with _


def _list_notebooks(start_page: Path, notebooks: Iterable[Path]) -> None:
    """Add a link to each one, below the lessons. Their paths start at the start page's folder."""
    links = [f"- [{_as_text(path.with_suffix('').as_posix())}]({quote(path.as_posix())})" for path in sorted(notebooks)]
    if not links:
        return
    page = json.loads(start_page.read_bytes())
    source = "\n".join(["## From your teacher", "", *links])
    cell = {"cell_type": "markdown", "id": "from-your-teacher", "metadata": {"deletable": False}, "source": source}
    place = next(number for number, each in enumerate(page["cells"]) if _NEXT_HEADING in "".join(each["source"]))
    page["cells"].insert(place, cell)
    start_page.write_text(json.dumps(page, indent=1), "utf-8")


def _as_text(name: str) -> str:
    """Markdown shows a numbered character as itself, whatever it is."""
    return re.sub(r"[!-,:-@\[-`{-~]", lambda sign: f"&#{ord(sign[0])};", name)


def _write_python(folder: Path, pyodide_archive: Path | None, contents: Path) -> None:
    """Write all that start_python.js needs. Its addresses are relative, so the site works under any path."""
    if pyodide_archive:
        pyodide.unpack(pyodide_archive, folder / "pyodide", pyodide.modules_imported_in(contents))
    settings = {
        "pyodide": f"{'pyodide' if pyodide_archive else PYODIDE_CDN_URL}/{PYODIDE_MJS}",
        "packages": pyodide.PACKAGES,
        "wheels": [wheels.write_wheel(name, folder).relative_to(folder).as_posix() for name in wheels.PACKAGES],
    }
    _write_json(folder / "settings.json", settings)
    for name in _STARTER:
        shutil.copyfile(_HERE / name, folder / name)


def _add_failure_message(page: Path) -> None:
    """The script goes in the page itself, so that it runs even where the host sends scripts with the wrong type."""
    script = f'<script type="module">\n{(_HERE / "failure_message.js").read_text("utf-8")}</script>'
    page.write_text(page.read_text("utf-8").replace("</body>", f"{script}</body>"), "utf-8")


def _page_settings(*, has_pyodide: bool) -> dict[str, Any]:
    kernel = {"pyodideUrl": "./python/start_python.js", "disablePyPIFallback": has_pyodide}
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "appName": "Ocean lessons",
            "showLoadingIndicator": True,
            "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel},
            "settingsOverrides": setting_overrides(),
        },
    }


def _build_settings(contents: Path, output: Path) -> dict[str, Any]:
    return {
        "LiteBuildConfig": {
            "apps": ["lab"],
            "contents": [str(contents)],
            "federated_extensions": [str(_installed_extension(name)) for name in _EXTENSIONS],
            "ignore_contents": [],  # by default, a teacher's folder called "lib" or "build" is dropped in silence
            "ignore_sys_prefix": True,
            "no_sourcemaps": True,
            "output_dir": str(output),
        }
    }


def _installed_extension(name: str) -> Path:
    for folder in (Path(home, name) for home in jupyter_path("labextensions")):
        if (folder / "package.json").is_file():
            return folder
    raise OceanError(f"The JupyterLab extension {name} is missing.", "Install ocean-widgets again.")


def _run_jupyterlite(source: Path) -> None:
    """It runs in a process of its own, in `source`, because it writes its caches into the working folder."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("JUPYTERLITE_")}
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"],
        cwd=source,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if run.returncode:
        raise OceanError("JupyterLite could not build the site. It said:", "\n".join(run.stdout.splitlines()[-20:]))


def _write_json(file: Path, settings: dict[str, Any]) -> None:
    file.write_text(json.dumps(settings), "utf-8")
