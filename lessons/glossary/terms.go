package glossary

// The terms, in the order in which they are explained.
var (
	Cell = define("cell", "cell cells point points",
		"One row of the table: the thing being grouped. Also called a point.")
	Gene = define("gene", "gene genes",
		"A piece of DNA that a cell copies when it needs it. The number of copies shows how active it is.")
	Normalize = define("normalize", "normalize normalized normalizing",
		"Make cells comparable: ln(1 + 10,000 × a gene's copies/all the copies found in that cell).")
	Coordinates = define("coordinates", "coordinate coordinates dims",
		"The numbers measured for a cell, such as the activity of each gene.")
	Components = define("principal components", "component components pc",
		"A few dozen summary coordinates that replace thousands of genes.")
	Distance = define("distance, d(A,B)", "distance distances d(",
		"How different two cells are. 0 means identical.")
	Metric = define("metric", "metric euclidean manhattan cosine correlation",
		"The formula that turns coordinates into a distance. Euclidean is the straight line; "+
			"Manhattan adds the differences; cosine and correlation compare direction, not size.")
	K = define("k", "k",
		"How many neighbors each cell lists. It never counts the cell itself.")
	Neighbors = define("neighbors, N(A)", "neighbor neighbors knn list lists n(",
		"The k other cells nearest to A. The method is called kNN, for k nearest neighbors.")
	Tie = define("tie", "tie ties",
		"Two cells equally far away. Here the one in the earlier row wins.")
	Self = define("self, N⁺(A)", "self n⁺ n⁺(",
		"With self on, a cell joins its own set when sets are compared, so the set has k + 1 members.")
	Graph = define("graph, node, edge", "graph node nodes edge edges directed arrow arrows",
		"A graph is dots (nodes) joined by lines (edges). A directed edge is an arrow.")
	Matrix = define("adjacency matrix", "matrix adjacency",
		"A graph as a table: the entry in row A and column B is the edge from A to B, or 0.")
	Symmetric = define("symmetric", "symmetric diagonal",
		"The same across the diagonal: row A, column B equals row B, column A.")
	Candidate = define("candidate", "candidate candidates",
		"A pair that may become an edge, if its weight allows.")
	Symmetrize = define("symmetrize", "symmetrize symmetrized symmetrization mutual average",
		"The rule that turns arrows into candidates. Union: either cell lists the other. Mutual: both do. "+
			"Shared: either does, or their sets overlap. Average: union, at half weight if only one does.")
	Shared = define("shared, ∩", "share shared ∩ intersection overlap overlaps",
		"The cells that are in both of two sets; also called their intersection.")
	Union = define("union, ∪", "union ∪",
		"The cells that are in either of two sets, each counted once. |X| is the number of cells in X.")
	SNN = define("SNN", "snn",
		"Shared nearest neighbors: a graph that joins cells whose sets overlap.")
	Weight = define("weight, w(A,B)", "weight weights weigh weighs w(",
		"How strong an edge is. A larger weight means closer, unlike a distance; 0 means no edge.")
	Jaccard = define("Jaccard", "jaccard",
		"A weight from 0 to 1: the number of shared cells divided by the number in the union.")
	SimpleWeights = define("count, binary, inverse", "count binary inverse",
		"Other weights: the number of shared cells; always 1; 1 divided by the distance.")
	Rank = define("rank weight", "rank ranks",
		"bluster's weight: high when a shared cell comes early in both lists.")
	Fuzzy = define("fuzzy weight", "fuzzy ρ σ",
		"scanpy's weight: each arrow gets weaker with distance beyond the nearest (ρ) at a rate set by σ, "+
			"and the two are combined.")
	Prune = define("prune", "prune prunes pruned pruning threshold",
		"Remove the edges whose weight is below a threshold. An equal one stays.")
	Preset = define("preset", "preset seurat bluster scanpy phenograph",
		"The settings that make the graph that one package makes.")
	Cluster = define("cluster, partition", "cluster clusters partition partitions",
		"A partition divides the cells into groups, called clusters; each cell is in exactly one.")
	Strength = define("strength, s(A)", "strength strengths s(",
		"The sum of the weights of a node's edges. Papers call it k, which here is the number of neighbors.")
	M = define("m", "m 2m",
		"The sum of the weights of all edges. 2m is the sum of all strengths.")
	In = define("Σin", "Σin",
		"The weight inside a cluster, with each edge counted from both ends. Σ means a sum.")
	Tot = define("Σtot", "Σtot",
		"The sum of a cluster's strengths, so it includes the edges that leave.")
	Chance = define("chance", "shuffle shuffles shuffled",
		"What the same edges give when they are placed at random, with strong cells getting more of their ends.")
	Modularity = define("modularity, Q", "modularity q",
		"A partition's score: the share of weight inside clusters minus the share expected by chance.")
	Resolution = define("resolution, γ", "resolution γ gamma",
		"Gamma multiplies what chance predicts. A higher value gives more, smaller clusters.")
	Louvain = define("Louvain", "louvain",
		"A search for high Q: move each node to the cluster that raises Q most, merge clusters into nodes, and repeat.")
	Gain = define("ΔQ, g", "ΔQ dQ",
		"ΔQ is the change in Q from one move: the gain g of joining minus the cost of leaving.")
	Sweep = define("sweep, level", "sweep sweeps level levels",
		"A sweep visits every node once. A level is all the sweeps between two merges.")
	Loop = define("loop", "loop loops",
		"An edge from a node to itself. One of weight w adds w to m and 2w to the node's strength; textbooks differ.")
	Leiden = define("Leiden", "leiden refine refines refined refinement",
		"Louvain with a refining step that keeps every cluster in one piece.")
	SeuratSearch = define("Seurat's search", "fold folds folded",
		"Ten starts of Louvain, in random orders. The best wins, and its single cells are folded into larger clusters.")
	Connected = define("connected components", "connected",
		"Cells are in one cluster if a path of edges joins them. The weights and Q are not used.")
	Stability = define("stability", "stability",
		"How well a cluster comes back when a fifth of the cells are left out: 1 if always, and near 0 if never.")
	Tree = define("cluster tree", "tree",
		"The clusters at rising γ. A line shows that cells of one cluster are in another at the next γ.")
	Best = define("best, best found", "best",
		"The best is proven over all partitions. The best found is only the highest that many searches reached.")
	Marker = define("marker gene", "marker markers",
		"A gene that is known to be active in one cell type, and much less active in others.")
	Label = define("label", "label labels labelled",
		"A name that came with a cell, such as its cell type. Clustering never looks at it.")
	Rand = define("adjusted Rand index", "ari rand",
		"Agreement between two partitions: 1 if they are the same, about 0 if unrelated.")
)
