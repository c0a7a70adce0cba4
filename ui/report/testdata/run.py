"""Does for Python scripts what run.R does for R scripts."""
import os
import sys
from types import SimpleNamespace


def say(key, *values):
    line = "\t".join([os.path.basename(path), key, *map(str, values)])
    sys.stdout.buffer.write(line.encode() + b"\n")


class Anything:
    """Stands in for arrays and matrices, and for whatever is made from them."""

    def itself(self, *args, **keywords):
        return self

    __getattr__ = __getitem__ = __call__ = __gt__ = __and__ = itself

    def __ge__(self, threshold):
        say("prune", threshold)
        return self

    def __len__(self):
        return 0

    def __format__(self, spec):
        return ""


def neighbors(adata, n_neighbors, use_rep, transformer, method, metric):
    say("k", n_neighbors - 1)
    say("metric", metric)
    say("graph", *{"umap": ("union", "fuzzy"), "jaccard": ("average", "jaccard")}[method])
    say("self", "false")


def table(rows):
    say("values", *[value for row in rows for value in row])
    return Anything()


def modularity(membership, weights, resolution):
    say("clusters", *membership)
    say("resolution", resolution)
    return 0


sys.modules.update(
    igraph=SimpleNamespace(Graph=lambda n, edges: SimpleNamespace(modularity=modularity)),
    numpy=SimpleNamespace(array=lambda rows, dtype: rows, column_stack=Anything()),
    scanpy=SimpleNamespace(AnnData=table, pp=SimpleNamespace(neighbors=neighbors)),
    scipy=SimpleNamespace(sparse=Anything()),
)

for path in sys.argv[1:]:
    script = {"print": lambda text: None}
    try:
        with open(path, "rb") as file:
            exec(compile(file.read(), path, "exec"), script)
        say("cells", *script["cells"])
    except Exception as error:
        say("error", repr(error))
