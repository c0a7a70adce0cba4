// Package explain puts each step of the working into words, tables and
// pictures, once. The terminal, explain, answer keys and figures all show it.
package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
)

// Step is one of the eight steps of the walk.
type Step int

// The steps, in order.
const (
	Distances Step = iota
	Neighbors
	Edges
	Weights
	Matrix
	Modularity
	Louvain
	Resolution
	StepCount
)

// StepNames are the steps as --step takes them.
var StepNames = []string{"distances", "neighbors", "edges", "weights", "matrix", "modularity", "louvain", "resolution"}

func (s Step) String() string { return sentenceCase(StepNames[s]) }

// ParseStep reads a step's name or number.
func ParseStep(text string) (Step, error) {
	if number, err := strconv.Atoi(text); err == nil && number >= 1 && number <= int(StepCount) {
		return Step(number - 1), nil
	}
	name, err := model.Choose(text, StepNames)
	return Step(slices.Index(StepNames, name)), err
}

// Place is where in the walk the cursor is. Each table reads the part of it
// that suits it, so a selected pair stays selected from step to step.
type Place struct {
	Step        Step
	Pane        string // which of the step's tables; "" for the first
	A, B        int    // the selected cell, and the other cell of its pair
	Row, Column int    // in a table of anything else, from 1; 0 for its natural start
}

// Start is the beginning of the walk.
var Start = Place{B: 1}

// At returns the place on another step, with the same cells selected.
func (p Place) At(step Step) Place { return Place{Step: step, A: p.A, B: p.B} }

// View is everything that decides what a page shows.
type View struct {
	Working *model.Working
	Before  *model.Working // if not nil, what differs from it is marked
	Place
	Hide      bool // mask the step's results
	Example   bool // with Hide, leave the selected row's results in view
	ByLabel   bool // colour a picture by label, not by cluster
	NoCursor  bool // mark no selection in the picture, as a figure wants it
	FullNames bool // never stand a number in for a long name
}

// Page is one pane of one step.
type Page struct {
	Place   Place // the view's, made to point at a row that exists
	Panes   []string
	Picture Picture
	Plot    *Plot // shown before the picture, if not nil
	Table   Table

	Headline string   // the one line of arithmetic that matters most
	Work     []string // all of it, with Headline among the lines
}

type pane struct {
	name  string
	shows func(w *model.Working) bool // nil for always
	write func(p *writer)
}

type step struct {
	needs  []model.Kind // nil for any source
	extras model.Stages // slow stages that the step can show as they arrive
	panes  []pane
}

func hasCoordinates(w *model.Working) bool { return w.Source.Kind == model.Coordinates }
func hasLabels(w *model.Working) bool      { return w.Source.Labels != nil }

var (
	fromDistances = []model.Kind{model.Distances, model.Coordinates}
	fromLists     = []model.Kind{model.Distances, model.Coordinates, model.Lists}
)

var steps = [StepCount]step{
	Distances: {fromDistances, 0, []pane{{"table", nil, (*writer).distanceTable}, {"coordinates", hasCoordinates, (*writer).coordinates}}},
	Neighbors: {fromLists, 0, []pane{{"lists", nil, (*writer).lists}, {"matrix", nil, (*writer).arrowMatrix}}},
	Edges:     {fromLists, 0, []pane{{"pairs", nil, (*writer).candidates}, {"matrix", nil, (*writer).candidateMatrix}}},
	Weights:   {nil, 0, []pane{{"pairs", nil, (*writer).weights}}},
	Matrix:    {nil, 0, []pane{{"matrix", nil, (*writer).weightMatrix}, {"checks", nil, (*writer).checks}}},
	Modularity: {nil, 0, []pane{
		{"clusters", nil, (*writer).clusters}, {"pairs", nil, (*writer).pairTerms}, {"labels", hasLabels, (*writer).labels},
	}},
	Louvain: {nil, model.StageBest, []pane{{"moves", nil, (*writer).moves}, {"best", nil, (*writer).best}}},
	Resolution: {nil, model.StageMap | model.StageGrid, []pane{
		{"plot", nil, (*writer).plot}, {"ranges", nil, (*writer).ranges}, {"grid", nil, (*writer).grid},
	}},
}

