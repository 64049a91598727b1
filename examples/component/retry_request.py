"""Gets a request through a flaky local server, with every decision made by the component.

    python retry_request.py path/to/respite.component.wasm
"""

import errno
import sys
import threading
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, HTTPServer

import respite


def send(policy, port, method, path):
    """Returns the last response's status and body, or raises the last error."""
    sent = respite.request(method, follows_redirects=False)
    with policy.call() as call:
        while True:
            # A socket's timeout bounds each read, not the attempt; an async client can bound both.
            limit = call.time_limit()
            timeout = None if limit is None else limit / 1000
            error = None
            try:
                with closing(HTTPConnection("127.0.0.1", port, timeout=timeout)) as connection:
                    connection.request(method, path)
                    reply = connection.getresponse()
                    body = reply.read()
                outcome = respite.response(reply.status, reply.getheaders(), body)
            except (OSError, HTTPException) as caught:
                error, outcome = caught, describe(caught)

            decision = call.decide(outcome, sent)
            seen = f"{method} {path}: {type(error).__name__ if error else reply.status}"
            if not isinstance(decision, float):
                print(f"{seen}, {decision or 'done'}")
                if error:
                    raise error
                return reply.status, body
            print(f"{seen}, waiting {decision:.0f} ms")
            time.sleep(decision / 1000)


def describe(error):
    if isinstance(error, TimeoutError):
        return respite.TIMED_OUT
    # An error with no number is a reply that was cut short.
    code = errno.errorcode.get(getattr(error, "errno", None), "ECONNRESET")
    return respite.failure(code, str(error))


class Flaky(BaseHTTPRequestHandler):
    statuses = iter([503, None, 429, 200])

    def do_GET(self):
        self.reply(next(self.statuses))

    def do_POST(self):
        self.reply(503)

    def reply(self, status):
        if status is None:
            return  # Hangs up without a word.
        self.send_response(status)
        if status == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    server = HTTPServer(("127.0.0.1", 0), Flaky)
    threading.Thread(target=server.serve_forever, daemon=True).start()

    options = {"maxRetries": 4, "baseDelay": 100, "factor": 2, "attemptTimeout": 30_000, "seed": 7}
    policy = respite.Policy(respite.Engine(sys.argv[1]), options)
    send(policy, server.server_port, "GET", "/report")
    # The server may have taken the order, so it is not sent again.
    send(policy, server.server_port, "POST", "/orders")
