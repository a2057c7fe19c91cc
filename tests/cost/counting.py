"""Work and memory as counts, which come out the same on any machine."""

import sys
import tracemalloc


def lines_run(call):
    """How many lines of Python the call runs, each pass of a loop included."""
    lines = 0

    def trace(frame, event, argument):
        nonlocal lines
        lines += event == "line"
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    finally:
        sys.settrace(before)
    return lines


def peak_memory(call):
    """The most bytes that the call had allocated at once."""
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
