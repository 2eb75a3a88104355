"""Run the Go benchmarks for work that is too quick, or too interactive, to time as a process. measure.py runs this."""

import re
import subprocess
import sys

from timing import ROOT, duration, table

PLAYS = {
    "The mean of the small test levels that are not found": "NotFound",
    "World 1-1": "Width/finished/204_columns",
    "Ten copies of World 1-1 in a row": "Width/finished/2022_columns",
    "World 1-1, ending in a gap that is impossible": "Width/impossible/234_columns",
    "Ten copies, ending in that gap": "Width/impossible/2052_columns",
    "World 1-1, ending in a jump that is not found": "Width/not_found/225_columns",
    "Ten copies, ending in that jump": "Width/not_found/2043_columns",
    "10 of the widest gaps in a row": "HardJumps/10_gaps",
    "100 of the widest gaps in a row": "HardJumps/100_gaps",
}

STROKES = {
    "A playable world of 20 by 20": "20x20",
    "The `alternating` world of 20 by 20, with 174 edges": "20x20-densest",
    "World 1-1 of Super Mario Bros.": "World-1-1",
}


def metrics(package: str, name: str, iterations: int) -> dict[str, float]:
    """Run one benchmark in a process of its own, so that the memory it reports is its own."""
    pattern = "/".join(f"^{part}$" for part in f"Benchmark{name}".split("/"))
    command = ["go", "test", package, "-run=^$", f"-bench={pattern}", f"-benchtime={iterations}x"]
    output = subprocess.check_output(command, cwd=ROOT, text=True)
    found = re.search(rf"(?m)^Benchmark\S+\s+{iterations}\s+(.*)", output)
    if not found:
        sys.exit(f"Benchmark{name} did not run. It may need ../shared or Chromium.\n{output}")
    words = found[1].split()
    return dict(zip(words[1::2], map(float, words[::2])))


def plays() -> str:
    real = metrics("./analyze/play", "RealLevels", 5)["ms/median-level"]
    rows = [["The median of the 37 Super Mario Bros. levels", duration(real / 1000), ""]]
    for name, benchmark in PLAYS.items():
        found = metrics("./analyze/play", benchmark, 5)
        milliseconds = found.get("ms/level", found["ns/op"] / 1e6)
        rows.append([name, duration(milliseconds / 1000), f"{found['MB-at-most']:.0f} MB"])
    return table(["Level", "Time", "Peak memory"], rows)


def editor() -> str:
    rows = []
    for name, puzzle in STROKES.items():
        row = [name]
        for transport in ["server", "site"]:
            found = metrics("./cmd/internal/editor", f"Stroke/{transport}/{puzzle}", 100)
            row.append(f"{found['ms-median']:.0f} ms ({found['ms-90th']:.0f} ms)")
        rows.append(row)
    return table(["Puzzle", "`jumpgraph edit`", "The static site"], rows)


def explorer() -> str:
    frame = metrics("./export/internal/web", "ExplorerFrame", 100)["ns/op"]
    return f"In the HTML explorer, a frame takes {duration(frame / 1e9)} while you pan a graph of 5,000 vertices.\n"
