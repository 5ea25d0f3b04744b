"""`ocean-widgets site`: build a website on which the lessons run with no server."""

import argparse
import shlex
import sys
from importlib.util import find_spec

from ocean_widgets.cli.arguments import Commands, as_path
from ocean_widgets.errors import OceanError
from ocean_widgets.publishing.site.added_files import MOST_FILES, MOST_MEGABYTES, find_added_files

# Our environment is seldom the one on PATH. PowerShell and cmd share no way to quote a command.
_PYTHON = sys.executable if sys.platform == "win32" else shlex.quote(sys.executable)
_ABOUT = f"""\
Build a website on which the lessons run in each student's own browser. Any
host of plain files can serve it.

DIR must be new, empty, or a site that this command built. If the build fails,
the earlier site stays as it was. What you added to it before stays on it,
until you delete that from DIR/files and build again.

Everything on a site is public, so --add leaves out hidden files, folders
called "solutions", and each file in which it finds an exercise's answer.
A class list, a PDF or another document needs an --add of its own.
It takes up to {MOST_FILES:,} files and {MOST_MEGABYTES} MB."""


def add_site(commands: Commands) -> None:
    parser = commands.add_parser("site", help="build a website on which the lessons run", description=_ABOUT)
    parser.set_defaults(run=_site)
    parser.add_argument("folder", metavar="DIR", type=as_path, help="the folder to build the site in")
    parser.add_argument(
        "--add",
        metavar="PATH",
        type=as_path,
        action="append",
        default=[],
        help="a notebook, a picture or a folder of them, to put beside the lessons; may be repeated",
    )
    parser.add_argument(
        "--pyodide",
        metavar="FILE",
        type=as_path,
        help="a Pyodide release (.tar.bz2) to include, so that the site asks no other host for anything",
    )


def _site(given: argparse.Namespace) -> None:
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise OceanError(
            'Building a site needs JupyterLite, which comes with the extra "site".',
            f'In your clone of ocean-widgets, run:    {_PYTHON} -m pip install ".[site]"',
        )
    from ocean_widgets.publishing.site.build import build_site

    try:
        added = find_added_files(given.add, given.folder)
        print("Building the site...", flush=True)
        build_site(given.folder, added.files, given.pyodide)
    except OSError as error:
        where = f' ("{error.filename}")' if error.filename else ""
        raise OceanError(f"The site could not be built: {error.strerror or error}{where}.") from None
    for name in added.files:
        print(f"Kept {name}, which was added earlier." if name in added.kept else f"Added {name}.")
    if added.kept:
        print(f"To take a file off the site, delete it from {given.folder / 'files'} and build again.")
    for path, reason in added.left_out.items():
        print(f"Left out {path}, since {reason}.")
    print(f"Built the site in {given.folder}. To try it, run this in that folder, and open the address that it prints:")
    print(f"    {_PYTHON} -m http.server --bind 127.0.0.1")
