package report

import (
	"context"
	"encoding/json"
	"encoding/json/jsontext"
	"fmt"
	"io"
	"slices"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/graph"
	"snnlab/model/num"
)

// maxDetailed is the most cells for which every distance and move is listed.
const maxDetailed = 100

// maxInFull is the most cells for which every candidate is written unasked, with its sets.
const maxInFull = 1000

// JSONStages are the slow stages that JSON computes, for a caller that shows progress.
var JSONStages = slices.Concat(model.ResultStages, []model.AnyStage{model.BestStage, model.MapStage})

// encoder writes a working as one JSON object, with a line for each item of a
// long list. It streams, because a large graph's candidates would not fit in memory.
type encoder struct {
	*printer
	*model.Result
}

// JSON writes the whole working. Unless isFull is set, a large graph's edges are written briefly.
func JSON(ctx context.Context, out io.Writer, w *model.Working, notes []string, isFull bool) error {
	result, err := w.Solve(ctx)
	if err != nil {
		return err
	}
	e := encoder{&printer{out: out}, result}
	edges := e.edges
	if !isFull && w.Len() > maxInFull {
		edges = e.keptEdges
		notes = append(slices.Clone(notes), fmt.Sprintf("above %s cells, edges has only the kept edges, "+
			"without shared and union; --full writes every candidate with its sets", prose.Whole(maxInFull)))
	}
	e.source(notes)
	e.distancesAndLists()
	e.list("edges", "[]", edges)
	if err := e.clusters(ctx); err != nil {
		return err
	}
	e.printf("\n}\n")
	return e.err
}

func (e encoder) value(v any) {
	data, err := json.Marshal(v)
	if err == nil {
		_, err = e.Write(data)
	}
	if e.err == nil {
		e.err = err
	}
}

func (e encoder) field(name string, v any) {
	e.printf(",\n  %q: ", name)
	e.value(v)
}

// list writes a field whose items come one by one between two brackets. The
// items call next before each.
func (e encoder) list(name, brackets string, items func(next func())) {
	e.printf(",\n  %q: %c", name, brackets[0])
	separator, closing := "\n    ", ""
	items(func() {
		e.printf("%s", separator)
		separator, closing = ",\n    ", "\n  "
	})
	e.printf("%s%c", closing, brackets[1])
}

func (e encoder) names(cells []int) []string {
	names := make([]string, len(cells))
	for at, i := range cells {
		names[at] = e.Source.Cells[i]
	}
	return names
}

func (e encoder) partition(p cluster.Partition) (groups [][]string) {
	for _, group := range p.Groups() {
		groups = append(groups, e.names(group))
	}
	return groups
}

// exact returns a small table's number as a fraction, or "" if it is none.
func (e encoder) exact(v num.Value) string {
	if fraction, isExact := v.Exact(); isExact && e.IsSmall() {
		return fraction
	}
	return ""
}

func (e encoder) source(notes []string) {
	e.printf("{\n  \"cells\": ")
	e.value(e.Source.Cells)
	e.field("input", e.Source.Kind)
	e.field("reading", e.Source.Reading())
	e.field("settings", e.settings())
	if credit := e.Source.Credit.String(); credit != "" {
		e.field("credit", credit)
	}
	e.field("notes", append([]string{}, notes...))
}

func (e encoder) settings() settingsJSON {
	s := e.Settings
	fields := settingsJSON{
		K:          s.K,
		Self:       s.Self,
		Symmetrize: s.Rule.Name,
		Weight:     s.Weight.Name,
		Prune:      s.Prune,
		Resolution: s.Resolution,
		Algorithm:  s.Algorithm.Name,
		Order:      model.OrderOption.Values(s, e.Source)[0],
	}
	if e.Source.HasCoordinates() {
		fields.Metric = s.Metric.Name
		fields.Dims = s.DimsOf(e.Source)
	}
	if s.Preset != nil {
		fields.Preset = s.Preset.Name
	}
	return fields
}

func (e encoder) distancesAndLists() {
	if e.Source.HasDistances() && e.Len() <= maxDetailed {
		e.list("distances", "[]", e.distances)
	}
	e.list("neighbors", "{}", func(next func()) {
		for i := 0; i < e.Len() && e.Source.HasLists(); i++ {
			next()
			e.value(e.Source.Cells[i])
			e.printf(": ")
			e.value(e.names(e.Lists.Of(i)))
		}
	})
	e.field("ties", e.names(e.Lists.Ties()))
}

