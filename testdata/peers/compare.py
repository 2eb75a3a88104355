"""Time jumpgraph beside six graph libraries, from file to cheapest cost, and print Markdown tables.

Run it from the project's root, with a Python that has networkx, igraph, rustworkx and
scipy. It also needs go, g++ and Boost's graph headers. It takes about ten minutes.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
PUZZLES = ["slide", "river", "mario"]
LIBRARIES = ["networkx", "igraph", "rustworkx", "scipy"]


@dataclass
class Cost:
    seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.megabytes:.0f} MB"

    def over(self, other: "Cost") -> str:
        return f"{self.seconds / other.seconds:.1f}× time, {self.megabytes / other.megabytes:.1f}× memory"


def run(command: list[str]) -> Cost:
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if status != 0:
            sys.exit(f"failed: {' '.join(command)}")
        output.seek(0)
        return Cost(seconds, usage.ru_maxrss * 1024 / 1e6, output.read(200).decode(errors="replace"))


def race(commands: dict[str, list[str]], rounds: int) -> dict[str, Cost]:
    """Take the commands in turn, so that a busy spell on the machine hits them all, and keep the medians."""
    runs = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    return {
        name: Cost(
            statistics.median(r[name].seconds for r in runs),
            statistics.median(r[name].megabytes for r in runs),
            runs[0][name].output,
        )
        for name in commands
    }


def table(title: str, rows: list[tuple[str, list[str]]]) -> None:
    print(f"\n| {title} | {' | '.join(PUZZLES)} |\n|{' --- |' * (len(PUZZLES) + 1)}")
    for name, cells in rows:
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


class Bench:
    def __init__(self, folder: Path, rounds: int) -> None:
        self.folder, self.rounds = folder, rounds
        self.answers: dict[str, set[str]] = {}
        self.jumpgraph = str(folder / "jumpgraph")
        for command in [
            ["go", "build", "-o", self.jumpgraph, "./cmd/jumpgraph"],
            ["go", "build", "-o", str(folder / "plain_gonum"), str(HERE / "plain_gonum.go")],
            ["g++", "-O2", "-std=c++17", "-o", str(folder / "boost"), str(HERE / "boost.cpp")],
            [sys.executable, str(HERE / "workloads.py"), str(folder / "1")],
            [sys.executable, str(HERE / "workloads.py"), str(folder / "10"), "10"],
        ]:
            subprocess.run(command, check=True)

    def workload(self, puzzle: str, scale: int = 1) -> str:
        return str(self.folder / str(scale) / f"{puzzle}.txt")

    def ours(self, puzzle: str, engine: str = "gonum", scale: int = 1, verb: str = "solve") -> list[str]:
        return [self.jumpgraph, puzzle, verb, "--engine", engine, self.workload(puzzle, scale)]

    def answer(self, puzzle: str, engine: str) -> str:
        """Return "n m cost", as the peers print it."""
        fields = json.loads(subprocess.run([*self.ours(puzzle, engine), "--json"], check=True, capture_output=True).stdout)
        return f"{fields['n']} {fields['m']} {fields['cost']}\n"

    def against_peers(self) -> None:
        costs: list[dict[str, Cost]] = []
        for puzzle in PUZZLES:
            job = [puzzle, self.workload(puzzle)]
            fast = {"sweep": self.ours(puzzle, "sweep"), "Boost": [str(self.folder / "boost"), *job]}
            fast["sweep --brief"] = [*fast["sweep"], "--brief"]
            slow = {"gonum": self.ours(puzzle), "plain gonum": [str(self.folder / "plain_gonum"), *job]}
            slow |= {name: [sys.executable, str(HERE / "libraries.py"), name, *job] for name in LIBRARIES}
            costs.append(race(fast, 10 * self.rounds + 1) | race(slow, self.rounds))
        self.answers = {puzzle: {c[peer].output for peer in c if peer not in ("sweep", "sweep --brief", "gonum")} for puzzle, c in zip(PUZZLES, costs)}

        rows = []
        for engine, peers in {"gonum": ["plain gonum", *LIBRARIES], "sweep": ["Boost"], "sweep --brief": ["Boost"]}.items():
            rows.append((f"**jumpgraph, `--engine {engine}`**", [str(c[engine]) for c in costs]))
            rows += [(peer, [c[peer].over(c[engine]) for c in costs]) for peer in peers]
        table("Program", rows)

    def against_itself(self) -> None:
        rows: dict[str, list[str]] = {}
        for puzzle in PUZZLES:
            for engine in ["gonum", "sweep"]:
                commands = {
                    "solve": self.ours(puzzle, engine),
                    "ten times the graph": self.ours(puzzle, engine, scale=10),
                    "`explain`": self.ours(puzzle, engine, verb="explain"),
                }
                costs = race(commands, self.rounds + 2)
                for name in list(commands)[1:]:
                    rows.setdefault(f"{name}, {engine}", []).append(costs[name].over(costs["solve"]))
        table("Against `solve`", sorted(rows.items()))

    def small_jobs(self) -> None:
        river, pairs = self.folder / "stones.txt", self.folder / "pairs.txt"
        river.write_text(" ".join(map(str, range(1000))))
        reach = [self.jumpgraph, "river", "reach", str(river)]
        names = json.loads(subprocess.run([*reach, "--list", "--json"], check=True, capture_output=True).stdout)["nodes"]
        rng = random.Random(1)
        pairs.write_text("".join(f"{rng.choice(names)} {rng.choice(names)}\n" for _ in range(10_000)))
        commands = {
            "tiny": [self.jumpgraph, "slide", "solve", "0", "5", "75", "7", "43", "11"],
            "solve": [self.jumpgraph, "river", "solve", str(river)],
            "queries": [*reach, "--queries", str(pairs)],
        }
        costs = race(commands, 10 * self.rounds + 1)
        print(f"\nA tiny input: {1000 * costs['tiny'].seconds:.1f} ms.")
        print(f"10,000 queries on 1,000 stones: {costs['queries'].seconds / costs['solve'].seconds:.1f}× one solve.")

    def check_answers(self) -> None:
        for puzzle, answers in self.answers.items():
            if len(answers | {self.answer(puzzle, engine) for engine in ["gonum", "sweep"]}) != 1:
                sys.exit(f"the programs disagree on {puzzle}")
        print("All programs agree on n, m and the cost.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="runs of each slow program; the fast ones get more")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), parser.parse_args().rounds)
        bench.against_peers()
        bench.against_itself()
        bench.small_jobs()
        bench.check_answers()  # Last, since reading long routes swells this process, and a child's peak starts from it.


if __name__ == "__main__":
    main()
