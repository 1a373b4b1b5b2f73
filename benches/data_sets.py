"""Solved 30 x 30 mazes into npz against maze-dataset, and `check` against the making of its mazes.

Usage: python3 benches/data_sets.py PATH_TO_MAZEWRIGHT
It needs: pip install maze-dataset==1.4.2 'muutils<0.9' 'zanj<0.6'
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from maze_dataset import MazeDataset, MazeDatasetConfig
from maze_dataset.generation import LatticeMazeGenerators

COUNT = 20_000


def least_seconds(work: Callable[[], object]) -> float:
    """The shortest of three runs."""
    times = []
    for _ in range(3):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def ours(options: str, threads: int = 1) -> float:
    """Microseconds a maze, for a command that handles COUNT of them."""
    command = [PROGRAM, *options.split()]
    settings = {**os.environ, "RAYON_NUM_THREADS": str(threads)}
    return least_seconds(lambda: subprocess.run(command, env=settings, capture_output=True, check=True)) / COUNT * 1e6


def theirs(generator: Callable[..., object], count: int) -> float:
    """Microseconds a maze."""
    config = MazeDatasetConfig(name="bench", grid_n=30, n_mazes=count, maze_ctor=generator)
    return least_seconds(lambda: MazeDataset.generate(config)) / count * 1e6


PROGRAM = str(Path(sys.argv[1]).resolve())
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    batch = f"-s 1 -w 30 -H 30 --ends random --count {COUNT}"
    print("\n### Solved 30 × 30 mazes into npz, µs a maze (targets: a lead of 100×, and 1.7× on two cores)\n")
    print("| Algorithm | One core | maze-dataset | Lead | Two cores |\n|---|---|---|---|---|")
    for name, generator, count in [("backtracker", LatticeMazeGenerators.gen_dfs, 100), ("wilson", LatticeMazeGenerators.gen_wilson, 10)]:
        one, two = (ours(f"{batch} -A {name} -o set.npz", threads) for threads in (1, 2))
        peer = theirs(generator, count)
        print(f"| {name} | {one:.0f} | {peer:,.0f} | {peer / one:.0f}× | {one / two:.2f}× |")
    making = ours(f"{batch} -o mazes.jsonl")
    ours(f"{batch} --fields moves -o answers.jsonl", 2)
    print(f"\nMaking JSON takes {making:.0f} µs a maze, and marking it {ours('check mazes.jsonl answers.jsonl'):.0f}.")
