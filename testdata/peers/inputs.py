"""Write the inputs that measure.py needs into the current folder."""

import itertools
import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

from timing import HERE, ROOT

SCENE_WIDTH, SCENE_HEIGHT = 28, 14
LONG_LEVEL = ROOT / "testdata" / "long-level.txt"


def jumpgraph(line: str) -> str:
    return subprocess.check_output(["jumpgraph", *line.split()], text=True)


def scenes(count: int) -> list[list[str]]:
    """Cut small levels out of a larger one. Each begins on solid ground, and has no start or goal marked."""
    rows = (ROOT / "testdata" / "level.txt").read_text().replace("M", "-").replace("F", "-").split()
    width = len(rows[0])
    rows = (["-" * width] * SCENE_HEIGHT + rows)[-SCENE_HEIGHT:]
    lefts = [x for x in range(width - SCENE_WIDTH + 1) if rows[-1][x] == "X"]
    return [[row[x:x + SCENE_WIDTH] for row in rows] for x in itertools.islice(itertools.cycle(lefts), count)]


def queries(places: list[str], rng: random.Random) -> str:
    return "".join(f"{rng.choice(places)} {rng.choice(places)}\n" for _ in range(10_000))


def empty_fields(world: str) -> list[str]:
    rows = world.split()[::-1]
    return [f"{x},{y}" for y, row in enumerate(rows, 1) for x, cell in enumerate(row, 1) if cell != "#"]


def digraph(statements: list[str]) -> str:
    return "digraph {\n" + "".join(f"  {statement};\n" for statement in statements) + "}\n"


def board_in_dot(rng: random.Random) -> str:
    moves = [(1, "slide"), (2, "jump")]
    edges = [(cell, cell + length, kind) for cell in range(270_000) for length, kind in moves]
    return digraph([f'"{a}" -> "{b}" [kind="{kind}", cost={rng.randrange(100)}]' for a, b, kind in edges])


def complete_digraph(order: int) -> str:
    return digraph([f"{a} -> {b}" for a, b in itertools.permutations(range(order), 2)])


def write_programs() -> None:
    solutions = Path(shutil.copytree(ROOT / "testdata" / "solutions", "solutions"))
    river, java = (solutions / "river.py").read_text(), (solutions / "SlideOrJump.java").read_text()
    Path("short_jumps.py").write_text(river.replace("jump > 0", "100 >= jump > 0"))
    Path("Overflow.java").write_text(java.replace("Math.min(total", "(int) Math.min(total"))
    Path("programs").mkdir()
    for number in range(20):
        Path("programs", f"s{number}.py").write_text(river)


def write_all() -> None:
    write_programs()
    for scale in ["1", "10"]:
        subprocess.run([sys.executable, str(HERE / "workloads.py"), scale, scale], check=True)
    rng = random.Random(1)
    world = jumpgraph("mario gen --family alternating --size 1000")
    level = json.dumps(LONG_LEVEL.read_text().split()) + "\n"
    students = [f"s{number}" for number in range(200)]
    files = {
        "board.txt": "0 5 75 7 43 11\n",
        "long-board.txt": jumpgraph("slide gen --size 100000"),
        "stones.txt": jumpgraph("river gen --family consecutive --size 1000"),
        "million-stones.txt": jumpgraph("river gen --family consecutive --size 1000000"),
        "rivers.txt": "0 1 3 5\n" * 1_000_000,
        "small-world.txt": jumpgraph("mario gen --size 20"),
        "world.txt": world,
        "world-pairs.txt": queries(empty_fields(world), rng),
        "random-world.txt": jumpgraph("mario gen --family random --size 1000"),
        "level.txt": LONG_LEVEL.read_text(),
        "2000-levels.jsonl": level * 2000,
        "10000-levels.jsonl": level * 10_000,
        "scenes.json": json.dumps(scenes(10_000)),
        "board.dot": board_in_dot(rng),
        "parallel.dot": "digraph {" + "a->b;" * (12 << 20) + "}",
        "complete.dot": complete_digraph(100),
        "roster.txt": "".join(f"{student}\n" for student in students),
        "answers.csv": "id,answer\n" + "".join(f"{student},no path\n" for student in students),
        "loop.star": "start = 0\ndef moves(x):\n    while True: pass\n",
        "chain.star": "start = 0\ndef moves(x):\n    move('on', x + 1)\n",
        "plane.star": "start = (0, 0)\ndef moves(x, y):\n    move('right', x + 1, y)\n    move('up', x, y + 1)\n",
    }
    for name, text in files.items():
        Path(name).write_text(text)
    states = json.loads(jumpgraph("river reach stones.txt --list --json"))["nodes"]
    Path("stone-pairs.txt").write_text(queries(states, rng))
