package report

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/table"
)

//go:embed templates
var templates embed.FS

// Language is a language and the packages in it that snnlab can match.
type Language struct {
	name, template string
	packages       []model.Preset
}

// The languages.
var (
	R      = Language{"R", "script.R.tmpl", []model.Preset{model.Seurat, model.Bluster}}
	Python = Language{"Python", "script.py.tmpl", []model.Preset{model.Scanpy, model.Phenograph}}
)

// script is what a template fills in.
type script struct {
	model.Settings
	Package     model.Preset
	OwnK        int
	IsDistances bool
	IsLarge     bool // too large for a full table of distances
	HasTies     bool
	Summary, Q  string
	Credit      string

	Threshold, Gamma      string
	Cells, Clusters, Rows []string // lines of literals
}

// plainKNN is bluster's makeKNNGraph.
func plainKNN(s model.Settings) bool { return s.Symmetrize == model.Union && s.Weight == model.Binary }

// choose returns the package that builds this graph, or says what keeps each from it.
func (l Language) choose(w *model.Working) (model.Preset, error) {
	s := w.Settings
	switch {
	case !w.Source.HasDistances():
		return "", fmt.Errorf("the packages start from coordinates or distances, and this source gives its %s; use export edges", w.Source.Kind)
	case s.Edges != nil:
		return "", errors.New("no package sets an edge by hand; leave out --edge, or use export edges")
	case plainKNN(s) && slices.Contains(l.packages, model.Bluster):
		return model.Bluster, nil
	}
	var causes []string
	for _, preset := range slices.Concat([]model.Preset{s.Preset}, l.packages) {
		if slices.Contains(l.packages, preset) && preset.Package().Mismatches(s) == nil {
			return preset, nil
		}
	}
	for _, preset := range l.packages {
		causes = append(causes, preset.Package().Title+" needs "+needs(w, preset))
	}
	remedy := "try --preset " + string(l.packages[0])
	for _, other := range []Language{R, Python} {
		if slices.ContainsFunc(other.packages, func(p model.Preset) bool { return p.Package().Mismatches(s) == nil }) {
			remedy = "export " + strings.ToLower(other.name) + " can build it"
		}
	}
	return "", fmt.Errorf("no %s package builds this graph: %s; %s", l.name, strings.Join(causes, "; "), remedy)
}

func needs(w *model.Working, preset model.Preset) string {
	theirs := w.Settings.WithPreset(preset, w.Source)
	var parts []string
	for _, name := range preset.Package().Mismatches(w.Settings) {
		option, _ := model.FindOption(name) // Mismatches names options
		parts = append(parts, fmt.Sprintf("--%s=%s (not %s)", name, option.Values(theirs, w.Source)[0], option.Values(w.Settings, w.Source)[0]))
	}
	return explain.Series(parts)
}

// Script writes a script that builds the same graph with a real package and
// prints the same Q.
func (l Language) Script(out io.Writer, w *model.Working) error {
	preset, err := l.choose(w)
	if err != nil {
		return err
	}
	s := script{
		Settings: w.Settings, Package: preset, OwnK: preset.Package().OwnK(w.Settings.K), Credit: w.Source.Credit,
		IsDistances: w.Source.Kind == model.Distances, IsLarge: w.Len() > model.MaxMatrixCells, HasTies: w.Ties() != nil,
		Summary: strings.ReplaceAll(explain.Summary(w), "γ", "resolution"), Q: "undefined, because there are no edges",
		Threshold: num.Literal(w.Settings.Prune), Gamma: num.Literal(w.Settings.Resolution),
	}
	if !w.Graph().IsEmpty() {
		s.Q = strconv.FormatFloat(w.Score().Q.Float(), 'f', 6, 64)
	}
	// Go's escapes for a quoted ASCII string mean the same in R and in Python.
	s.Cells = literals(w.Source.Cells, 5, strconv.QuoteToASCII)
	s.Clusters = literals(w.Partition(), 30, func(c int32) string { return strconv.Itoa(int(c) + 1) })
	for i := range w.Len() {
		row := w.Source.Row(i)
		if !s.IsDistances {
			row = row[:w.Settings.DimsOf(w.Source)]
		}
		s.Rows = append(s.Rows, literals(row, len(row), table.Number)[0])
	}
	t, err := template.New(l.template).Funcs(template.FuncMap{"join": strings.Join}).ParseFS(templates, "templates/"+l.template)
	if err != nil {
		return err
	}
	return t.Execute(out, s)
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
