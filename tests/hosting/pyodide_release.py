"""A Pyodide release put together from npm and PyPI, with just the packages that the lessons need.

The runtime, the lock file and the versions of the pure-Python packages are those of the real release. numpy is
PyPI's WebAssembly build, MarkupSafe runs without its C part, and Pillow is a stand-in.
"""

import contextlib
import functools
import hashlib
import io
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path
from unittest import mock

from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_VERSION
from packaging.utils import parse_wheel_filename
from PIL import ImageColor

from ocean_widgets.publishing.site import compiler, pyodide
from ocean_widgets.publishing.site.pyodide import PACKAGES, unpack, with_dependencies
from ocean_widgets.publishing.site.wheels import write_wheel
from tests.hosting.site import OpenHandler, serving

NO_NODE = "They need Node.js, with npm on PATH."
COMPILE = """
import fs from "node:fs";
import {loadPyodide} from "./package/pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(process.argv[2]);
pyodide.runPython(fs.readFileSync(process.argv[1], "utf8"));
const [library, packages] = pyodide.runPython(`
import ctypes, datetime, difflib, html, importlib.resources, numpy.random, pickle, platform, statistics, wave
paths = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
texts = {path: Path(path).read_text("latin-1") if "/numpy/" in path else None for path in paths if path.endswith(".py")}
compile_modules(json.dumps(texts))`).toJs();
fs.writeFileSync("library.zip", library);
fs.writeFileSync("numpy.zip", packages);
"""


@contextlib.contextmanager
def hosted(archive):
    """Serve a release's files as Pyodide's own host does. A page that is saved meanwhile has their address."""
    with tempfile.TemporaryDirectory() as folder:
        unpack(archive, Path(folder, "pyodide"))
        with serving(Path(folder, "pyodide"), OpenHandler) as address, mock.patch.object(pyodide, "ADDRESS", address):
            yield address


@functools.cache
def quick_release(folder):
    """A release for tests to share. Much of numpy and the standard library is compiled, which shortens every start."""
    (folder / "release").mkdir()
    return make_release(folder / "release", compiled=True)


def make_release(folder, *, compiled=False):
    """Returns the archive, which is in that folder."""
    npm = [shutil.which("npm"), "pack", "--silent", "--prefer-offline", f"pyodide@{PYODIDE_VERSION}"]
    subprocess.run(npm, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(folder / f"pyodide-{PYODIDE_VERSION}.tgz") as package:
        files = {Path(entry.name).name: package.extractfile(entry).read() for entry in package if entry.isfile()}
        package.extractall(folder, filter="data")
    lock = json.loads(files[PYODIDE_LOCK])
    packages = lock["packages"] = {
        name: lock["packages"][name] for name in with_dependencies(PACKAGES, lock["packages"])
    }

    wheels = folder / "wheels"
    pure = [f"{name}=={each['version']}" for name, each in packages.items() if "none-any" in each["file_name"]]
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--pre", "--only-binary=:all:"]
    download += [f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32", "--dest", wheels]
    subprocess.run([*download, f"--python-version={lock['info']['python']}", "numpy", *pure], check=True)
    if compiled:
        files["python_stdlib.zip"] = _compile(folder, next(wheels.glob("numpy*.whl")))
    write_wheel("markupsafe", wheels)
    with zipfile.ZipFile(wheels / "pillow-0-py3-none-any.whl", "w") as pillow:
        for file in [*Path(__file__).with_name("pillow_stand_in").glob("*.py"), Path(ImageColor.__file__)]:
            pillow.write(file, f"PIL/{file.name}")
        pillow.writestr("pillow-0.dist-info/METADATA", "Metadata-Version: 2.1\nName: pillow\nVersion: 0\n")
    for wheel in wheels.rglob("*.whl"):
        files[wheel.name] = wheel.read_bytes()
        name, version, *_ = parse_wheel_filename(wheel.name)
        digest = hashlib.sha256(files[wheel.name]).hexdigest()
        packages[name] |= {"file_name": wheel.name, "version": str(version), "sha256": digest}
    files[PYODIDE_LOCK] = json.dumps(lock).encode()
    return write_archive(folder / "pyodide.tar", files)  # compressing it as the real one is would take seconds


def _compile(folder, numpy):
    """Rewrite numpy's wheel uncompressed, with bytecode and without its tests. Returns the compiled library."""
    with zipfile.ZipFile(numpy) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist() if "/tests/" not in name}
    subprocess.run(["node", "--input-type=module", "-e", COMPILE, compiler.__file__, numpy], cwd=folder, check=True)
    with zipfile.ZipFile(folder / "numpy.zip") as bytecode, zipfile.ZipFile(numpy, "w") as wheel:
        files |= {name.partition("site-packages/")[2]: bytecode.read(name) for name in bytecode.namelist()}
        for name, content in files.items():
            wheel.writestr(name, content)
    return (folder / "library.zip").read_bytes()


def write_archive(archive, files, mode="w"):
    with tarfile.open(archive, mode) as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"pyodide/{name}")
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return archive
