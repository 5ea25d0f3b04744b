"""The program that a kernel runs. Importing it takes over the process, so that the fork server does that only once."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from ocean_widgets.grading.kernel_messages import Outbox
from ocean_widgets.grading.sandbox import confine

if TYPE_CHECKING:
    from ocean_widgets.grading.checker import Checker


def serve(connection: Connection, folder: Path, exercise_files: tuple[Path, ...]) -> NoReturn:
    """Answer the grader until it closes the connection. Its first request is "prepare"."""
    try:
        sys.path[:], sys.argv[:] = _PATH, [""]  # multiprocessing has put the grader's there
        _leave_the_terminal()
        outbox = Outbox(connection)
        time.sleep = outbox.sleep  # type: ignore[assignment]

        def prepare() -> None:
            with confine.confined_afterwards(folder, outbox.refused, _end_with_the_grader):
                _CHECKER.prepare(exercise_files)

        requests: dict[str, Any] = {"prepare": prepare, "run": _CHECKER.run, "verdict": _CHECKER.verdict}
        while True:
            method, arguments = connection.recv()
            try:
                reply = {"value": requests[method](*arguments)}
            except MemoryError:
                reply = {"error": "used up the memory"}
            except BaseException as error:
                reply = {"error": f"broke off with {type(error).__name__}: {error}"}
            outbox.reply(**reply)
    finally:
        os._exit(0)


def _set_up() -> "Checker":
    _leave_the_terminal()
    with tempfile.TemporaryDirectory(prefix="ocean-kernel-", ignore_cleanup_errors=True) as profile:
        os.environ["IPYTHONDIR"] = profile  # not the teacher's start-up files and history
        from ocean_widgets.grading.checker import Checker

        checker = Checker()
        if multiprocessing.parent_process() is None:  # this is the fork server
            checker.preload()
            confine.preload()
    gc.freeze()  # or each kernel's first collection would copy every page of the server's memory
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    return checker


def _leave_the_terminal() -> None:
    """Keep Ctrl+C from reaching the student's code, which could catch it."""
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    elif os.getsid(0) != os.getpid():
        os.setsid()


def _end_with_the_grader() -> None:
    """If the grader is killed outright, nothing else would stop an endless loop."""
    grader = multiprocessing.parent_process()
    assert grader is not None
    grader.join()
    os._exit(0)


_PATH = sys.path[:] = [folder for folder in sys.path if Path(folder).resolve() != Path.cwd()]
_CHECKER = _set_up()
