"""Run a command in a forked child, which starts at once and can be killed or confined."""

import os
import signal
import sys
import tempfile
import time
import traceback
import warnings
from typing import NamedTuple

from flashapp.cli.main import main


class Outcome(NamedTuple):
    status: int
    output: str
    seconds: float


def in_child(home, *arguments, input="", kill_after=None, prepare=lambda: None):
    """A crash is status 99, with its traceback in the output."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as source:
        source.write(input)
        source.seek(0)
        start = time.perf_counter()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # about forking beside threads
            child = os.fork()
        if not child:
            status = 99
            try:
                os.environ["FLASHAPP_HOME"] = str(home)
                sys.stdin, sys.stdout, sys.stderr = source, output, output
                prepare()
                main(list(map(str, arguments)), prog_name="flashapp")
            except SystemExit as stop:
                status = stop.code or 0
            except BaseException:
                traceback.print_exc()
            finally:
                try:
                    output.flush()
                finally:
                    os._exit(status)
        if kill_after is not None:
            time.sleep(kill_after)
            os.kill(child, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        seconds = time.perf_counter() - start
        output.seek(0)
        return Outcome(status, output.read(), seconds)
