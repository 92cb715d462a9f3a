"""Mazewright and its peers, each giving a result for a house. Times are processor seconds."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from houses import House

#: Runs a command, and reports its processor seconds and peak kilobytes on standard error.
METER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""


class Result(NamedTuple):
    moves: int
    bound: int
    seconds: float

    @property
    def proved(self) -> bool:
        return self.moves == self.bound


def mazewright(house: House, program: Path, limit: float) -> tuple[Result, float]:
    """The whole process is timed, reading the map included. Also gives its peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        puzzle = Path(folder, "house.json")
        puzzle.write_text(json.dumps(house.puzzle()))
        command = [str(program), "solve", str(puzzle), "--json", "--time", str(limit)]
        # A child's peak memory starts at its parent's, so a small process does the measuring.
        meter = [sys.executable, "-S", "-c", METER]
        done = subprocess.run(meter + command, capture_output=True, check=True, text=True)
    answer = json.loads(done.stdout)
    seconds, kilobytes = map(float, done.stderr.split()[-2:])
    rooms = [stop["id"] for stop in answer["route"]]
    if not house.is_route(rooms) or len(rooms) != answer["steps"] + 1:
        raise SystemExit("mazewright's route breaks the rules")
    return Result(answer["steps"], answer["lowerBound"], seconds), kilobytes / 1024


def cp_sat(house: House, limit: float) -> Result:
    """A circuit with a free way back to the start, on one thread. Only the solving is timed."""
    from ortools.sat.python import cp_model

    distances, model = house.distances(), cp_model.CpModel()
    stops = range(len(distances))
    arcs = [(a, b, model.new_bool_var("")) for a in stops for b in stops if a != b]
    model.minimize(sum(distances[a][b] * used for a, b, used in arcs if b != 0))
    copies = len(house.holders[0])
    for first in stops[1::copies] if copies > 1 else []:
        skips = [(stop, stop, model.new_bool_var("")) for stop in range(first, first + copies)]
        model.add_exactly_one(~skipped for _, _, skipped in skips)
        arcs += skips
    model.add_circuit(arcs)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # Without this, a single worker adds no subtour cuts and is many times slower.
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = limit
    began = time.process_time()
    found = solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    moves = round(solver.objective_value) if found else sys.maxsize
    return Result(moves, round(solver.best_objective_bound), time.process_time() - began)


def lkh(house: House, runs: int) -> Result:
    """A tour through one more stop, which stands for the end and lies next to the start."""
    import elkai

    distances = house.distances()
    end, far = len(distances), 2 * max(map(max, distances))
    links = [0] + [far] * (end - 1)
    matrix = [row + [link] for row, link in zip(distances, links)] + [links + [0]]
    symmetric = distances == [list(column) for column in zip(*distances)]
    if not symmetric:
        for row in matrix[:end]:
            row[end] = 0
    began = time.process_time()
    tour = elkai.DistanceMatrix(matrix).solve_tsp(runs=runs)[:-1]
    seconds = time.process_time() - began
    tour = tour[tour.index(0) :] + tour[: tour.index(0)]
    if symmetric and tour[1] == end:
        tour[1:] = tour[:0:-1]
    tour.remove(end)
    return Result(sum(distances[a][b] for a, b in zip(tour, tour[1:])), 0, seconds)