// Applies reports whether the step has anything to do for the source.
func (s Step) Applies(source *model.Source) bool {
	return steps[s].needs == nil || slices.Contains(steps[s].needs, source.Kind)
}

// FirstStep returns the step at which the walk opens for a source.
func FirstStep(source *model.Source) Step {
	step := Distances
	for !step.Applies(source) {
		step++
	}
	return step
}

// Needs returns the stages that must be prepared before the step is opened.
func (s Step) Needs() model.Stages {
	stages := model.StageLayout | model.StageGraph | model.StageClusters
	if s == Louvain {
		stages |= model.StageTrace
	}
	return stages
}

// Extras returns the slow stages that the step shows once they are prepared.
func (s Step) Extras(w *model.Working) model.Stages {
	if s == Modularity && w.IsSmall() {
		return model.StageBest
	}
	return steps[s].extras
}

// Panes returns the names of the step's tables.
func (s Step) Panes(w *model.Working) (names []string) {
	for _, p := range steps[s].panes {
		if p.shows == nil || p.shows(w) {
			names = append(names, p.name)
		}
	}
	return names
}

// writer fills in one page.
type writer struct {
	View
	Names
	w    *model.Working
	page Page
}

// Open writes the page for a view whose step's Needs are prepared.
func Open(v View) Page {
	w := v.Working
	if v.Before != nil && (v.Before.Len() != w.Len() || v.Hide || !v.Before.Has(model.StageClusters)) {
		v.Before = nil
	}
	v.A, v.B = min(max(v.A, 0), w.Len()-1), min(max(v.B, 0), w.Len()-1)
	panes := v.Step.Panes(w)
	if !slices.Contains(panes, v.Pane) {
		v.Pane = panes[0]
	}
	p := &writer{View: v, Names: NewNames(w.Source, v.FullNames), w: w, page: Page{Panes: panes}}
	if v.Step.Applies(w.Source) {
		at := slices.IndexFunc(steps[v.Step].panes, func(p pane) bool { return p.name == v.Pane })
		steps[v.Step].panes[at].write(p)
	} else {
		p.skipped()
	}
	p.page.Place = p.Place
	p.page.Picture.thinLabels()
	if v.Hide {
		p.page.hide(v.Example)
	}
	return p.page
}

func (p *writer) skipped() {
	p.page.Panes = nil
	p.drawGraph()
	p.note(Faint, "This step does not apply.")
	first := FirstStep(p.w.Source)
	p.headline("This source gives its %s directly, so there is nothing to work out here. Its walk starts at step %d, %s.",
		p.w.Source.Kind, first+1, first)
}

func (p *Page) hide(exceptCursor bool) {
	p.Headline, p.Work, p.Plot, p.Table.Notes = "", nil, nil, nil
	cell, cursor := p.Table.Entry, p.Table.Row
	p.Table.Entry = func(row, column int) Entry {
		if c := cell(row, column); c.Given || exceptCursor && row == cursor {
			return c
		}
		return Entry{Text: "?", Tone: Faint}
	}
}

func (p *writer) say(format string, args ...any) {
	p.page.Work = append(p.page.Work, fmt.Sprintf(format, args...))
}

func (p *writer) headline(format string, args ...any) {
	p.page.Headline = fmt.Sprintf(format, args...)
	p.page.Work = append(p.page.Work, p.page.Headline)
}

func (p *writer) note(tone Tone, format string, args ...any) {
	p.page.Table.Notes = append(p.page.Table.Notes, Entry{Text: fmt.Sprintf(format, args...), Tone: tone})
}

func sentenceCase(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
