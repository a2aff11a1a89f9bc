"""Posts a hook's or status line's input to the proxy and prints the reply.

Run as `python -IS helper.py URL`, with SWITCHBOARD_TOKEN set. The CLI waits for it, so it imports nothing that is
slow (`json` and `socket` would double its time), and it never fails: the proxy does the parsing and formatting.
"""

import _socket
import posix
import sys

TIMEOUT_SECONDS = 5


def post(url: str, token: bytes, body: bytes) -> bytes:
    authority, _, path = url.removeprefix("http://").partition("/")
    host, _, port = authority.partition(":")
    head = f"POST /{path} HTTP/1.1\r\nhost: {authority}\r\nconnection: close\r\ncontent-length: {len(body)}\r\n"
    connection = _socket.socket()
    try:
        connection.settimeout(TIMEOUT_SECONDS)
        connection.connect((host.encode(), int(port)))  # a str host would load the idna codec
        connection.sendall(b"%sx-switchboard-token: %s\r\n\r\n%s" % (head.encode(), token, body))
        reply = b"".join(iter(lambda: connection.recv(65536), b""))
    finally:
        connection.close()
    return reply.partition(b"\r\n\r\n")[2] if reply.startswith(b"HTTP/1.1 200") else b""


def main() -> None:
    try:
        reply = post(sys.argv[1], posix.environ.get(b"SWITCHBOARD_TOKEN", b""), sys.stdin.buffer.read())
    except OSError:
        return
    sys.stdout.buffer.write(reply)


if __name__ == "__main__":
    main()
