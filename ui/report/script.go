package report

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/distance"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/table"
)

//go:embed templates
var templates embed.FS

// Language is a language and the packages in it that snnlab can match.
type Language struct {
	name, template string
	packages       []*model.Preset
}

// The languages.
var (
	R      = Language{name: "R", template: "script.R.tmpl", packages: []*model.Preset{model.Seurat, model.Bluster}}
	Python = Language{
		name: "Python", template: "script.py.tmpl", packages: []*model.Preset{model.Scanpy, model.Phenograph},
	}
)

// scriptMetric says how a script measures by a metric.
type scriptMetric struct {
	Scanpy string // scanpy's name for it
	// R prepares the rows so that dist ranks the cells as the metric does.
	Centre, Normalize bool
	DistMethod        string // "" for Euclidean, which the R packages search by themselves
}

// scriptMetrics holds the metrics for which a script can be written.
var scriptMetrics = map[*distance.Metric]scriptMetric{
	distance.Euclidean:   {Scanpy: "euclidean"},
	distance.Manhattan:   {Scanpy: "manhattan", DistMethod: "manhattan"},
	distance.Cosine:      {Scanpy: "cosine", Normalize: true},
	distance.Correlation: {Scanpy: "correlation", Centre: true, Normalize: true},
}

// blusterTypes holds bluster's name for each weight of its SNN graph.
var blusterTypes = map[*graph.Weight]string{graph.Rank: "rank", graph.Count: "number", graph.Jaccard: "jaccard"}

// script is what a template fills in.
type script struct {
	IsSeurat, IsScanpy     bool   // otherwise it is the language's other package
	BlusterType            string // "" for bluster's plain kNN graph
	K, OwnK                int
	Metric                 scriptMetric
	MetricName             string
	IsDistances            bool
	UsesTable              bool // R searches a full table of distances, not the coordinates
	HasTies, IsPruned      bool
	HasInnerTies, HasTwins bool
	Summary, Q, Credit     string

	Threshold, Gamma      string
	Cells, Clusters, Rows []string // lines of literals
}

// isPlainKNN reports whether the graph is that of bluster's makeKNNGraph.
func isPlainKNN(s model.Settings) bool { return s.Rule == graph.Union && s.Weight == graph.Binary }

// canAskFor reports whether the templates know how to ask a package for a weight.
// Without this, a weight that is added to a preset would be written as another one.
func canAskFor(preset *model.Preset, weight *graph.Weight) bool {
	if preset == model.Bluster {
		return blusterTypes[weight] != ""
	}
	return weight == preset.Weights[0]
}

// builder returns the package of this language that builds the graph, or nil.
// The preset in use comes first.
func (l Language) builder(s model.Settings) *model.Preset {
	if isPlainKNN(s) && slices.Contains(l.packages, model.Bluster) {
		return model.Bluster
	}
	for _, preset := range slices.Concat([]*model.Preset{s.Preset}, l.packages) {
		if slices.Contains(l.packages, preset) && preset.Mismatches(s) == nil && canAskFor(preset, s.Weight) {
			return preset
		}
	}
	return nil
}

// refusal says why no script can be written, if none can.
func (l Language) refusal(w *model.Working) error {
	s := w.Settings
	_, knowsMetric := scriptMetrics[s.Metric]
	switch {
	case !w.Source.HasDistances():
		return fmt.Errorf("the packages start from coordinates or distances, and this source gives its %s; "+
			"use export edges", w.Source.Kind)
	case s.ByHand != nil:
		return errors.New("no package sets an edge by hand; leave out --edge, or use export edges")
	case !knowsMetric:
		return fmt.Errorf("no script can measure by the %s metric; use export edges", s.Metric)
	case l.builder(s) != nil:
		return nil
	}
	var causes []string
	for _, preset := range l.packages {
		if preset.Mismatches(s) == nil {
			return fmt.Errorf("no script can ask %s for the %s weight; use export edges", preset.Title, s.Weight)
		}
		causes = append(causes, fmt.Sprintf("%s needs %s", preset.Title, needs(w, preset)))
	}
	remedy := "try --preset " + l.packages[0].Name
	for _, other := range []Language{R, Python} {
		if other.builder(s) != nil {
			remedy = "export " + strings.ToLower(other.name) + " can build it"
		}
	}
	return fmt.Errorf("no %s package builds this graph: %s; %s", l.name, strings.Join(causes, "; "), remedy)
}

// needs lists the flags that would let the package build the graph.
func needs(w *model.Working, preset *model.Preset) prose.Text {
	theirs := w.Settings.WithPreset(preset, w.Source)
	return prose.Series(prose.Each(preset.Mismatches(w.Settings), func(o *model.Option) prose.Text {
		return prose.Textf("--%s=%s (not %s)", o, o.Values(theirs, w.Source)[0], o.Values(w.Settings, w.Source)[0])
	}))
}

// Script writes a script that builds the same graph with a real package and
// prints the same Q.
func (l Language) Script(ctx context.Context, out io.Writer, w *model.Working) error {
	if err := l.refusal(w); err != nil {
		return err
	}
	result, err := w.Solve(ctx)
	if err != nil {
		return err
	}
	t := template.New(l.template).Funcs(template.FuncMap{"join": strings.Join})
	if t, err = t.ParseFS(templates, "templates/"+l.template); err != nil {
		return err
	}
	return t.Execute(out, newScript(result, l.builder(w.Settings)))
}

func newScript(r *model.Result, preset *model.Preset) script {
	settings := r.Settings
	s := script{
		IsSeurat:     preset == model.Seurat,
		IsScanpy:     preset == model.Scanpy,
		BlusterType:  blusterTypes[settings.Weight],
		K:            settings.K,
		OwnK:         preset.OwnK(settings.K),
		Metric:       scriptMetrics[settings.Metric],
		MetricName:   settings.Metric.Name,
		IsDistances:  !r.Source.HasCoordinates(),
		HasTies:      r.Lists.Ties() != nil,
		HasInnerTies: r.InnerTies(r.Lists) != nil,
		HasTwins:     r.Twins(r.Lists) != nil,
		IsPruned:     settings.Prune > 0,
		Summary:      explain.ASCIISummary(r.Working),
		Q:            "undefined, because there are no edges",
		Credit:       r.Source.Credit.String(),
		Threshold:    num.Literal(settings.Prune),
		Gamma:        num.Literal(settings.Resolution),
	}
	// Given a table, Seurat's search is exact.
	tableFits := r.Len() <= model.MaxMatrixCells
	s.UsesTable = s.IsDistances || s.Metric.DistMethod != "" || s.IsSeurat && tableFits
	if !r.Graph.IsEmpty() {
		s.Q = strconv.FormatFloat(r.Score.Q.Float(), 'f', 6, 64)
	}
	// Go's escapes for a quoted ASCII string mean the same in R and in Python.
	s.Cells = literals(r.Source.Cells, 5, strconv.QuoteToASCII)
	s.Clusters = literals(r.Score.Partition, 30, func(c int32) string { return strconv.Itoa(int(c) + 1) })
	for i := range r.Len() {
		row := r.Source.Row(i)
		if !s.IsDistances {
			row = row[:settings.DimsOf(r.Source)]
		}
		s.Rows = append(s.Rows, literals(row, len(row), table.Number)...)
	}
	return s
}

func literals[T any](values []T, perLine int, literal func(T) string) (lines []string) {
	for chunk := range slices.Chunk(values, perLine) {
		texts := make([]string, len(chunk))
		for i, value := range chunk {
			texts[i] = literal(value)
		}
		lines = append(lines, strings.Join(texts, ", "))
	}
	return lines
}
