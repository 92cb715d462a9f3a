"""Benchmarks the route solver beside CP-SAT and LKH, and prints Markdown tables.

Fails if a route breaks the rules, or if a bound of one solver is above a route of another.
"""

import argparse
from pathlib import Path
from statistics import geometric_mean, mean, median

import solvers
from houses import Shape, build
from solvers import Result

ONE_WAY = {"loops": 0.5, "one_way": 0.6}
SMALL = [
    Shape(15, 20),
    Shape(20, 40),
    Shape(20, 40, **ONE_WAY),
    Shape(15, 16, copies=3),
    Shape(30, 60),
    Shape(30, 100),
    Shape(30, 100, **ONE_WAY),
]
LARGE = [Shape(60, 300), Shape(60, 300, **ONE_WAY), Shape(100, 1000), Shape(100, 1000, **ONE_WAY)]
LIMITS = [Shape(158, 500, loops=0), Shape(316, 2000, loops=0), Shape(316, 2000)]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def proved(results: list[Result]) -> str:
    return f"{sum(result.proved for result in results)} of {len(results)}"


def seconds(results: list[Result]) -> float:
    return geometric_mean(max(result.seconds, 0.001) for result in results)


def ours(shape: Shape, args: argparse.Namespace) -> list[Result]:
    houses = (build(shape, seed) for seed in range(args.seeds))
    return [solvers.mazewright(house, args.program, args.time)[0] for house in houses]


def cross_check(shape: Shape, first: list[Result], second: list[Result]) -> None:
    for seed, (a, b) in enumerate(zip(first, second)):
        if max(a.bound, b.bound) > min(a.moves, b.moves):
            raise SystemExit(f"{shape}, seed {seed}: {a} contradicts {b}")


def spread(args: argparse.Namespace) -> None:
    heading("Map", "Proved", "Median", "9 in 10", "Slowest")
    for shape in SMALL:
        results = ours(shape, args)
        times = sorted(result.seconds for result in results)
        figures = median(times), times[(9 * len(times) - 1) // 10], times[-1]
        row(shape, proved(results), *(f"{figure:.3f} s" for figure in figures))


def cp_sat(args: argparse.Namespace) -> None:
    heading("Map", "Proved", "Time", "CP-SAT proved", "CP-SAT time", "Ratio")
    ratios = []
    for shape in SMALL:
        own = ours(shape, args)
        peer = [solvers.cp_sat(build(shape, seed), args.peer_time) for seed in range(args.seeds)]
        cross_check(shape, own, peer)
        ratios.append(seconds(peer) / seconds(own))
        times = f"{seconds(own):.3f} s", f"{seconds(peer):.2f} s"
        row(shape, proved(own), times[0], proved(peer), times[1], f"{ratios[-1]:.0f}")
    print(f"\nGeometric mean of the ratios: {geometric_mean(ratios):.0f}")


def lkh(args: argparse.Namespace) -> None:
    heading("Map", "Proved", "Time", "Worst gap to bound", "Worst against LKH", "LKH time")
    for shape in LARGE:
        own = ours(shape, args)
        peer = [solvers.lkh(build(shape, seed), args.lkh_runs) for seed in range(args.seeds)]
        cross_check(shape, own, peer)
        gap = max(1 - result.bound / result.moves for result in own)
        excess = max(a.moves / b.moves - 1 for a, b in zip(own, peer))
        times = [f"{mean(result.seconds for result in results):.1f} s" for results in (own, peer)]
        row(shape, proved(own), times[0], f"{gap:.2%}", f"{excess:+.2%}", times[1])


def limits(args: argparse.Namespace) -> None:
    heading("Map", "Moves", "Bound", "Time", "Peak memory")
    for shape in LIMITS:
        result, megabytes = solvers.mazewright(build(shape, 0), args.program, args.time)
        figures = f"{result.moves:,}", f"{result.bound:,}", f"{result.seconds:.2f} s"
        row(shape, *figures, f"{megabytes:.0f} MB")


if __name__ == "__main__":
    tables = {"spread": spread, "cp-sat": cp_sat, "lkh": lkh, "limits": limits}
    release = Path(__file__).resolve().parents[2] / "target/release/mazewright"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--program", type=Path, default=release)
    parser.add_argument("--seeds", type=int, default=3, help="maps of each shape")
    parser.add_argument("--time", type=float, default=5, help="seconds for mazewright")
    parser.add_argument("--peer-time", type=float, default=20, help="seconds for CP-SAT")
    parser.add_argument("--lkh-runs", type=int, default=1)
    arguments = parser.parse_args()
    tables[arguments.table](arguments)
