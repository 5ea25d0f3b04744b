"""Runs chosen cells of a teacher's edition in this process, as a reader of the lesson would."""

import ast
import contextlib
import functools
import io
import itertools
import linecache
import random
import re
from unittest import mock

import nbformat

from ocean_widgets.engine.simulation import Simulation
from ocean_widgets.publishing.build_lessons import FOLDER

_numbers = itertools.count(1)


@functools.cache
def notebook(stem, edition):
    """Every test gets the same one, so none may change it."""
    return nbformat.read(FOLDER / ("solutions" if edition == "teacher" else "") / f"{stem}.ipynb", as_version=4)


def code_cells(stem, edition):
    return [cell.source for cell in notebook(stem, edition).cells if cell.cell_type == "code"]


def wrong_claims(lines):
    """Of the printed lines that read "... should be A: B", those in which B is not A."""
    claims = (re.search(r"should be (.+?): (.*)", line) for line in lines)
    return [claim.string for claim in claims if claim and claim[1] != claim[2]]


class Reader:
    """Starts with the lesson's imports, and then the cells that hold each piece of text in `first`."""

    def __init__(self, stem, *first, edition="teacher"):
        random.seed(0)
        self.cells = code_cells(stem, edition)
        self.names = {"__name__": "lesson"}
        self.shown = None
        for text in ("from ocean_widgets import", *first):
            self.run(text)

    def __getitem__(self, name):
        return self.names[name]

    def run(self, text, change=("", "")):
        """Run the one cell that holds the text, after making the change, and return the lines that it prints.

        `shown` becomes the value of the cell's last line, or the simulation whose `show` it called.
        """
        (cell,) = (cell for cell in self.cells if text in cell)
        assert change[0] in cell
        return self.run_source(cell.replace(*change))

    def run_source(self, source):
        """Run any code as the next cell, and return the lines that it prints."""
        return self.prepared(source)()

    def prepared(self, source):
        """A function that does what `run_source` does, each time that it is called."""
        filename = f"<lesson cell {next(_numbers)}>"
        linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
        tree = ast.parse(source)
        last = tree.body.pop().value if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        code, last = compile(tree, filename, "exec"), last and compile(ast.Expression(last), filename, "eval")
        show_gives_self = mock.patch.object(Simulation, "show", lambda simulation, **_: simulation)

        def run():
            with contextlib.redirect_stdout(io.StringIO()) as printed, show_gives_self:
                exec(code, self.names)
                self.shown = last and eval(last, self.names)
            return printed.getvalue().splitlines()

        return run
