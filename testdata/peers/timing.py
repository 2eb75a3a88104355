"""Time whole processes, and write the results as Markdown tables."""

import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ROUNDS = 3


@dataclass
class Usage:
    """The time and the peak memory of a process, and the beginning of what it printed."""

    seconds: float
    megabytes: float
    output: str

    def cells(self) -> list[str]:
        return [duration(self.seconds), f"{self.megabytes:,.0f} MB"]

    def over(self, other: "Usage") -> str:
        return f"{self.seconds / other.seconds:.1f}× time, {self.megabytes / other.megabytes:.1f}× memory"


def duration(seconds: float) -> str:
    """Keep two digits, since a third would be noise."""
    rounded = float(f"{seconds:.2g}")
    if rounded < 0.1:
        return f"{1000 * rounded:g} ms"
    return f"{rounded:g} s"


def run(command: list[str], exit_code: int = 0) -> Usage:
    # GNU time reports the memory. The peak of a direct child would include the memory of this process.
    with tempfile.NamedTemporaryFile() as peak, tempfile.TemporaryFile() as output:
        timed = ["time", "--quiet", "--format=%M", f"--output={peak.name}", *command]
        began = time.perf_counter()
        process = subprocess.run(timed, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.PIPE, text=True)
        seconds = time.perf_counter() - began
        if process.returncode != exit_code:
            sys.exit(f"{' '.join(command)} exited with {process.returncode}:\n{process.stderr}")
        output.seek(0)
        return Usage(seconds, int(peak.read()) * 1024 / 1e6, output.read(200).decode(errors="replace"))


def median(runs: list[Usage]) -> Usage:
    seconds = statistics.median(usage.seconds for usage in runs)
    megabytes = statistics.median(usage.megabytes for usage in runs)
    return Usage(seconds, megabytes, runs[0].output)


def race(commands: dict[str, list[str]], rounds: int = ROUNDS) -> dict[str, Usage]:
    """Run the commands in turn, so that a busy moment on the machine slows them all, and return the medians."""
    runs = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    return {name: median([one_round[name] for one_round in runs]) for name in commands}


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
