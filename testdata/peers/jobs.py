"""Time everyday commands as whole processes, on the files of inputs.py. measure.py runs this."""

from timing import ROUNDS, median, run, table

Job = tuple[str, str]  # What the manual calls the job, and the arguments of jumpgraph.

QUESTIONS: list[Job] = [
    ("`solve` on a board of six cells", "slide solve board.txt"),
    ("`stats --brief` on the mario workload, which only builds the graph", "mario stats 1/mario.txt --brief"),
    ("`solve` on a river of 1,000 consecutive stones", "river solve stones.txt"),
    ("`reach --queries` with 10,000 random pairs on that river", "river reach stones.txt --queries stone-pairs.txt"),
    ("`routes -k 1000` on that river", "river routes stones.txt -k 1000"),
    ("`reach --queries` with 10,000 random pairs in a world of 1,000 by 1,000 (`alternating`)",
     "mario reach world.txt --queries world-pairs.txt"),
    ("`routes -k 2000` on a board of 100,000 cells", "slide routes long-board.txt -k 2000"),
    ("`solve` on a file of a million small rivers", "river solve rivers.txt"),
    ("`solve` on 60 MiB of DOT that repeats one edge", "dot solve parallel.dot --goal b"),
    ("`mario study` with no flags", "mario study"),
    ("`river study` with no flags", "river study"),
    ("`slide study` with no flags", "slide study"),
]

GROWTH: list[Job] = [
    ("`census` of 12 by 12, with `--table`", "mario census --sizes 12 --table"),
    ("`census` of 15 by 15", "mario census --sizes 15"),
    ("`river largest` for 30 stones, with a proof", "river largest --size 30"),
    ("`river largest` for 150 stones", "river largest --size 150"),
    ("`largest` for 10 by 10, with a rule file", "custom largest --rules mario --set jump_height=3 --size 10"),
]

EXPORTS: list[Job] = [
    *((f"A world of 20 by 20 as {name}", f"mario export small-world.txt --format {name.lower()}")
      for name in ["SVG", "PDF", "PNG"]),
    ("The complete digraph on 100 vertices as PNG", "dot export complete.dot --format png"),
    *((f"The mario workload as {name}", f"mario export 1/mario.txt --format {name.lower()}")
      for name in ["DOT", "GraphML", "JSON", "CSV"]),
]

LEVELS: list[Job] = [
    ("`solve` on one level", "mario solve level.txt"),
    ("`solve` on a JSON file of 2,000 levels", "mario solve 2000-levels.jsonl"),
    ("`survey` on the same file", "mario survey 2000-levels.jsonl"),
    ("`survey` on a JSON file of 10,000 levels", "mario survey 10000-levels.jsonl"),
    ("`survey` on a JSON file of 10,000 scenes of 28 by 14", "mario survey scenes.json"),
    ("`repair` on one level, with `--jump-height 1`", "mario repair level.txt --jump-height 1"),
    ("`repair` on a random world of 1,000 by 1,000", "mario repair random-world.txt"),
]

CLASS: list[Job] = [
    ("Create the puzzles",
     "mario gen --roster roster.txt --size 11 --routes 1 --vertices 18..26 --unsolvable 50% --replace -o class"),
    ("Write the handouts", "mario export class --show puzzle --theme print -o handouts.pdf"),
    ("Write the answer keys", "mario export class -o keys.pdf"),
    ("Grade the answers", "mario verify class --answers answers.csv"),
]

JUDGE: list[Job] = [
    ("A right solution of the river in Python", "river judge -- /usr/bin/python3 solutions/river.py"),
    ("A right solution of Mario in Python", "mario judge -- /usr/bin/python3 solutions/mario.py"),
    ("A right Java class, including its compilation", "slide judge --java solutions/SlideOrJump.java"),
    ("A Java class whose sums overflow, including the search for a counterexample", "slide judge --java Overflow.java"),
    ("A Python solution that fails only on large rivers, likewise", "river judge -- /usr/bin/python3 short_jumps.py"),
    ("A class of 20 right solutions in Python", "river judge --submissions programs -- /usr/bin/python3 {}"),
]

REJECTED: list[Job] = [
    ("A river of a million consecutive stones", "river solve million-stones.txt"),
    ("`routes -k 100000` on a board of 100,000 cells", "slide routes long-board.txt -k 100000"),
    ("A rule file with an endless loop", "custom stats --rules loop.star"),
    ("A rule file with an endless chain of states", "custom stats --rules chain.star"),
    ("A rule file with an endless grid", "custom stats --rules plane.star"),
]


def measure(jobs: list[Job], exit_code: int = 0) -> str:
    rows = []
    for name, arguments in jobs:
        runs = [run(["jumpgraph", *arguments.split()], exit_code) for _ in range(ROUNDS)]
        rows.append([name, *median(runs).cells()])
    return table(["Work", "Time", "Peak memory"], rows)
