# Prints the median seconds of Seurat's default FindNeighbors and FindClusters on a table that is already loaded.
# usage: Rscript bench/seurat.R FILE REPEATS
suppressMessages(library(Seurat))
arguments <- commandArgs(trailingOnly = TRUE)
x <- as.matrix(read.csv(arguments[1], row.names = 1))
run <- function() {
  system.time(FindClusters(FindNeighbors(x, verbose = FALSE)$snn, verbose = FALSE))[["elapsed"]]
}
invisible(run()) # the first run loads code
cat(median(replicate(as.integer(arguments[2]), run())))
