package explain

import (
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

var nothingMerges = prose.Words("Nothing merges")

var algorithmWordings = map[*cluster.Algorithm]algorithmWording{
	cluster.Louvain: {title: "Louvain", term: glossary.Louvain, ends: nothingMerges, merges: "cluster"},
	cluster.Leiden:  {title: "Leiden", term: glossary.Leiden, ends: nothingMerges, merges: "part"},
}

// AlgorithmTitle returns an algorithm's name for a sentence.
func AlgorithmTitle(algorithm *cluster.Algorithm) prose.Text {
	wording := wordingOf(algorithmWordings, algorithm)
	return prose.Term(wording.title, wording.term)
}

func (w Writer) algorithm() prose.Text { return AlgorithmTitle(w.Settings.Algorithm) }
