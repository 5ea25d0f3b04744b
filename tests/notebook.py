"""Running source as a notebook cell would, so that messages can quote its lines."""

import itertools
import linecache
import textwrap

_numbers = itertools.count(1)


def run_cell(source, namespace=None):
    """Run the source with the library's names at hand, and return the namespace."""
    if namespace is None:
        namespace = {"__name__": "__main__"}
        exec("import random, sys, time\nfrom ocean_widgets import *", namespace)
    source = textwrap.dedent(source).lstrip("\n")
    filename = f"<cell {next(_numbers)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    exec(compile(source, filename, "exec"), namespace)
    return namespace


def ocean_of(body, base="Minnow", before=""):
    """A 3 by 3 ocean with one Odd, of that class body, at (1, 1) and facing north. The body starts on line 2."""
    body = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
    namespace = run_cell(f"class Odd({base}):\n{body}", run_cell(before))
    run_cell("ocean = Ocean(3, 3, seed=1)\nocean.add(Odd(), (1, 1)).direction = NORTH", namespace)
    return namespace["ocean"]
