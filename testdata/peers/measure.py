"""Measure every figure of docs/performance.md, and write them into that page.

The page says what this needs. If you name some parts, only those are measured, and they are printed instead.
"""

import argparse
import importlib.metadata
import os
import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import benchmarks
import compare
import inputs
import jobs
import stream
from timing import HERE, ROOT, table

PAGE = ROOT / "docs" / "performance.md"


def find(pattern: str, text: str) -> str:
    return str(re.findall(pattern, text)[0])


def machine() -> str:
    def says(*command: str) -> str:
        return subprocess.check_output(command, cwd=ROOT, stderr=subprocess.STDOUT, text=True)

    processor = find(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    gibibytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    boost = find(r'BOOST_LIB_VERSION "(.*)"', Path("/usr/include/boost/version.hpp").read_text())
    programs = [
        "Go " + find(r"go(\d\S*)", says("go", "version")),
        "Python " + platform.python_version(),
        "Graphviz " + find(r"version (\S+)", says("dot", "-V")),
        "Chromium " + find(r"Chromium (\d+)", says("chromium", "--version")),
    ]
    libraries = [
        "Boost " + boost.replace("_", "."),
        "gonum " + find(r"gonum.org/v1/gonum v(\S+)", (ROOT / "go.mod").read_text()),
        *(f"{name} {importlib.metadata.version(name)}" for name in compare.LIBRARIES),
    ]
    hardware = f"{os.cpu_count()} cores ({processor}), {gibibytes:.0f} GiB of memory"
    return table(["Machine", hardware], [
        ["System", platform.freedesktop_os_release()["PRETTY_NAME"]],
        ["Programs", ", ".join(programs)],
        ["Libraries", ", ".join(libraries)],
    ])


# Each part stands in the page between <!-- NAME --> and <!-- end -->.
PARTS: dict[str, Callable[[], str]] = {
    "machine": machine,
    "peers": compare.against_peers,
    "scaling": compare.against_solve,
    "dot": compare.reading_dot,
    "rule-file": compare.rule_file,
    "questions": lambda: jobs.measure(jobs.QUESTIONS),
    "growth": lambda: jobs.measure(jobs.GROWTH),
    "whole-graph": benchmarks.whole_graph,
    "critical": benchmarks.critical,
    "exports": lambda: jobs.measure(jobs.EXPORTS),
    "levels": lambda: jobs.measure(jobs.LEVELS),
    "class": lambda: jobs.measure(jobs.CLASS),
    "judge": lambda: jobs.measure(jobs.JUDGE),
    "rejected": lambda: jobs.measure(jobs.REJECTED, exit_code=2),
    "stream": stream.against_processes,
    "plays": benchmarks.plays,
    "editor": benchmarks.editor,
    "explorer": benchmarks.explorer,
}


def build_programs(folder: str) -> None:
    for command in [
        ["go", "build", "-o", f"{folder}/jumpgraph", "./cmd/jumpgraph"],
        ["go", "build", "-o", f"{folder}/plain_gonum", str(HERE / "plain_gonum.go")],
        ["g++", "-O2", "-std=c++17", "-o", f"{folder}/boost", str(HERE / "boost.cpp")],
    ]:
        subprocess.run(command, cwd=ROOT, check=True)
    os.environ["PATH"] = folder + os.pathsep + os.environ["PATH"]


def rewrite_page(results: dict[str, str]) -> None:
    text = PAGE.read_text()
    for name, result in results.items():
        before, mark, rest = text.partition(f"<!-- {name} -->\n")
        _, end, after = rest.partition("<!-- end -->")
        if not end:
            sys.exit(f"{PAGE} has no place for the part {name}")
        text = f"{before}{mark}\n{result}\n{end}{after}"
    draft = PAGE.with_suffix(".new")
    draft.write_text(text)
    draft.replace(PAGE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    chosen = parser.parse_args().parts
    if not set(chosen) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        build_programs(folder)
        os.chdir(folder)
        inputs.write_all()
        for name in chosen or PARTS:
            results[name] = PARTS[name]()
            print(f"{name}:\n{results[name]}", flush=True)
    if not chosen:
        rewrite_page(results)


if __name__ == "__main__":
    main()
