"""A relay on the loopback interface that delays traffic, or drops it as a bad network would."""

import asyncio
import contextlib
import threading


class Relay:
    """Listens on `port`, and passes everything to the server's port half a round trip later."""

    def __init__(self, server_port, round_trip=0.0):
        self.round_trip = round_trip
        self._server_port = server_port
        self._writers = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]

    def cut(self):
        """Break every connection. New ones are let in: after a refusal, JupyterLab waits 10 to 30 seconds."""
        self._loop.call_soon_threadsafe(self._abort)

    def stop(self):
        self._loop.call_soon_threadsafe(self._listener.close)
        self._run(self._finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _abort(self):
        for writer in list(self._writers):
            writer.transport.abort()

    async def _finish(self):
        self._abort()
        await asyncio.gather(*(asyncio.all_tasks() - {asyncio.current_task()}), return_exceptions=True)

    async def _serve(self, reader, writer):
        self._writers.add(writer)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._server_port)
        self._writers.add(far_writer)
        await asyncio.gather(self._pass_on(reader, far_writer), self._pass_on(far_reader, writer))
        self._writers -= {writer, far_writer}

    async def _pass_on(self, reader, writer):
        def deliver(data):
            if not data:
                writer.close()
            elif not writer.is_closing():
                writer.write(data)

        with contextlib.suppress(OSError):
            while data := await reader.read(1 << 20):
                self._loop.call_later(self.round_trip / 2, deliver, data)
        self._loop.call_later(self.round_trip / 2, deliver, b"")
