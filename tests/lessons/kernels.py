"""Kernels for nbval that start at once. Each is a new process, forked from one that has imported the libraries.

That one has not imported ocean_widgets, so every notebook still meets it as a student's does.
"""

import atexit
import functools
import gc
import importlib
import json
import os
import signal
import subprocess
import sys
from unittest import mock

LIBRARIES = ("ipykernel.kernelapp", "ipykernel.debugger", "numpy", "PIL.Image", "anywidget", "ipycanvas")


def forking(start_new_kernel):
    """nbval's function, with a fork in place of a new Python where that is safe."""

    def start(**options):
        with (
            mock.patch("jupyter_client.provisioning.local_provisioner.launch_kernel", Fork),
            mock.patch("jupyter_client.BlockingKernelClient.wait_for_ready"),  # nbval goes on to wait in its own way
        ):
            return start_new_kernel(**options)

    return start if sys.platform == "linux" else start_new_kernel


class Fork:
    """What jupyter_client needs of a Popen."""

    stdin = stdout = stderr = None

    def __init__(self, command, cwd, **_):
        print(json.dumps([command[command.index("-f") :], str(cwd)]), file=_server().stdin, flush=True)
        self.pid = int(_server().stdout.readline())

    def poll(self):
        try:
            self.send_signal(0)
        except ProcessLookupError:
            return 0
        return None

    wait = poll  # jupyter_client calls it only once the process has ended

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@functools.cache
def _server():
    server = subprocess.Popen(
        [sys.executable, "-P", "-Xfrozen_modules=off", __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(server.communicate)
    return server


def _serve():
    for name in LIBRARIES:
        importlib.import_module(name)
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # a kernel that ends is then gone at once
    for line in sys.stdin:
        if os.fork() == 0:
            try:
                _be_a_kernel(*json.loads(line))
            finally:
                os._exit(0)


def _be_a_kernel(arguments, folder):
    os.setsid()  # a kernel is ended along with its whole group
    reply = os.fdopen(os.dup(1), "w")
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    os.chdir(folder)
    with reply:
        try:
            kernel = sys.modules["ipykernel.kernelapp"].IPKernelApp.instance(parent_handle=os.getppid())
            kernel.initialize(arguments)
        finally:
            print(os.getpid(), file=reply)  # only now, since a client that finds no socket waits before it tries again
    kernel.start()


if __name__ == "__main__":
    _serve()
