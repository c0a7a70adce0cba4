package explain

import (
	"strings"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/cluster"
)

// algorithmWording puts an algorithm into words.
type algorithmWording struct {
	title string // its name in a sentence
	term  *glossary.Term
	ends  prose.Text // why it stops, such as "Nothing merges"
	// merges is what becomes one node between levels. An algorithm with no trace needs none.
	merges string
}

var nothingMerges, nothingChanges = prose.Words("Nothing merges"), prose.Words("Nothing changes")

var algorithmWordings = map[*cluster.Algorithm]algorithmWording{
	cluster.Louvain: {title: "Louvain", term: glossary.Louvain, ends: nothingMerges, merges: "cluster"},
	cluster.Leiden:  {title: "Leiden", term: glossary.Leiden, ends: nothingChanges, merges: "part"},
	cluster.Seurat: {
		title: "Seurat", term: glossary.SeuratSearch, ends: prose.Words("No step is left"), merges: "cluster",
	},
	cluster.Connected: {
		title: "Components", term: glossary.Connected, ends: prose.Textf("No [edge] joins two [clusters]"),
	},
}

// AlgorithmTitle returns an algorithm's name for a sentence.
func AlgorithmTitle(algorithm *cluster.Algorithm) prose.Text {
	wording := wordingOf(algorithmWordings, algorithm)
	return prose.Term(wording.title, wording.term)
}

// algorithms returns a possessive, such as "Louvain's result". With an empty thing, it returns "Louvain's".
func (w Writer) algorithms(thing string) prose.Text {
	ending := "'s"
	if strings.HasSuffix(w.algorithm().String(), "s") {
		ending = "'"
	}
	return prose.Join([]prose.Text{prose.Textf("%s%s", w.algorithm(), ending), prose.Words(thing)}, " ")
}

func (w Writer) algorithm() prose.Text { return AlgorithmTitle(w.Settings.Algorithm) }
