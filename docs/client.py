"""Generate random levels until one can be finished, but only in five moves or more."""

import json
import random
from subprocess import PIPE, Popen
from typing import Any

with Popen(["jumpgraph", "stream"], stdin=PIPE, stdout=PIPE, encoding="utf-8") as stream:

    def ask(**request: object) -> dict[str, Any]:
        assert stream.stdin and stream.stdout
        print(json.dumps(request), file=stream.stdin, flush=True)
        reply: dict[str, Any] = json.loads(stream.stdout.readline())
        if "error" in reply:
            raise ValueError(reply["error"])
        return reply

    random.seed(1)
    for tries in range(1, 1001):
        heights = [1] + random.choices([0, 1, 2, 6], weights=[20, 2, 1, 1], k=27)
        level = "\n".join("".join("X" if height >= y else "-" for height in heights) for y in range(6, 0, -1))
        answer = ask(puzzle="mario", verb="solve", text=level)["answers"][0]
        if answer["reachable"] and answer["cost"] >= 5:
            print(f"{level}\nFound on try {tries}: {' '.join(answer['route'])}")
            break
