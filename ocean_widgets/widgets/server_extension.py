"""A Jupyter Server extension, which has the server send each of a kernel's messages to the page at once.

Left to itself, TCP holds a small message until the one before it has been acknowledged, and a browser takes 40 ms to
do that. Each key or move of the pointer brings back two status messages, so its picture would wait behind them.
"""

from typing import Any


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    settings = server.web_app.settings
    usual: Any = settings["kernel_websocket_connection_class"]  # a hub may have chosen its own

    class Undelayed(usual):  # type: ignore[misc]
        def connect(self) -> Any:
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    settings["kernel_websocket_connection_class"] = Undelayed
