"""Time levels of 28 by 14 sent one at a time: to jumpgraph stream, and to a process for each.

Run it from the project's root. It needs only go. The levels are cut from the tile maps
that are named, or else from testdata/level.txt.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

WIDTH, HEIGHT = 28, 14
LEVELS, ROUNDS = 300, 7


def cut(path: Path) -> list[str]:
    """Return every stretch of a tile map that begins on solid ground, without marks and under enough sky."""
    rows = path.read_text().replace("M", "-").replace("F", "-").split()
    rows = (["-" * len(rows[0])] * HEIGHT + rows)[-HEIGHT:]
    lefts = [x for x in range(len(rows[0]) - WIDTH + 1) if rows[-1][x] == "X"]
    return ["".join(row[x:x + WIDTH] + "\n" for row in rows) for x in lefts]


def time_each(solve: Callable[[str], object], levels: list[str]) -> tuple[float, list[object]]:
    """Return the milliseconds for one level, and the answers."""
    began = time.perf_counter()
    answers = [solve(level) for level in levels]
    return 1000 * (time.perf_counter() - began) / len(levels), answers


def race(jumpgraph: str, levels: list[str]) -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen([jumpgraph, "stream"], stdin=pipe, stdout=pipe, text=True) as stream:

        def by_stream(level: str) -> object:
            assert stream.stdin and stream.stdout
            print(json.dumps({"puzzle": "mario", "verb": "solve", "text": level}), file=stream.stdin, flush=True)
            return json.loads(stream.stdout.readline())["answers"][0]

        def by_process(level: str) -> object:
            command = [jumpgraph, "mario", "solve", "--json"]
            return json.loads(subprocess.run(command, input=level, text=True, capture_output=True, check=True).stdout)

        # The two take turns, so that a busy spell on the machine hits both.
        rounds = [(time_each(by_stream, levels), time_each(by_process, levels)) for _ in range(ROUNDS)]

    if any(streamed[1] != spawned[1] for streamed, spawned in rounds):
        sys.exit("the answers differ")
    fast = statistics.median(streamed[0] for streamed, _ in rounds)
    slow = statistics.median(spawned[0] for _, spawned in rounds)
    print(f"A level takes {fast:.2f} ms by stream and {slow:.1f} ms by process, {slow / fast:.1f} times as long.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, default=[Path("testdata/level.txt")])
    stretches = [level for path in parser.parse_args().maps for level in cut(path)]
    levels = [stretches[i * len(stretches) // LEVELS] for i in range(LEVELS)]
    with tempfile.TemporaryDirectory() as folder:
        jumpgraph = str(Path(folder) / "jumpgraph")
        subprocess.run(["go", "build", "-o", jumpgraph, "./cmd/jumpgraph"], check=True)
        race(jumpgraph, levels)


if __name__ == "__main__":
    main()
