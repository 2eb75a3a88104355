"""Time jumpgraph beside six graph libraries, from file to cheapest cost. measure.py runs this."""

import json
import subprocess
import sys

from timing import HERE, Usage, race, table
from workloads import road_side

PUZZLES = ["slide", "river", "mario", "roads", "maze"]
LIBRARIES = ["networkx", "igraph", "rustworkx", "scipy"]
# These peers have a program for only some workloads.
FOR_BOOST = ["slide", "river", "mario", "roads"]
FOR_PLAIN_GONUM = ["slide", "river", "mario"]
FAST_ROUNDS = 31  # A run of a tenth of a second needs more rounds for a steady median.
OURS, WITH_GONUM = "**jumpgraph**", "jumpgraph, `--engine gonum`"


def workload(puzzle: str, scale: int = 1) -> str:
    return f"{scale}/{puzzle}.txt"


def ours(puzzle: str, verb: str = "solve", scale: int = 1) -> list[str]:
    path = workload(puzzle, scale)
    if puzzle == "roads":
        return ["jumpgraph", "edges", verb, path, "--start", "0", "--goal", str(road_side(scale) ** 2 - 1)]
    if puzzle == "maze":
        # Ten times the maze is beyond the default limits of a rule file.
        limits = "--max-nodes 10000000 --max-operations 10000000000 --max-memory 4096" if scale > 1 else ""
        return ["jumpgraph", "custom", verb, path, "--rules", "maze", *limits.split()]
    return ["jumpgraph", puzzle, verb, path]


def library(name: str, puzzle: str) -> list[str]:
    return [sys.executable, str(HERE / "libraries.py"), name, puzzle, workload(puzzle)]


def check_answers(puzzle: str, peers: list[Usage]) -> None:
    """Stop unless the engines print the same, with the "n m cost" that every peer has printed."""
    outputs = {subprocess.check_output([*ours(puzzle), "--json", "--engine", engine]) for engine in ["auto", "gonum"]}
    if len(outputs) != 1:
        sys.exit(f"the engines disagree on {puzzle}")
    fields = json.loads(outputs.pop())
    answers = {f"{fields['n']} {fields['m']} {fields['cost']}\n"} | {peer.output for peer in peers}
    if len(answers) != 1:
        sys.exit(f"the programs disagree on {puzzle}: {answers}")


def compare_on(puzzle: str) -> dict[str, str]:
    """Return the cells of a workload's column. Each peer is compared with the runs that took turns with it."""
    slow = {WITH_GONUM: [*ours(puzzle), "--engine", "gonum"]} | {name: library(name, puzzle) for name in LIBRARIES}
    if puzzle in FOR_PLAIN_GONUM:
        slow["plain gonum"] = ["plain_gonum", puzzle, workload(puzzle)]
    races = [race({OURS: ours(puzzle)} | slow)]
    if puzzle in FOR_BOOST:
        races.append(race({OURS: ours(puzzle), "Boost": ["boost", puzzle, workload(puzzle)]}, FAST_ROUNDS))
    check_answers(puzzle, [usages[name] for usages in races for name in usages if name not in (OURS, WITH_GONUM)])
    cells = {name: usages[name].over(usages[OURS]) for usages in races for name in usages}
    return cells | {OURS: ", ".join(races[-1][OURS].cells())}


def against_peers() -> str:
    columns = [compare_on(puzzle) for puzzle in PUZZLES]
    programs = [OURS, "Boost", WITH_GONUM, *LIBRARIES, "plain gonum"]
    return table(["Program", *PUZZLES], [[name, *(column.get(name, "") for column in columns)] for name in programs])


def against_solve() -> str:
    rows: dict[str, list[str]] = {}
    for puzzle in PUZZLES:
        others = {
            "`solve` on ten times the graph": ours(puzzle, scale=10),
            "`solve --brief`": [*ours(puzzle), "--brief"],
            "`reach`": ours(puzzle, verb="reach"),
            "`explain`": ours(puzzle, verb="explain"),
        }
        usages = race({"solve": ours(puzzle)} | others)
        for name in others:
            rows.setdefault(name, []).append(usages[name].over(usages["solve"]))
    return table(["Work", *PUZZLES], [[name, *cells] for name, cells in rows.items()])


def reading_dot() -> str:
    lines = ["gc -n -e board.dot", "jumpgraph dot stats board.dot --brief", "jumpgraph dot solve board.dot --goal 1000"]
    usages = race({line: line.split() for line in lines}, 7)
    return table(["Command", "Time", "Peak memory"], [[f"`{line}`", *usages[line].cells()] for line in lines])


def rule_file() -> str:
    custom = ["jumpgraph", "custom", "solve", "--rules", "river", workload("river")]
    usages = race({"`jumpgraph custom solve --rules river`": custom, "networkx": library("networkx", "river")})
    return table(["Program", "Time", "Peak memory"], [[name, *usage.cells()] for name, usage in usages.items()])
