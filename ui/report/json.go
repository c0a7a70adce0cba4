package report

import (
	"encoding/json"
	"io"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// JSONStages are the stages that JSON needs prepared.
const JSONStages = model.StageClusters | model.StageBest | model.StageMap

// maxDetailed is the most cells for which every distance and move is listed.
const maxDetailed = 100

type edgeJSON struct {
	A      string   `json:"a"`
	B      string   `json:"b"`
	Shared []string `json:"shared"`
	Union  []string `json:"union"`
	Weight float64  `json:"weight"`
	Exact  string   `json:"exact,omitempty"`
	Kept   bool     `json:"kept"`
	ByHand bool     `json:"by_hand,omitempty"`
}

type settingsJSON struct {
	K          int             `json:"k"`
	Self       bool            `json:"self"`
	Symmetrize model.Rule      `json:"symmetrize"`
	Weight     model.Weight    `json:"weight"`
	Prune      float64         `json:"prune"`
	Resolution float64         `json:"resolution"`
	Metric     model.Metric    `json:"metric,omitempty"`
	Dims       int             `json:"dims,omitempty"`
	Algorithm  model.Algorithm `json:"algorithm"`
	Order      model.Order     `json:"order"`
	Preset     model.Preset    `json:"preset,omitempty"`
}

type termJSON struct {
	Cells     []string `json:"cells"`
	In        float64  `json:"sum_in"`
	Tot       float64  `json:"sum_tot"`
	Q         float64  `json:"q"`
	Connected bool     `json:"connected"`
}

type modularityJSON struct {
	M        float64    `json:"m"`
	Q        float64    `json:"q"`
	Exact    string     `json:"exact,omitempty"`
	Clusters []termJSON `json:"clusters"`
	ARI      *float64   `json:"ari,omitempty"`
}

type bestJSON struct {
	Q          float64      `json:"q"`
	Exact      string       `json:"exact,omitempty"`
	Proven     bool         `json:"proven"`
	Count      int          `json:"count"`
	Partitions [][][]string `json:"partitions"`
}

type rangeJSON struct {
	From      float64    `json:"from"`
	To        *float64   `json:"to"`
	FromExact string     `json:"from_exact,omitempty"`
	Partition [][]string `json:"partition"`
	Count     int        `json:"count"`
}

type moveJSON struct {
	Level  int32    `json:"level"`
	Sweep  int32    `json:"sweep"`
	Node   []string `json:"node"`
	Joins  []string `json:"joins"`
	DeltaQ float64  `json:"delta_q"`
	Q      float64  `json:"q"`
}

// encoder writes a working as one JSON object, with a line for each item of a
// long list. It streams, because a large graph's candidates would not fit in memory.
type encoder struct {
	printer
	w *model.Working
}

func (e encoder) value(v any) {
	data, _ := json.Marshal(v) // these types always marshal, and no number here is NaN
	_, _ = e.Write(data)
}

func (e encoder) field(name string, v any) {
	e.printf(",\n  %q: ", name)
	e.value(v)
}

// list writes a field whose items come one by one between two brackets.
func (e encoder) list(name, brackets string, each func(next func())) {
	e.printf(",\n  %q: %c", name, brackets[0])
	separator, closing := "\n    ", ""
	each(func() {
		_, _ = io.WriteString(e, separator)
		separator, closing = ",\n    ", "\n  "
	})
	e.printf("%s%c", closing, brackets[1])
}

func (e encoder) names(cells []int) []string {
	names := make([]string, len(cells))
	for at, i := range cells {
		names[at] = e.w.Source.Cells[i]
	}
	return names
}

func (e encoder) partition(p cluster.Partition) (groups [][]string) {
	for _, group := range p.Groups() {
		groups = append(groups, e.names(group))
	}
	return groups
}

func (e encoder) exact(v num.Value) string {
	if !e.w.IsSmall() {
		return ""
	}
	text, _ := v.Exact()
	return text
}

// JSON writes the whole working.
func JSON(out io.Writer, w *model.Working, notes []string) {
	e, source, s := encoder{printer{out}, w}, w.Source, w.Settings
	e.printf("{\n  \"cells\": ")
	e.value(source.Cells)
	e.field("input", source.Kind)
	e.field("reading", source.Reading())
	settings := settingsJSON{s.K, s.Self, s.Symmetrize, s.Weight, s.Prune, s.Resolution, "", 0, s.Algorithm, s.Order, s.Preset}
	if source.Kind == model.Coordinates {
		settings.Metric, settings.Dims = s.Metric, s.DimsOf(source)
	}
	e.field("settings", settings)
	if source.Credit != "" {
		e.field("credit", source.Credit)
	}
	e.field("notes", append([]string{}, notes...))
	e.distancesAndLists()
	e.list("edges", "[]", func(next func()) {
		for p := range w.Candidates {
			if next(); p.ByHand {
				p.Weight = p.Final
			}
			e.value(edgeJSON{source.Cells[p.A], source.Cells[p.B], e.names(p.Shared), e.names(p.Union), p.Weight.Float(), e.exact(p.Weight), p.IsEdge(), p.ByHand})
			if _, err := out.Write(nil); err != nil {
				return
			}
		}
	})
	e.clusters()
	e.printf("\n}\n")
}

func (e encoder) distancesAndLists() {
	w := e.w
	if w.Source.HasDistances() && w.Len() <= maxDetailed {
		e.list("distances", "[]", func(next func()) {
			for i := range w.Len() {
				row := make([]float64, w.Len())
				for j := range row {
					row[j] = w.Distance(i, j).Float()
				}
				next()
				e.value(row)
			}
		})
	}
	e.list("neighbors", "{}", func(next func()) {
		for i := 0; i < w.Len() && w.Source.Kind != model.Weights; i++ {
			next()
			e.value(w.Source.Cells[i])
			e.printf(": ")
			e.value(e.names(w.Neighbors(i)))
		}
	})
	e.field("ties", e.names(w.Ties()))
}

func (e encoder) clusters() {
	w := e.w
	var modularity *modularityJSON
	var best *bestJSON
	if !w.Graph().IsEmpty() {
		modularity = e.modularity()
		best = &bestJSON{Q: w.Best().Q.Float(), Exact: e.exact(w.Best().Q), Proven: w.Best().Proven, Count: w.Best().Ties}
		for _, p := range w.Best().Partitions {
			best.Partitions = append(best.Partitions, e.partition(p))
		}
	}
	e.field("modularity", modularity)
	if w.Len() <= maxDetailed {
		e.list("moves", "[]", e.moves)
	}
	e.field("best", best)
	e.list("resolution_map", "[]", func(next func()) {
		for _, r := range w.Map().Ranges {
			item := rangeJSON{From: r.From.Float(), FromExact: e.exact(r.From), Partition: e.partition(r.Partition), Count: r.Ties}
			if !r.Endless {
				item.To = new(r.To.Float())
			}
			next()
			e.value(item)
		}
	})
}

func (e encoder) modularity() *modularityJSON {
	score := e.w.Score()
	m := &modularityJSON{M: score.M.Float(), Q: score.Q.Float(), Exact: e.exact(score.Q)}
	pieces := score.Partition.Splits(e.w.Graph().Pieces(score.Partition))
	for c, t := range score.Terms {
		m.Clusters = append(m.Clusters, termJSON{e.names(t.Nodes), t.In.Float(), t.Tot.Float(), t.Q.Float(), len(pieces[c]) == 1})
	}
	if labels := e.w.Source.Labels; labels != nil {
		m.ARI = new(score.Partition.Agree(cluster.NewPartition(labels)).Index)
	}
	return m
}

func (e encoder) moves(next func()) {
	trace := e.w.Trace()
	for i, event := range trace.Events {
		if event.Kind == cluster.Moved {
			next()
			node := trace.Visited(i)
			e.value(moveJSON{event.Level, event.Sweep, e.names(node), e.names(trace.At(i).After.Companions(node)), event.Delta, event.Q})
		}
	}
}
