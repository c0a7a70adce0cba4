// Package glossary defines the terms that the screens use.
package glossary

import (
	"regexp"
	"slices"
)

// Term is a word and its meaning. Each meaning uses only the terms before it.
type Term struct {
	Name, Meaning string
	pattern       string // how it appears on a screen
}

// Terms lists every term.
var Terms = []Term{
	{"cell", "One row of the table: the thing being grouped. Also called a point.", `cells?|points?`},
	{"coordinates", "The numbers measured for a cell, such as the activity of each gene.", `coordinates?|dims`},
	{"principal components", "A few dozen summary coordinates that stand in for thousands of genes.", `components?|PC_\d+`},
	{"distance, d(A,B)", "How unlike two cells are. 0 means identical.", `distances?|d\(`},
	{"metric", "The formula that turns coordinates into a distance. Euclidean is the straight line; Manhattan adds the differences; " +
		"cosine and correlation compare direction, not size.", `metric|euclidean|manhattan|cosine|correlation`},
	{"k", "How many neighbors each cell lists. It never counts the cell itself.", `k \d|k =`},
	{"neighbors, N(A)", "The k other cells nearest to A. The method is called kNN, for k nearest neighbors.", `neighbors?|N⁺?\(|kNN|lists?`},
	{"tie", "Two cells equally far away. Here the one in the earlier row wins.", `ties?`},
	{"self, N⁺(A)", "With self on, a cell joins its own set when sets are compared, so the set has k + 1 members.", `self|N⁺`},
	{"graph, node, edge", "A graph is dots (nodes) joined by lines (edges). A directed edge is an arrow.", `graph|nodes?|edges?|directed|arrows?`},
	{"adjacency matrix", "A graph as a table: the entry in row A and column B is the edge from A to B, or 0.", `matrix|adjacency`},
	{"symmetric", "The same across the diagonal: row A, column B equals row B, column A.", `symmetric|diagonal`},
	{"candidate", "A pair that may become an edge, if its weight allows.", `candidates?`},
	{"symmetrize", "The rule that turns arrows into candidates. Union: either cell lists the other. Mutual: both do. " +
		"Shared: either does, or their sets overlap. Average: union, at half weight if only one does.", `symmetri[sz]\w*|mutual|average`},
	{"shared, ∩", "The cells that are in both of two sets; also called their intersection.", `shared?|∩|intersection|overlaps?`},
	{"union, ∪", "The cells that are in either of two sets, each counted once. |X| is the number of cells in X.", `union|∪`},
	{"SNN", "Shared nearest neighbors: a graph that joins cells whose sets overlap.", `SNN`},
	{"weight, w(A,B)", "How strong an edge is. More is closer, unlike a distance; 0 is no edge.", `weights?|weighs?|w\(`},
	{"Jaccard", "A weight from 0 to 1: the number of shared cells divided by the number in the union.", `jaccard`},
	{"count, binary, inverse", "Other weights: the number of shared cells; always 1; one over the distance.", `count|binary|inverse`},
	{"rank weight", "bluster's weight: high when a shared cell stands early in both lists.", `ranks?`},
	{"fuzzy weight", "scanpy's weight: each arrow fades with distance beyond the nearest (ρ) at a rate set by σ, and the two are combined.", `fuzzy|ρ|σ`},
	{"prune", "Remove the edges whose weight is below a threshold. An equal one stays.", `prun\w+|threshold`},
	{"preset", "The settings that make the graph that one package makes.", `preset|Seurat|bluster|scanpy|PhenoGraph`},
	{"cluster, partition", "A partition divides the cells into groups, called clusters; each cell is in exactly one.", `clusters?|partitions?`},
	{"strength, k(A)", "The sum of the weights of a node's edges. Formulas call it k too; it is not the number of neighbors.", `strengths?`},
	{"m", "The sum of the weights of all edges. 2m is the sum of all strengths.", `m =|2m`},
	{"Σin", "The weight inside a cluster, with each edge counted from both ends. Σ means a sum.", `Σin`},
	{"Σtot", "The sum of a cluster's strengths, so it includes the edges that leave.", `Σtot`},
	{"modularity, Q", "A partition's score: the share of weight inside clusters, less the share that chance would put there.", `modularity|Q`},
	{"resolution, γ", "Gamma multiplies what chance predicts. Higher gives more, smaller clusters.", `resolution|γ|gamma`},
	{"Louvain", "A search for high Q: move each node to the cluster that raises Q most, merge clusters into nodes, and repeat.", `louvain`},
	{"ΔQ, g", "ΔQ is the change in Q from one move: the gain g of joining less the cost of leaving.", `ΔQ|dQ`},
	{"sweep, level", "A sweep visits every node once. A level is all the sweeps between two merges.", `sweeps?|levels?`},
	{"loop", "An edge from a node to itself. One of weight w adds w to m and 2w to the node's strength; textbooks differ.", `loops?`},
	{"Leiden", "Louvain with a refining step that keeps every cluster in one piece.", `leiden|refine\w*`},
	{"best, best found", "The best is proven over all partitions. The best found is only the highest that many searches reached.", `best`},
	{"label", "A name that came with a cell, such as its cell type. Clustering never looks at it.", `label\w*`},
	{"adjusted Rand index", "Agreement between two partitions: 1 if they are the same, about 0 if unrelated.", `ARI|Rand`},
}

// In returns the terms that a text uses.
func In(text string) []Term {
	return slices.DeleteFunc(slices.Clone(Terms), func(t Term) bool {
		// \b knows only ASCII, so the edges of a word are spelled out.
		pattern := regexp.MustCompile(`(?i)(?:^|[^\pL])(` + t.pattern + `)(\pL?)`)
		return !slices.ContainsFunc(pattern.FindAllStringSubmatch(text, -1), func(m []string) bool { return m[2] == "" || m[1][len(m[1])-1] == '(' })
	})
}
