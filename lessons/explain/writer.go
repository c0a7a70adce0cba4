package explain

import (
	"context"
	"fmt"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/graph"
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

// Caveats says what bare numbers cannot. It needs the graph, but no clusters.
func Caveats(ctx context.Context, w *model.Working) (caveats []string, err error) {
	built, err := model.GraphStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	pairs, err := model.PairsStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	var lines prose.Lines
	if ties := pairs.Sets.Lists.Ties(); ties != nil {
		lines.Sayf("the earlier row won a tie at the k-th place for %s", NewNames(w.Source, true).CellList(ties))
	}
	if caveat := wordingOf(weightWordings, w.Settings.Weight).caveat; caveat != nil && !pairs.AreGiven() {
		lines.Add(prose.Sentence.Of(caveat(pairs.Formula)))
	}
	if built.Graph.IsEmpty() {
		lines.Sayf("there are no edges, so Q is undefined. %s", whyNoEdges(w, built.Census))
	}
	return lines.Strings(), nil
}

// whyNoEdges explains a graph with no edges.
func whyNoEdges(w *model.Working, census graph.Census) prose.Text {
	s := w.Settings
	switch {
	case census.Candidates == 0 && !w.Source.HasLists():
		return prose.Textf("Every [weight] in the source is 0.")
	case census.Candidates == 0:
		return prose.Textf("No pair is a [candidate] under %s.", ruleName(s.Rule))
	case census.Pruned > 0:
		threshold := prose.Plain(s.Threshold())
		return prose.Textf("[Pruning] at %s removed every [edge]. Lower it to get some back.", threshold)
	case census.Zero < census.Candidates:
		return prose.Textf("Every [edge] was removed by hand.")
	case s.K == 1 && !s.Self:
		return prose.Textf("Every [candidate] [weighs] 0: with one [neighbor] each and no [self], " +
			"two cells that are joined cannot [share] one. Raise [k] or turn self on.")
	}
	return prose.Textf("Every [candidate] [weighs] 0, because no candidate's two sets [share] a member.")
}
