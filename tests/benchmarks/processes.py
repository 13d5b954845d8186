"""Time whole processes, with and without a terminal."""

import fcntl
import os
import pty
import re
import select
import statistics
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

FLASHAPP = str(Path(sys.executable).with_name("flashapp"))
_ESCAPE = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")


def environment(home=""):
    # Without cached bytecode, both sides' start-up would be mostly compiling.
    kept = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    return kept | {"FLASHAPP_HOME": str(home), "TERM": "xterm-256color"}


def timed(*command, home=""):
    """Milliseconds from start to exit, and the output."""
    start = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)), env=environment(home), stdout=subprocess.PIPE, check=True
    )
    return (time.perf_counter() - start) * 1000, done.stdout


def side_by_side(repeats, *measures):
    """The median of each measure, taking them in turn so that all meet the same noise."""
    rounds = [[measure() for measure in measures] for _ in range(repeats)]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


class Terminal:
    """A program in an 80x24 pseudo-terminal."""

    def __init__(self, *command, home=""):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.since = time.perf_counter()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), slave)
        self.process = subprocess.Popen(command, env=environment(home), **streams)
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def wait_for(self, pattern):
        """Milliseconds from the last key, or the launch, until `pattern` has been painted."""
        seen = b""
        while not re.search(pattern.encode(), _ESCAPE.sub(b"", seen)):
            left = self.since + 60 - time.perf_counter()
            if left < 0 or not select.select([self.master], [], [], left)[0]:
                raise TimeoutError(f"{pattern} never showed: {_ESCAPE.sub(b'', seen)[-2000:]}")
            seen += os.read(self.master, 1 << 16)
        return (time.perf_counter() - self.since) * 1000

    def rest(self, seconds):
        while select.select([self.master], [], [], seconds)[0]:
            os.read(self.master, 1 << 16)

    def press(self, keys, then, rest=0.05):
        self.rest(rest)
        self.since = time.perf_counter()
        os.write(self.master, keys.encode())
        return self.wait_for(then)

    def peak_mb(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024
