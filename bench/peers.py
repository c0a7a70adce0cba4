"""Times `snnlab export clusters` beside its fastest peers, on the same tables.

usage: python bench/peers.py [--seed N] [--repeats N] [--seurat] [CELLS ...]
needs: Go, GNU time, and Python with scanpy, scikit-learn, SciPy, pandas and igraph; for --seurat, R with Seurat
"""
import argparse
import io
import os
import pathlib
import random
import statistics
import subprocess
import tempfile
import time
import warnings

import igraph
import numpy as np
import pandas as pd
import scanpy as sc
from scipy import sparse
from sklearn.neighbors import NearestNeighbors

ROOT = pathlib.Path(__file__).resolve().parent.parent
K_PARAM, PRUNE, RESOLUTION = 20, 1 / 15, 0.8  # Seurat's defaults


def blood(rng, n):
    """Draws from one Gaussian for each labelled type of the 700 real cells."""
    real = pd.read_csv(ROOT / "lessons/examples/pbmc700.csv", index_col=0)
    types = real.groupby("cell_type")
    chosen = rng.choice(real["cell_type"], n)
    return types.mean().loc[chosen].values + types.std().loc[chosen].values * rng.standard_normal((n, 50))


def types(rng, n):
    """Twelve well-separated types of uneven size, on components of falling variance."""
    spread = 8 / np.arange(1, 51) ** 0.7
    centres = rng.standard_normal((12, 50)) * spread
    return centres[rng.choice(12, n, p=rng.dirichlet(np.full(12, 2)))] + rng.standard_normal((n, 50)) * (0.8 + spread / 6)


def cloud(rng, n):
    """No structure at all, so no pair can be ruled out in bulk: the worst case."""
    return rng.standard_normal((n, 50)) * (0.8 + 4 / np.arange(1, 51))


def snn_graph(x):
    nearest = NearestNeighbors(n_neighbors=K_PARAM, algorithm="brute").fit(x).kneighbors_graph(x)
    shared = sparse.triu(nearest @ nearest.T, k=1).tocoo()
    weights = shared.data / (2 * K_PARAM - shared.data)
    kept = weights >= PRUNE
    edges = list(zip(shared.row[kept].tolist(), shared.col[kept].tolist()))
    return igraph.Graph(n=len(x), edges=edges), weights[kept].tolist()


def by_scikit_learn(path):
    g, weights = snn_graph(pd.read_csv(path, index_col=0).values)
    return g.community_multilevel(weights=weights, resolution=RESOLUTION).membership


def by_scanpy(path):
    adata = sc.AnnData(pd.read_csv(path, index_col=0).values.astype("float32"))
    sc.pp.neighbors(adata, n_neighbors=K_PARAM, use_rep="X")
    sc.tl.leiden(adata, resolution=RESOLUTION, flavor="igraph", n_iterations=2, directed=False)


def command_for(program, path, algorithm):
    return [program, "export", "clusters", path, "--preset", "seurat", "--algorithm", algorithm]


def by_snnlab(program, path, algorithm="louvain"):
    return subprocess.run(command_for(program, path, algorithm), check=True, capture_output=True).stdout


def peak_megabytes(program, path):
    # A child of this large process would inherit its peak, so GNU time goes between.
    command = ["/usr/bin/time", "-f", "%M", *command_for(program, path, "louvain")]
    return int(subprocess.run(command, check=True, capture_output=True).stderr.split()[-1]) / 1024


def race(runners, repeats):
    """Runs each once to warm it, then all in turn, and returns their median seconds."""
    times = [[] for _ in runners]
    for _ in range(repeats + 1):
        for run, taken in zip(runners, times):
            time.sleep(0.3)  # lets the last runner's threads stop spinning
            start = time.perf_counter()
            run()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken[1:]) for taken in times]


def measure(program, path, repeats):
    ours, scikit, scanpy = race([lambda: by_snnlab(program, path), lambda: by_scikit_learn(path), lambda: by_scanpy(path)], repeats)
    g, weights = snn_graph(pd.read_csv(path, index_col=0).values)

    def q(membership):
        return g.modularity(membership, weights=weights, resolution=RESOLUTION)

    our_q = q(pd.read_csv(io.BytesIO(by_snnlab(program, path)))["cluster"].tolist())
    their_q = statistics.median(q(g.community_multilevel(weights=weights, resolution=RESOLUTION).membership) for _ in range(5))
    return (f"{ours:.3f} | {scikit:.3f} | {scanpy:.3f} | {min(scikit, scanpy) / ours:.1f}× | "
            f"{peak_megabytes(program, path):.0f} | {our_q:.4f} | {their_q:.4f}")


def measure_seurat(program, path, repeats):
    [ours] = race([lambda: by_snnlab(program, path, "seurat")], repeats)
    theirs = float(subprocess.run(["Rscript", ROOT / "bench/seurat.R", path, str(repeats)], check=True, capture_output=True).stdout)
    return f"{ours:.3f} | {theirs:.3f} | {theirs / ours:.1f}×"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cells", nargs="*", type=int, default=[2700, 20000])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--seurat", action="store_true", help="time Seurat's search beside Seurat")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    random.seed(options.seed)  # igraph draws from it
    row, headings = measure, "scikit-learn + igraph, s | scanpy, s | Ratio | MB | Q | igraph's median Q"
    if options.seurat:
        row, headings = measure_seurat, "Seurat, s | Ratio"
    print(f"| Table | Cells | snnlab, s | {headings} |")
    print("|---" + "|--:" * (headings.count("|") + 3) + "|")
    with tempfile.TemporaryDirectory() as folder:
        program, path = os.path.join(folder, "snnlab"), os.path.join(folder, "cells.csv")
        subprocess.run(["go", "build", "-o", program, "."], cwd=ROOT, check=True)
        for n in options.cells:
            for make in blood, types, cloud:
                x = make(np.random.default_rng(options.seed), n).round(4)
                pd.DataFrame(x, index=[f"cell{i}" for i in range(n)], columns=[f"PC_{d + 1}" for d in range(50)]).to_csv(path)
                print(f"| {make.__name__} | {n:,} | {row(program, path, options.repeats)} |", flush=True)


if __name__ == "__main__":
    main()
