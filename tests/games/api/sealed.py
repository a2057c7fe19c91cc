"""Run a console script with no way off this machine: `python sealed.py quantum serve`.

Every name fails to resolve without a look-up, and every connection but to 127.0.0.1 is refused before it is made.
"""

import runpy
import socket
import sys
from pathlib import Path

LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo")
SENDS = ("socket.connect", "socket.sendto", "socket.sendmsg")


def seal(event, arguments):
    if event in LOOK_UPS and (event, arguments[0]) != ("socket.getaddrinfo", "127.0.0.1"):
        raise socket.gaierror(socket.EAI_NONAME, "sealed")
    if event in SENDS and isinstance(arguments[1], tuple) and arguments[1][0] != "127.0.0.1":
        raise ConnectionRefusedError("sealed")


if __name__ == "__main__":
    sys.addaudithook(seal)
    del sys.argv[0], sys.path[0]
    runpy.run_path(str(Path(sys.executable).with_name(sys.argv[0])), run_name="__main__")