func (e encoder) distances(next func()) {
	for i := range e.Len() {
		row := make([]float64, e.Len())
		for j := range row {
			row[j] = e.Distances.Between(i, j).Float()
		}
		next()
		e.value(row)
	}
}

func (e encoder) edges(next func()) {
	for a, b := range e.Pairs.Ends() {
		if e.err != nil {
			return
		}
		next()
		e.value(e.edge(e.Pairs.Of(a, b)))
	}
}

// keptEdges writes the edges of the final graph. There may be millions, so each name is encoded once.
func (e encoder) keptEdges(next func()) {
	names := make([][]byte, e.Len())
	for i, name := range e.Source.Cells {
		names[i], _ = json.Marshal(name) // any string can be encoded
	}
	var line []byte
	for edge := range e.Graph.Edges() {
		if e.err != nil {
			return
		}
		next()
		line = append(append(append(line[:0], `{"a":`...), names[edge.A]...), `,"b":`...)
		line = jsontext.AppendFloat(append(append(line, names[edge.B]...), `,"weight":`...), edge.Weight, 64)
		line = append(line, `,"kept":true`...)
		if slices.Contains(e.Settings.ByHand, edge) {
			line = append(line, `,"by_hand":true`...)
		}
		_, e.err = e.Write(append(line, '}'))
	}
}

func (e encoder) edge(p graph.Pair) edgeJSON {
	weight := p.Weight
	if p.ByHand {
		weight = p.Final
	}
	return edgeJSON{
		A: e.Source.Cells[p.A], B: e.Source.Cells[p.B],
		Shared: e.names(p.Shared), Union: e.names(p.Union),
		Weight: weight.Float(), Exact: e.exact(weight),
		Kept: p.IsEdge(), ByHand: p.ByHand,
	}
}

func (e encoder) clusters(ctx context.Context) error {
	e.field("modularity", e.modularity())
	if e.Len() <= maxDetailed {
		trace, err := model.TraceStage.Get(ctx, e.Working)
		if err != nil {
			return err
		}
		e.list("moves", "[]", func(next func()) { e.moves(trace, next) })
	}
	best, err := model.BestStage.Get(ctx, e.Working)
	if err != nil {
		return err
	}
	e.field("best", e.best(best))
	if err := e.Prepare(ctx, model.MapStage); err != nil {
		return err
	}
	resolutions, _ := e.Map()
	e.list("resolution_map", "[]", func(next func()) { e.ranges(resolutions, next) })
	return nil
}

func (e encoder) modularity() *modularityJSON {
	if e.Graph.IsEmpty() {
		return nil
	}
	score := e.Score
	m := &modularityJSON{M: score.M.Float(), Q: score.Q.Float(), Exact: e.exact(score.Q)}
	pieces := score.Partition.Splits(cluster.Pieces(e.Graph, score.Partition))
	for c, t := range score.Terms {
		m.Clusters = append(m.Clusters, termJSON{
			Name: e.Scored.Names[c], Cells: e.names(t.Nodes), In: t.In.Float(), Tot: t.Tot.Float(), Q: t.Q.Float(),
			Connected: len(pieces[c]) == 1,
		})
	}
	if e.Source.HasLabels() {
		m.ARI = new(score.Partition.Agree(cluster.NewPartition(e.Source.Labels())).Index)
	}
	return m
}

func (e encoder) moves(trace *cluster.Trace, next func()) {
	if trace == nil {
		return
	}
	for i, event := range trace.Events {
		if !event.IsMove() {
			continue
		}
		node := trace.Visited(i)
		next()
		e.value(moveJSON{
			Level: event.Level, Sweep: event.Sweep,
			Node: e.names(node), Joins: e.names(trace.At(i).After.Companions(node)),
			DeltaQ: event.Delta, Q: event.Q,
		})
	}
}

func (e encoder) best(best cluster.Best) *bestJSON {
	if e.Graph.IsEmpty() {
		return nil
	}
	fields := &bestJSON{Q: best.Q.Float(), Exact: e.exact(best.Q), Proven: best.Proven, Count: best.Ties}
	for _, p := range best.Partitions {
		fields.Partitions = append(fields.Partitions, e.partition(p))
	}
	return fields
}

func (e encoder) ranges(m cluster.Map, next func()) {
	for _, r := range m.Ranges {
		item := rangeJSON{
			From: r.From.Float(), FromExact: e.exact(r.From),
			Partition: e.partition(r.Partition), Count: r.Ties,
		}
		if !r.Endless {
			item.To = new(r.To.Float())
		}
		next()
		e.value(item)
	}
}
