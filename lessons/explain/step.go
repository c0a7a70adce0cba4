package explain

import (
	"slices"
	"strconv"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/choice"
)

// Step is one of the eight steps of the walk. Each is defined in the file of its name.
type Step struct {
	Number int    // from 1; users see it and type it
	Name   string // as --step takes it
	// AboutClusters is set if the step starts from the finished graph.
	AboutClusters bool

	panes   []*Pane
	effects []effect // how a change shows here; the first that has something to say is used

	// The fields below are optional.
	applies   func(*model.Source) bool
	needs     func(*model.Working) []model.AnyStage // beyond the result and the layout
	extras    func(*model.Working) []model.AnyStage
	companion func(Page) *Pane // in place of the next pane
}

// Steps lists the steps of the walk.
var Steps = []*Step{Distances, Neighbors, Edges, Weights, Matrix, Modularity, Louvain, Resolution}

func (s *Step) String() string { return s.Name }

// Title returns the step's name for a heading.
func (s *Step) Title() string { return prose.Words(s.Name).Capitalized().String() }

// StepNumbered returns the step with that number, or nil.
func StepNumbered(number int) *Step {
	for _, step := range Steps {
		if step.Number == number {
			return step
		}
	}
	return nil
}

// ParseStep reads a step's name or number.
func ParseStep(text string) (*Step, error) {
	if number, err := strconv.Atoi(text); err == nil && StepNumbered(number) != nil {
		return StepNumbered(number), nil
	}
	return choice.Find(text, Steps)
}

// FirstStep returns the step at which the walk opens for a source.
func FirstStep(source *model.Source) *Step {
	return Steps[slices.IndexFunc(Steps, func(s *Step) bool { return s.Applies(source) })]
}

// Applies reports whether the step has anything to do for the source.
func (s *Step) Applies(source *model.Source) bool { return s.applies == nil || s.applies(source) }

// Needs returns the stages without which the step has no page.
func (s *Step) Needs(w *model.Working) (stages []model.AnyStage) {
	if s.needs != nil {
		stages = s.needs(w) // these come first, because a trace finds the clusters on its way
	}
	return slices.Concat(stages, model.ResultStages, []model.AnyStage{model.LayoutStage})
}

// Extras returns the stages that the place shows as they arrive. A slow pane has only its own.
// Any other has those of the step, and those of all the step's panes that are not slow.
func (p Place) Extras(w *model.Working) (stages []model.AnyStage) {
	if p.Pane != nil && p.Pane.IsSlow(w) {
		return p.Pane.stages
	}
	if p.Step.extras != nil {
		stages = p.Step.extras(w)
	}
	for _, pane := range p.Step.panes {
		if !pane.IsSlow(w) {
			stages = append(stages, pane.stages...)
		}
	}
	return stages
}

// Stages returns the Needs of the place's step, and its Extras.
func (p Place) Stages(w *model.Working) []model.AnyStage {
	return append(p.Step.Needs(w), p.Extras(w)...)
}

// Panes returns the step's panes that the view has something for.
func (s *Step) Panes(v View) []*Pane {
	return slices.DeleteFunc(slices.Clone(s.panes), func(p *Pane) bool { return p.shows != nil && !p.shows(v) })
}

// PaneNamed returns the step's pane of that name, whether or not a view has anything for it, or nil.
func (s *Step) PaneNamed(name string) *Pane {
	pane, _ := choice.Find(name, s.panes)
	return pane
}

// Pane is one of a step's tables, with its picture and arithmetic.
type Pane struct {
	Name  string           // as --pane takes it
	Terms []*glossary.Term // those that it always uses; its lines mark any others
	write func(scene) Page

	// The fields below are optional.

	// settle moves the selected cells onto a row that the table has, before the page is written.
	settle func(scene) Place
	shows  func(View) bool
	// stages are those that only this pane shows, as they arrive.
	stages []model.AnyStage
	// isQuick reports whether those stages take little time on a working. If it is nil, they are always slow.
	isQuick func(*model.Working) bool
	// PrintedAs is the pane to print in place of one that only adds a drawing to it.
	PrintedAs *Pane
	// IsExperiment is set if the pane is for trying things out, and is no part of the working.
	IsExperiment bool
}

func (p *Pane) String() string { return p.Name }

// IsSlow reports whether the pane takes long enough to be left out unless it is asked for.
func (p *Pane) IsSlow(w *model.Working) bool {
	isQuick := p.stages == nil || p.isQuick != nil && p.isQuick(w)
	return !isQuick
}

func anyStages[T any](stages []*model.Stage[T]) (all []model.AnyStage) {
	for _, stage := range stages {
		all = append(all, stage)
	}
	return all
}

func terms(list ...*glossary.Term) []*glossary.Term { return list }
