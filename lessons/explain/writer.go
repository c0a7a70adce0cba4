package explain

import (
	"fmt"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
)

// Writer writes the lines of a working's arithmetic. Pages, feedback, hints and
// answer keys all put their lines together from its methods.
type Writer struct {
	*model.Result
	Names
}

// NewWriter returns a writer that gives every name in full.
func NewWriter(r *model.Result) Writer { return Writer{Result: r, Names: NewNames(r.Source, true)} }

// isLarge reports whether there are too many cells to draw as named nodes, or to list pair by pair.
func (w Writer) isLarge() bool { return w.Len() > maxDrawn }

// aboutKind marks words that say what the source gives, such as coordinates, with that term.
func (w Writer) aboutKind(words string) prose.Text {
	return prose.Term(words, glossary.Lookup(string(w.Source.Kind)))
}

// wordingOf returns a definition's wording. A test makes sure that each definition has one.
func wordingOf[Definition comparable, Wording any](table map[Definition]Wording, definition Definition) Wording {
	wording, found := table[definition]
	if !found {
		panic(fmt.Sprintf("%T %[1]v has no wording", definition))
	}
	return wording
}

// Outcome says in a few words where the working ends.
func (w Writer) Outcome() prose.Text {
	if w.Graph.IsEmpty() {
		return prose.Textf("no [edges], so each cell is alone")
	}
	return prose.Textf("%s, with %s", w.Groups(w.Score.Partition), prose.Solved(w.Score.Q, prose.Textf("[Q]")))
}
