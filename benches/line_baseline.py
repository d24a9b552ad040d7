"""Processor time and memory of a racing line: `chicane line` against trajectory-planning-helpers.

    python3 -m venv venv
    venv/bin/pip install --no-deps trajectory-planning-helpers
    venv/bin/pip install numpy scipy matplotlib quadprog
    venv/bin/python benches/line_baseline.py CIRCUIT.csv target/release/chicane

`--no-deps` avoids the package's pinned quadprog 0.1.7, which no longer imports. The baseline is its iterated
minimum-curvature solver, on one thread, at the circuit's own 5 m spacing, with imports and files left out of its time.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import resource
import subprocess
import sys
import tempfile
import time

import numpy as np
import trajectory_planning_helpers as tph

WIDTH, MAX_CURVATURE, SPACING = 1.5, 0.2, 5.0


def baseline(circuit: str) -> tuple[float, float]:
    """Seconds and megabytes."""
    road = np.loadtxt(circuit, delimiter=",")
    start = time.process_time()
    x, y, system, normals = tph.calc_splines.calc_splines(np.vstack((road[:, :2], road[0, :2])))
    lengths = tph.calc_spline_lengths.calc_spline_lengths(x, y)
    shape = tph.calc_head_curv_an.calc_head_curv_an(x, y, np.arange(len(road)), np.zeros(len(road)), calc_dcurv=True)
    tph.iqp_handler.iqp_handler(road, normals, system, lengths, *shape, MAX_CURVATURE, WIDTH, False, False, SPACING)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def ours(circuit: str, program: str) -> float:
    """Seconds for the whole program, files included."""
    with tempfile.TemporaryDirectory() as folder:
        child = subprocess.Popen([program, "line", circuit, "-o", f"{folder}/line.csv"], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{program} failed")
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    quick = ours(sys.argv[1], sys.argv[2])
    slow, megabytes = baseline(sys.argv[1])
    print(f"trajectory-planning-helpers: {slow:.1f} s, {megabytes:.0f} MB")
    print(f"chicane: {quick:.3f} s, {slow / quick:.0f} times quicker")
