package cluster

// Louvain moves each node to the neighboring cluster that raises Q the most,
// merges each cluster into one node, and repeats (Blondel et al. 2008).
var Louvain = Algorithms.Add(1, multilevel{}.algorithm("louvain"))
