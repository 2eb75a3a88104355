"""Time jumpgraph beside six graph libraries, from file to cheapest cost. measure.py runs this."""

import json
import subprocess
import sys

from timing import HERE, Usage, race, table

PUZZLES = ["slide", "river", "mario"]
ENGINES = ["gonum", "sweep"]
LIBRARIES = ["networkx", "igraph", "rustworkx", "scipy"]
FAST_ROUNDS = 31  # A run of a tenth of a second needs more rounds for a steady median.


def workload(puzzle: str, scale: int = 1) -> str:
    return f"{scale}/{puzzle}.txt"


def ours(puzzle: str, engine: str, verb: str = "solve", scale: int = 1) -> list[str]:
    return ["jumpgraph", puzzle, verb, "--engine", engine, workload(puzzle, scale)]


def library(name: str, puzzle: str) -> list[str]:
    return [sys.executable, str(HERE / "libraries.py"), name, puzzle, workload(puzzle)]


def check_answers(puzzle: str, peers: list[Usage]) -> None:
    """Stop unless both engines give the "n m cost" that every peer has printed."""
    answers = {peer.output for peer in peers}
    for engine in ENGINES:
        fields = json.loads(subprocess.check_output([*ours(puzzle, engine), "--json"]))
        answers.add(f"{fields['n']} {fields['m']} {fields['cost']}\n")
    if len(answers) != 1:
        sys.exit(f"the programs disagree on {puzzle}: {answers}")


def against_peers() -> str:
    columns = []
    for puzzle in PUZZLES:
        fast = {"sweep": ours(puzzle, "sweep"), "Boost": ["boost", puzzle, workload(puzzle)]}
        slow = {"gonum": ours(puzzle, "gonum"), "plain gonum": ["plain_gonum", puzzle, workload(puzzle)]}
        slow |= {name: library(name, puzzle) for name in LIBRARIES}
        column = race(fast, FAST_ROUNDS) | race(slow)
        check_answers(puzzle, [usage for name, usage in column.items() if name not in ENGINES])
        columns.append(column)

    rows = []
    for engine, peers in {"gonum": ["plain gonum", *LIBRARIES], "sweep": ["Boost"]}.items():
        rows.append([f"**jumpgraph, `--engine {engine}`**", *(", ".join(c[engine].cells()) for c in columns)])
        rows += [[peer, *(c[peer].over(c[engine]) for c in columns)] for peer in peers]
    return table(["Program", *PUZZLES], rows)


def against_solve() -> str:
    rows: dict[str, list[str]] = {}
    for puzzle in PUZZLES:
        for engine in ENGINES:
            others = {
                "`explain`": ours(puzzle, engine, verb="explain"),
                "`solve` on ten times the graph": ours(puzzle, engine, scale=10),
            }
            usages = race({"solve": ours(puzzle, engine)} | others)
            for name in others:
                rows.setdefault(f"{name}, {engine}", []).append(usages[name].over(usages["solve"]))
    return table(["Work and engine", *PUZZLES], [[name, *cells] for name, cells in sorted(rows.items())])


def reading_dot() -> str:
    lines = ["gc -n -e board.dot", "jumpgraph dot stats board.dot --brief", "jumpgraph dot solve board.dot --goal 1000"]
    usages = race({line: line.split() for line in lines}, 7)
    return table(["Command", "Time", "Peak memory"], [[f"`{line}`", *usages[line].cells()] for line in lines])


def rule_file() -> str:
    custom = ["jumpgraph", "custom", "solve", "--rules", "river", workload("river")]
    usages = race({"`jumpgraph custom solve --rules river`": custom, "networkx": library("networkx", "river")})
    return table(["Program", "Time", "Peak memory"], [[name, *usage.cells()] for name, usage in usages.items()])
