"""Time small levels that are sent one at a time: to jumpgraph stream, and to a new process for each.

measure.py runs this.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from inputs import scenes
from timing import duration, table

LEVELS, ROUNDS = 300, 7


def time_each(solve: Callable[[str], object], levels: list[str]) -> tuple[float, list[object]]:
    """Return the seconds for one level, and the answers."""
    began = time.perf_counter()
    answers = [solve(level) for level in levels]
    return (time.perf_counter() - began) / len(levels), answers


def by_process(level: str) -> object:
    command = ["jumpgraph", "mario", "solve", "--json"]
    return json.loads(subprocess.check_output(command, input=level, stderr=subprocess.DEVNULL, text=True))


def against_processes() -> str:
    levels = ["\n".join(rows) for rows in scenes(LEVELS)]
    pipe = subprocess.PIPE
    with subprocess.Popen(["jumpgraph", "stream"], stdin=pipe, stdout=pipe, text=True) as stream:

        def by_stream(level: str) -> object:
            assert stream.stdin and stream.stdout
            print(json.dumps({"puzzle": "mario", "verb": "solve", "text": level}), file=stream.stdin, flush=True)
            return json.loads(stream.stdout.readline())["answers"][0]

        # The two take turns, so that a busy moment on the machine slows both.
        rounds = [(time_each(by_stream, levels), time_each(by_process, levels)) for _ in range(ROUNDS)]

    if any(streamed[1] != spawned[1] for streamed, spawned in rounds):
        sys.exit("the stream and the command disagree")
    fast = statistics.median(streamed[0] for streamed, _ in rounds)
    slow = statistics.median(spawned[0] for _, spawned in rounds)
    rows = [["One `jumpgraph stream`", duration(fast)], ["A new process for each level", duration(slow)]]
    return table(["Sent to", "Time for one level"], rows)
