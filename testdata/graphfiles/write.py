"""Writes small graphs with networkx and igraph, and stores in expected.jsonl what those libraries compute for them.

Run it with a Python that has both libraries. The tests of build/digraph then read the files without Python.
"""

import json
import math
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import igraph  # type: ignore
import networkx as nx  # type: ignore
import numpy  # type: ignore

FOLDER = Path(__file__).parent
Expected = dict[str, Any]


def random_graph(seed: int, names: list[Any], directed: bool = True, negative: bool = False) -> Any:
    """Its costs are eighths, which floats add exactly. Shifting them by a potential makes no negative cycle."""
    rng = random.Random(seed)
    graph = nx.DiGraph() if directed else nx.Graph()
    graph.add_nodes_from(names)
    potential = {name: rng.randrange(10) if negative else 0 for name in names}
    while graph.number_of_edges() < 2 * len(names):
        a, b = rng.sample(names, 2)
        graph.add_edge(a, b, weight=rng.randrange(40) / 8 + potential[a] - potential[b])
    graph.remove_nodes_from(list(nx.isolates(graph)))
    return graph


def from_networkx(file: str, graph: Any, undirected: bool = False) -> Expected:
    """undirected is for a format that does not store directions."""
    def name(node: Any) -> str:
        return ",".join(map(str, node)) if isinstance(node, tuple) and file.endswith(".json") else str(node)

    lengths = nx.all_pairs_bellman_ford_path_length(graph)
    distances = {name(a): {name(b): cost for b, cost in row.items()} for a, row in lengths}
    arcs = nx.DiGraph(graph.to_directed()).number_of_edges()
    return {"file": file, "undirected": undirected, "n": len(graph), "m": arcs, "distances": distances}


def from_igraph(file: str, graph: Any, names: list[str], undirected: bool = False, weighted: bool = True) -> Expected:
    rows = graph.distances(weights="weight" if weighted else None)
    distances = {a: {b: cost for b, cost in zip(names, row) if math.isfinite(cost)} for a, row in zip(names, rows)}
    arcs = graph.ecount() * (1 if graph.is_directed() else 2)
    return {"file": file, "undirected": undirected, "n": graph.vcount(), "m": arcs, "distances": distances}


def write_json(file: str, graph: Any, edges: str = "edges") -> Expected:
    (FOLDER / file).write_text(json.dumps(nx.node_link_data(graph, edges=edges)) + "\n")
    return from_networkx(file, graph)


def write_graphml(file: str, graph: Any) -> Expected:
    nx.write_graphml(graph, FOLDER / file)
    return from_networkx(file, graph)


def write_with_networkx(label: str, graph: Any) -> Iterator[Expected]:
    undirected = not graph.is_directed()
    for form, delimiter in (("txt", " "), ("csv", ",")):
        file = f"networkx-{label}.{form}"
        nx.write_weighted_edgelist(graph, FOLDER / file, delimiter=delimiter)
        yield from_networkx(file, graph, undirected)
    file = f"networkx-{label}.edgelist"
    nx.write_edgelist(graph, FOLDER / file)
    yield from_networkx(file, graph, undirected)
    yield write_json(f"networkx-{label}.json", graph)
    yield write_graphml(f"networkx-{label}.graphml", graph)


def write_with_igraph(label: str, source: Any) -> Iterator[Expected]:
    edges = [(str(a), str(b), weight) for a, b, weight in source.edges(data="weight")]
    graph = igraph.Graph.TupleList(edges, directed=source.is_directed(), weights=True)
    undirected = not graph.is_directed()
    numbers = range(graph.vcount())
    graph.write_ncol(str(FOLDER / f"igraph-{label}.ncol"))
    yield from_igraph(f"igraph-{label}.ncol", graph, graph.vs["name"], undirected)
    graph.write_edgelist(str(FOLDER / f"igraph-{label}.txt"))
    yield from_igraph(f"igraph-{label}.txt", graph, [str(v) for v in numbers], undirected, weighted=False)
    graph.write_graphml(str(FOLDER / f"igraph-{label}.graphml"))
    yield from_igraph(f"igraph-{label}.graphml", graph, [f"n{v}" for v in numbers])


def write_special_cases() -> Iterator[Expected]:
    grid = nx.grid_2d_graph(2, 3)
    nx.write_edgelist(grid, FOLDER / "networkx-grid.edgelist")
    yield from_networkx("networkx-grid.edgelist", grid, undirected=True)
    yield write_json("networkx-grid.json", grid, edges="links")

    towns = random_graph(4, ["New York", "São Paulo", "O'Hare", "A & B", "Köln"])
    for a, b, data in towns.edges(data=True):
        data.update(weight=numpy.float64(data["weight"]), road=f"{a}, then {b}", via=(1, 2))
    nx.write_edgelist(towns, FOLDER / "networkx-towns.tsv", delimiter="\t")
    yield from_networkx("networkx-towns.tsv", towns)

    parallel = nx.MultiDiGraph([(1, 2, {"weight": 5}), (1, 2, {"weight": 2.5}), (2, 3, {}), (3, 1, {"weight": 0})])
    parallel.add_node("alone")
    yield write_json("networkx-parallel.json", parallel)
    yield write_graphml("networkx-parallel.graphml", parallel)


def write_all() -> Iterator[Expected]:
    graphs = {
        "directed": random_graph(1, list(range(7))),
        "undirected": random_graph(2, list("abcdef"), directed=False),
        "negative": random_graph(3, list(range(1, 8)), negative=True),
    }
    for label, graph in graphs.items():
        yield from write_with_networkx(label, graph)
        yield from write_with_igraph(label, graph)
    yield from write_special_cases()


if __name__ == "__main__":
    (FOLDER / "expected.jsonl").write_text("".join(json.dumps(case) + "\n" for case in write_all()))
