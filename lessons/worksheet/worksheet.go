// Package worksheet makes exercise sheets and their worked answers.
//
// A seed must give the same sheets in every release. Nothing here or in package
// practice may change what is drawn from the dice, or in what order.
package worksheet

import (
	"context"
	"fmt"
	"slices"

	"snnlab/lessons/feedback"
	"snnlab/lessons/practice"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
)

// Limits on a plan.
const (
	MaxVariants = 200
	MinCells    = 5
	MaxCells    = 10
)

// Plan is what the instructor chooses.
type Plan struct {
	Seed     uint64
	Variants int
	Cells    int
	Topics   []*practice.Topic
	Settings []model.Assignment
}

// Sheet is one variant.
type Sheet struct {
	Seed     uint64
	Variant  int // from 1
	Result   *model.Result
	Sections []Section
}

// Section is the exercises on one topic.
type Section struct {
	practice.Problem
	Exercises []Exercise
}

// Exercise is a question with its answer.
type Exercise struct {
	Number int
	practice.Part
	Answer  string // as check takes it
	Working prose.Lines
}

// Make draws the sheets. A variant does not depend on how many follow it.
func Make(ctx context.Context, plan Plan) (sheets []Sheet, err error) {
	switch {
	case plan.Variants < 1 || plan.Variants > MaxVariants:
		return nil, fmt.Errorf("variants runs from 1 to %d", MaxVariants)
	case plan.Cells < MinCells || plan.Cells > MaxCells:
		return nil, fmt.Errorf("cells runs from %d to %d", MinCells, MaxCells)
	}
	request := practice.Request{
		Cells:    plan.Cells,
		Settings: Settings(plan.Settings),
		Topics:   practice.InOrder(plan.Topics),
		Accept:   func(r *model.Result) bool { return isLike(r, sheets) },
	}
	for variant := 1; variant <= plan.Variants; variant++ {
		dice := practice.NewDice(plan.Seed, uint64(variant))
		r, err := practice.Table(ctx, dice, request)
		if err != nil {
			return nil, err
		}
		if r.Settings.Weight.NeedsSolver && slices.Contains(plan.Topics, practice.Weights) {
			return nil, fmt.Errorf("the %s weight needs a numerical search, so it cannot be worked by hand; "+
				"leave weights out of --topics, and the sheet will give them", r.Settings.Weight)
		}
		sheet := Sheet{Seed: plan.Seed, Variant: variant, Result: r}
		if err := sheet.fill(ctx, dice, request.Topics); err != nil {
			return nil, err
		}
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}

// Settings puts before the chosen settings those that keep a sheet's sums in small fractions.
func Settings(chosen []model.Assignment) []model.Assignment {
	usual := model.SelfOption.To("yes")
	if model.Assigns(chosen, model.PresetOption) {
		// The package decides self, but its k is meant for thousands of cells.
		usual = model.KOption.To("2")
	}
	return slices.Concat(practice.Friendly, []model.Assignment{usual}, chosen)
}

// isLike accepts a new table with about as many edges to work out as the first.
func isLike(r *model.Result, sheets []Sheet) bool {
	if sheets == nil {
		return true
	}
	extra := r.Graph.EdgeCount() - sheets[0].Result.Graph.EdgeCount()
	isRepeated := slices.ContainsFunc(sheets, func(s Sheet) bool { return s.Result.Source.Name == r.Source.Name })
	return extra >= -1 && extra <= 1 && !isRepeated
}

func (s *Sheet) fill(ctx context.Context, dice practice.Dice, topics []*practice.Topic) error {
	var asked []*mark.Kind
	for _, topic := range topics {
		problem, err := topic.Pose(ctx, dice, s.Result)
		if err != nil {
			return err
		}
		section := Section{Problem: problem}
		for _, part := range problem.Parts {
			// Only m is not asked twice. Σtot may or may not repeat, and every variant must have as many exercises.
			if part.Question.Kind == mark.M && slices.Contains(asked, mark.M) {
				continue
			}
			asked = append(asked, part.Question.Kind)
			exercise, err := solve(ctx, problem.Result, part)
			if err != nil {
				return err
			}
			exercise.Number = len(asked)
			section.Exercises = append(section.Exercises, exercise)
		}
		s.Sections = append(s.Sections, section)
	}
	return nil
}

func solve(ctx context.Context, r *model.Result, part practice.Part) (Exercise, error) {
	value, err := mark.Solve(ctx, r, part.Question)
	if err != nil {
		return Exercise{}, err
	}
	working, err := feedback.Working(ctx, r, part.Question)
	return Exercise{Part: part, Answer: feedback.Literal(r.Source, part.Question.Kind, value), Working: working}, err
}
