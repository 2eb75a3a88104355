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
    "The same, shaded by the distance from the start": "20x20-from-start",
    "The same, shaded by what is critical": "20x20-critical",
    "World 1-1 of Super Mario Bros.": "World-1-1",
}


QUESTIONS = {
    "`distances`": "distances",
    "`order`": "order",
    "`components`": "components",
    "`solve --avoid`": "avoid",
    "`solve --avoid-edge`": "avoid-edge",
    "`solve --without`": "without",
    "`solve --brick`": "brick",
    "`solve --empty`": "empty",
}

CRITICAL = {
    "A game level of 200 by 16": "level",
    "A `playable` world of 1,000 by 1,000": "playable/1000",
    "A `playable` world of ten times that area": "playable/3162",
    "An `alternating` world of 1,000 by 1,000": "alternating/1000",
    "An `alternating` world of ten times that area": "alternating/3162",
}

Metrics = dict[str, float]


def metrics_below(package: str, name: str, iterations: int) -> dict[str, Metrics]:
    """Run a benchmark and those below it in one process. The keys are what their names add to this one."""
    pattern = "/".join(f"^{part}$" for part in f"Benchmark{name}".split("/"))
    command = ["go", "test", package, "-run=^$", f"-bench={pattern}", f"-benchtime={iterations}x"]
    output = subprocess.check_output(command, cwd=ROOT, text=True)
    results = {}
    for below, line in re.findall(rf"(?m)^Benchmark{re.escape(name)}/?(\S*?)(?:-\d+)?\s+{iterations}\s+(.*)", output):
        words = line.split()
        results[below] = dict(zip(words[1::2], map(float, words[::2])))
    if not results:
        sys.exit(f"Benchmark{name} did not run. It may need ../shared or Chromium.\n{output}")
    return results


def metrics(package: str, name: str, iterations: int) -> Metrics:
    """Run one benchmark in a process of its own, so that the memory it reports is its own."""
    return metrics_below(package, name, iterations)[""]


def whole_graph() -> str:
    puzzles = ["slide", "river", "mario"]
    million = metrics_below("./cmd/internal/answer", "WholeGraph/1", 5)
    tenfold = metrics_below("./cmd/internal/answer", "WholeGraph/10/mario", 3)

    def over_solve(puzzle: str, question: str) -> str:
        found = million.get(f"{puzzle}/{question}")
        return f"{found['ns/op'] / million[f'{puzzle}/solve']['ns/op']:.2f}×" if found else ""

    def growth(question: str) -> str:
        time, memory = (tenfold[question][unit] / million[f"mario/{question}"][unit] for unit in ["ns/op", "B/op"])
        return f"{time:.0f}× time, {memory:.0f}× memory"

    rows = [["`solve`", *(duration(million[f"{puzzle}/solve"]["ns/op"] / 1e9) for puzzle in puzzles), growth("solve")]]
    for name, question in QUESTIONS.items():
        rows.append([name, *(over_solve(puzzle, question) for puzzle in puzzles), growth(question)])
    return table(["Question", *puzzles, "mario at ten times the size"], rows)


def critical() -> str:
    found = metrics_below("./cmd/internal/answer", "Critical", 3)
    rows = []
    for name, key in CRITICAL.items():
        rows.append([name, duration(found[key]["ns/op"] / 1e9), f"{found[key]['B/op'] / 1e6:,.0f} MB"])
    return table(["`explain --critical`", "Time", "Memory allocated"], rows)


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
