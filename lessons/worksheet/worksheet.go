// Package worksheet makes exercise sheets and their worked answers.
//
// A seed must give the same sheets in every release. Nothing here or in package
// practice may change what is drawn from the dice, or in what order.
package worksheet

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snnlab/lessons/feedback"
	"snnlab/lessons/practice"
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
	Topics   []practice.Topic
	Settings []model.Assignment
}

// Sheet is one variant.
type Sheet struct {
	Seed     uint64
	Variant  int // from 1
	Working  *model.Working
	Sections []Section
}

// Section is the exercises on one topic.
type Section struct {
	Topic     practice.Topic
	Goal      string
	Working   *model.Working
	Exercises []Exercise
}

// Exercise is a question with its answer.
type Exercise struct {
	Number           int
	Prompt, Question string
	Answer           string // as check takes it
	Working          []string
}

// defaults keep a sheet's sums in small fractions.
var defaults = slices.Concat(practice.Friendly, []model.Assignment{{Name: "self", Value: "yes"}})

// Make draws the sheets. A variant does not depend on how many follow it.
func Make(ctx context.Context, plan Plan) (sheets []Sheet, err error) {
	switch {
	case plan.Variants < 1 || plan.Variants > MaxVariants:
		return nil, fmt.Errorf("variants runs from 1 to %d", MaxVariants)
	case plan.Cells < MinCells || plan.Cells > MaxCells:
		return nil, fmt.Errorf("cells runs from %d to %d", MinCells, MaxCells)
	}
	topics := slices.DeleteFunc(slices.Clone(practice.Topics), func(t practice.Topic) bool { return !slices.Contains(plan.Topics, t) })
	settings := slices.Concat(defaults, plan.Settings)
	if slices.ContainsFunc(plan.Settings, func(a model.Assignment) bool { return a.Name == "preset" }) {
		// The package decides self, but its k is meant for thousands of cells.
		settings = slices.Concat(practice.Friendly, []model.Assignment{{Name: "k", Value: "2"}}, plan.Settings)
	}
	for variant := 1; variant <= plan.Variants; variant++ {
		dice := practice.NewDice(plan.Seed, uint64(variant))
		w, err := practice.Table(dice, plan.Cells, settings, topics, func(w *model.Working) bool { return isLike(w, sheets) })
		if err != nil {
			return nil, err
		}
		if w.Settings.Weight == model.Fuzzy && slices.Contains(topics, practice.Weights) {
			return nil, errors.New("the fuzzy weight needs a numerical search, so it cannot be set by hand; leave weights out of --topics, and the sheet will give them")
		}
		sheet := Sheet{Seed: plan.Seed, Variant: variant, Working: w}
		if err := sheet.fill(ctx, dice, topics); err != nil {
			return nil, err
		}
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}

// isLike accepts a new table with about as many edges to work out as the first.
func isLike(w *model.Working, sheets []Sheet) bool {
	if sheets == nil {
		return true
	}
	extra := w.Graph().EdgeCount() - sheets[0].Working.Graph().EdgeCount()
	return extra*extra <= 1 && !slices.ContainsFunc(sheets, func(s Sheet) bool { return s.Working.Source.Name == w.Source.Name })
}

func (s *Sheet) fill(ctx context.Context, dice practice.Dice, topics []practice.Topic) error {
	var asked []string
	for _, topic := range topics {
		problem := topic.Pose(dice, s.Working)
		w, section := problem.Working, Section{Topic: topic, Goal: problem.Goal, Working: problem.Working}
		for _, part := range problem.Parts {
			// Σtot may or may not repeat, and every variant must have as many exercises.
			if part.Question == "m" && slices.Contains(asked, "m") {
				continue
			}
			asked = append(asked, part.Question)
			q, err := mark.ParseQuestion(w.Source, part.Question)
			if err != nil {
				return err
			}
			value, err := mark.Solve(ctx, w, q)
			if err != nil {
				return err
			}
			section.Exercises = append(section.Exercises,
				Exercise{len(asked), part.Prompt, part.Question, feedback.Literal(w, q.Kind, value), feedback.Working(w, q)})
		}
		s.Sections = append(s.Sections, section)
	}
	return nil
}
