"""Pressing every plain key in a notebook, as a player does whose click has missed the game."""

import string

from tests.browser.lab import PANEL

CELLS = f"{PANEL}.model.sharedModel.cells.map(it => [it.id, it.cell_type, it.source].join(' '))"
SELECT = f"""async id => {{
    const notebook = {PANEL}.content;
    notebook.activeCellIndex = notebook.widgets.findIndex(it => it.model.id === id);
    notebook.deselectAll();
    notebook.mode = "command";
    await notebook.scrollToItem(notebook.activeCellIndex);
    await notebook.activeCell.ready;
    notebook.activeCell.node.focus();
    return {CELLS};
}}"""
# 0, 0 only asks whether to restart. The keys that add cells come last, so that undo and redo have some to remove.
KEYS = [*(key for key in string.ascii_lowercase + "123456789" if key not in "abvz"), "Delete", "Backspace", "Shift+M"]
KEYS += ["Shift+D", "Shift+X", "b", "z", "Shift+Z"]


def keys_that_lose_a_cell(lab):
    """Each key is pressed twice on a cell of code and on one of text, neither of which is protected."""
    cells = [{"id": kind, "cell_type": kind, "source": "mine", "metadata": {}} for kind in ("code", "markdown", "raw")]
    lab.page.evaluate(f"cells => void {PANEL}.model.sharedModel.insertCells(0, cells)", cells)
    count = len(lab.page.evaluate(CELLS))
    for key in KEYS:
        for kind in ("code", "markdown"):
            before = set(lab.page.evaluate(SELECT, kind))
            for _ in range(2):
                lab.page.keyboard.press(key)
            if before - set(lab.page.evaluate(CELLS)):
                return [key]
    assert len(lab.page.evaluate(CELLS)) > count, "The keys never reached the notebook: B should have added cells."
    return []
