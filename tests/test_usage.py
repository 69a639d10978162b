import os
import subprocess
import sys

import psutil

from harness import usage


def test_a_child_that_ends_while_it_is_measured_is_left_out():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as child:

        def read(process: psutil.Process) -> int:
            if process.pid == child.pid:
                child.communicate(b"\n")
            process.cpu_times()
            return process.pid

        measured = usage.of_family(os.getpid(), read)
        assert child.returncode == 0

    assert measured[0] == os.getpid()
    assert child.pid not in measured
