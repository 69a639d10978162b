"""Keeps slow clients from holding the threads that run the site.

Gunicorn gives a request one thread from its first byte to the answer's last. So it gets many, which
only wait for clients, and the site runs in a few others, on requests that have arrived whole.
"""

import socket
import struct
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import Any
from wsgiref.util import FileWrapper

from django.conf import settings
from gunicorn.util import close_graceful
from gunicorn.workers.gthread import ThreadWorker

from game.common.http import whole_number

CLIENT_THREADS = 200  # started as they are needed
SITE_THREADS = 8  # each keeps a database connection
SILENT_SECONDS = 30  # a client may pause this long in the middle of a request or an answer
ANSWER_IN_MEMORY = 4 * 1024 * 1024


class Buffered:
    """A WSGI application around another."""

    def __init__(self, application: Callable[..., Any]) -> None:
        self.application = application
        self.site = ThreadPoolExecutor(SITE_THREADS, thread_name_prefix="site")

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        length = whole_number(environ.get("CONTENT_LENGTH")) or 0
        # The site refuses a longer body by its stated length alone.
        wanted = length if length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE else 0
        body = environ["wsgi.input"].read(wanted)
        if len(body) < wanted:  # half a form must not be saved
            start_response("400 Bad Request", [("Content-Length", "0")])
            return []
        environ["wsgi.input"] = BytesIO(body)
        return self.site.submit(self._whole_answer, environ, start_response).result()

    def _whole_answer(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        whole = SpooledTemporaryFile(ANSWER_IN_MEMORY)  # noqa: SIM115 (gunicorn closes it)
        with closing(self.application(environ, start_response)) as answer:
            for chunk in answer:
                whole.write(chunk)
        whole.seek(0)
        return FileWrapper(whole, 64 * 1024)


class Worker(ThreadWorker):  # type: ignore[misc]
    def handle(self, conn: Any) -> Any:
        if not conn.initialized:
            patience = struct.pack("ll", SILENT_SECONDS, 0)
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                with suppress(OSError):
                    conn.sock.setsockopt(socket.SOL_SOCKET, option, patience)
        kept = super().handle(conn)
        if not kept:
            # Gunicorn would wait for the client's goodbye in the loop that serves all the others.
            with suppress(OSError):
                close_graceful(conn.sock.dup())
                conn.sock.shutdown(socket.SHUT_RDWR)
        return kept
