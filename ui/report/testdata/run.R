# Runs each exported script that is named on the command line, with stand-ins for
# the packages, so that the tests need only R itself. It prints what the script
# asked for, in snnlab's terms: the script's name, a key and values, between tabs.

say <- function(key, values) {
  if (is.numeric(values)) values <- sprintf("%.17g", as.double(values))
  writeLines(paste(c(basename(path), key, enc2utf8(values)), collapse = "\t"), useBytes = TRUE)
}

# Both packages take a plain matrix for coordinates, and search it by Euclidean distance.
nearest <- function(x, k) {
  d <- as.matrix(if (inherits(x, "dist")) x else dist(x))
  diag(d) <- Inf
  t(apply(d, 1, order))[, seq_len(k), drop = FALSE]
}

build <- function(lists, rule, weight) {
  say("k", ncol(lists))
  say("lists", t(lists))
  say("graph", c(rule, weight))
}

snn <- function(lists, type) {
  build(lists, "shared", c(rank = "rank", number = "count", jaccard = "jaccard")[[type]])
  say("self", "true")
}

packages <- list(
  Seurat = list(FindNeighbors = function(object, k.param, prune.SNN, verbose, nn.method) {
    snn(nearest(object, k.param - 1), "jaccard")
    say("prune", prune.SNN)
  }),
  bluster = list(
    neighborsToSNNGraph = snn,
    neighborsToKNNGraph = function(lists) build(lists, "union", "binary"),
    makeSNNGraph = function(x, k, type) snn(nearest(x, k), type),
    makeKNNGraph = function(x, k) build(nearest(x, k), "union", "binary")
  ),
  igraph = list(
    graph_from_adjacency_matrix = function(adjmatrix, mode, weighted, diag) adjmatrix,
    E = function(graph) list(weight = structure(1, class = "weights")),
    `E<-` = function(graph, value) graph,
    delete_edges = function(graph, edges) force(edges),
    modularity = function(graph, membership, weights, resolution) {
      say("clusters", membership)
      say("resolution", resolution)
      0
    }
  )
)

`<.weights` <- function(weights, threshold) {
  say("prune", threshold)
  FALSE
}

for (path in commandArgs(trailingOnly = TRUE)) {
  script <- list2env(list(
    `::` = function(package, name) packages[[as.character(substitute(package))]][[as.character(substitute(name))]],
    as = function(object, class) object,
    cat = function(...) list(...)
  ))
  tryCatch({
    eval(parse(path, encoding = "UTF-8"), script)
    say("cells", script$cells)
    say("values", t(script$x))
  }, error = function(e) say("error", gsub("\n", " ", conditionMessage(e))))
}
