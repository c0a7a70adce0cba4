package explain

import (
	"context"
	"fmt"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/graph"
)

// Caveats lists what the numbers alone do not show. It needs the graph, and says more if the clusters are ready.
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
	lines.Add(graphCaveats(w, pairs)...)
	caveat := wordingOf(weightWordings, w.Settings.Weight).caveat
	if caveat != nil && !pairs.AreGiven() {
		lines.Add(prose.Sentence.Of(caveat(pairs.Formula)))
	}
	if built.Graph.IsEmpty() {
		lines.Sayf("there are no edges, so Q is undefined. %s", whyNoEdges(w, built.Census))
	}
	return append(lines.Strings(), SearchCaveats(w)...), nil
}

// graphCaveats warns of what can make a package's graph differ from this one.
func graphCaveats(w *model.Working, pairs *graph.Pairs) (lines prose.Lines) {
	names := NewNames(w.Source, true)
	for _, caveat := range DiagonalCaveats(w) {
		lines.Sayf("%s", caveat)
	}
	if tied := w.InnerTies(pairs.Sets.Lists); tied != nil {
		lines.Sayf("the earlier row won a tie inside the list of %s; that decides ranks, and so weights, "+
			"which may differ in a package", names.CellList(tied))
	}
	if twins := w.Twins(pairs.Sets.Lists); twins != nil {
		lines.Sayf("%s are at distance 0 from another cell; PhenoGraph may then drop that other cell from a list "+
			"in place of the cell itself, and so build another graph", names.CellList(twins))
	}
	return lines
}

// DiagonalCaveats says what happened to a diagonal that Seurat would drop.
func DiagonalCaveats(w *model.Working) []string {
	loops := 0
	for _, e := range w.Source.Edges {
		if e.A == e.B && e.Weight == 0.5 { // it stands as 1 in the matrix
			loops++
		}
	}
	switch {
	case w.DropsDiagonal():
		return []string{"the diagonal was dropped, as Seurat drops it before its search"}
	case loops == w.Len():
		return []string{"the 1s on the diagonal count as loops here; the seurat algorithm would drop them"}
	}
	return nil
}

// PackageCaveats says where a package would give another graph or other clusters.
func PackageCaveats(r *model.Result) []string {
	return append(graphCaveats(r.Working, r.Pairs).Strings(), SearchCaveats(r.Working)...)
}

// SearchCaveats says where the clusters are not what the preset's package would give.
func SearchCaveats(w *model.Working) (caveats []string) {
	if p := w.Settings.Preset; p != nil && p.OwnSearch != "" {
		caveats = append(caveats, fmt.Sprintf("the real %s finds its clusters by %s, so they can differ",
			p.Title, p.OwnSearch))
	}
	if run, _ := model.SeuratStage.Ready(w); run != nil && run.HasNoTarget {
		caveats = append(caveats, prose.Textf(seuratStops).String())
	}
	return caveats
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
