"""Compiling a kernel's modules for its next start. compiler.js runs this in the browser, in a Python of its own."""

import io
import json
import py_compile
import sys
import tempfile
from importlib.util import cache_from_source
from pathlib import Path
from zipfile import ZipFile


def compile_modules(listing: str) -> tuple[bytes, bytes]:
    """Two zips: the standard library with .pyc files added, and the .pyc files of the packages, to unpack at /.

    `listing` is JSON, with each package's source by its path, read as Latin-1. A module of the library has only a path.
    """
    home = next(Path(folder) for folder in sys.path if folder.endswith(".zip"))
    new_library, new_packages = io.BytesIO(home.read_bytes()), io.BytesIO()
    with ZipFile(new_library, "a") as library, ZipFile(new_packages, "w") as packages:
        for path, text in json.loads(listing).items():
            if text is not None:
                packages.writestr(cache_from_source(path).lstrip("/"), _compiled(path, text.encode("latin-1")))
            elif Path(path).is_relative_to(home):
                name = Path(path).relative_to(home).as_posix()
                library.writestr(f"{name}c", _compiled(path, library.read(name)))
    return new_library.getvalue(), new_packages.getvalue()


def _compiled(path: str, source: bytes) -> bytes:
    """Python checks it against a hash of the source. A file's time would not do, since it is new at every start."""
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "given.py"), Path(folder, "made.pyc")
        given.write_bytes(source)
        mode = py_compile.PycInvalidationMode.CHECKED_HASH
        py_compile.compile(str(given), str(made), path, doraise=True, invalidation_mode=mode)
        return made.read_bytes()
