"""The settings of every JupyterLab that we set up: the command's, the site's and Binder's (see binder/start).

A notebook is saved every three seconds, since JupyterLab's 120 would lose two minutes of work to a reload or a closed
lid.

They turn off the pop-up that offers Jupyter's news, and each plain key that can remove a cell or change its type,
since a game's keys reach the notebook after one stray click. Undo is among those, as it takes away a cell that was
just added. A shortcut is matched by its selector too, so the heading keys are listed with each one that JupyterLab 4
has used.
"""

import json
from pathlib import Path
from typing import Any

JUPYTER_CONFIG = Path(__file__).with_name("jupyter_config")


def setting_overrides() -> dict[str, Any]:
    """The settings, by plugin."""
    return dict(json.loads((JUPYTER_CONFIG / "labconfig" / "default_setting_overrides.json").read_bytes()))
