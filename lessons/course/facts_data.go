package course

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/graph"
	"snnlab/model/mark"
	"snnlab/model/num"
)

// innerFact matches a fact inside calc(…).
var innerFact = regexp.MustCompile(`\[[^\[\]]+\]`)

// calculate works out arithmetic on facts, as in calc([w(A,B)] / [m]).
func (e evaluator) calculate(ctx context.Context, r *model.Result, text string) (f fact, failure error) {
	text = innerFact.ReplaceAllStringFunc(text, func(inner string) string {
		part, err := e.fact(ctx, inner[1:len(inner)-1])
		if err == nil && (part.shape != mark.Number || part.Undefined) {
			err = fmt.Errorf("%s is not a number", inner)
		}
		failure = errors.Join(failure, err)
		if fraction, isFraction := part.Number.Fraction(); isFraction {
			return "(" + fraction + ")"
		}
		return "(" + strconv.FormatFloat(part.Number.Float(), 'f', -1, 64) + ")"
	})
	if failure != nil {
		return f, failure
	}
	value, err := mark.Number.Parse(r, strings.ReplaceAll(text, " ", ""))
	return amount(value.Number.Value), err
}

// valueFact is value(CELL, COORDINATE).
func valueFact(_ context.Context, c call) (fact, error) {
	name, axis, _ := strings.Cut(c.argument, ",")
	i, err := c.Source.Find(name)
	at := slices.Index(c.Source.Axes, strings.TrimSpace(axis))
	if err != nil || at < 0 {
		return fact{}, errors.Join(err, errors.New("write value(CELL, COORDINATE), with a heading of the table"))
	}
	return decimal(num.Typed(c.Source.Row(i)[at])), nil
}

// rankFact is rank(CELL, MEMBER): the member's place in the cell's list, or 0 for the cell itself.
func rankFact(_ context.Context, c call) (fact, error) {
	cell, member, err := c.Source.FindPair(c.argument)
	if err != nil {
		return fact{}, err
	}
	if cell != member && !c.Lists.Has(cell, member) {
		return fact{}, fmt.Errorf("%s does not list %s", c.Source.Cells[cell], c.Source.Cells[member])
	}
	return count(c.Lists.Rank(cell, member)), nil
}

// setFact is set(CELL): its list, and the cell itself if self is on.
func setFact(_ context.Context, c call) (fact, error) {
	i, err := c.Source.Find(c.argument)
	if err != nil || !c.Source.HasLists() {
		return fact{}, errors.Join(err, errors.New("set needs a cell that has a list"))
	}
	return fact{Cells: c.Pairs.Sets.Of(i), shape: mark.Set}, nil
}

// arrowFact is arrow(FROM, TO): the fuzzy weight of one direction.
func arrowFact(_ context.Context, c call) (fact, error) {
	from, to, err := c.Source.FindPair(c.argument)
	formula, isFuzzy := c.Pairs.Formula.(*graph.FuzzyFormula)
	if err != nil || !isFuzzy {
		return fact{}, errors.Join(err, errors.New("arrow needs two cells, and the weight fuzzy"))
	}
	there, back := formula.Arrows(c.Pairs.Of(min(from, to), max(from, to)).Inputs)
	if from > to {
		there = back
	}
	return amount(num.Float(there)), nil
}

// withinFact is the partition that one cutoff gives.
func withinFact(_ context.Context, c call) (fact, error) {
	cutoff, err := mark.Number.Parse(c.Result, c.argument)
	if err != nil || !c.IsSmall() || !c.Source.HasDistances() {
		return fact{}, fmt.Errorf("within needs a number, and the distances of at most %d cells", num.MaxExactCells)
	}
	_, groups := explain.NewWriter(c.Result).Within(cutoff.Number.Value)
	return partition(groups), nil
}

func (c call) measure(name string) (model.Measure, error) {
	at := c.Source.FindMeasure(strings.TrimSpace(name))
	if at < 0 {
		return model.Measure{}, fmt.Errorf("%q is not a column of numbers beside the coordinates", name)
	}
	return c.Source.Measures[at], nil
}

// meanFact is mean(COLUMN, CLUSTER).
func meanFact(_ context.Context, c call) (fact, error) {
	name, clusterName, _ := strings.Cut(c.argument, ",")
	measure, err := c.measure(name)
	if err != nil {
		return fact{}, err
	}
	at, err := c.Scored.Find(clusterName)
	if err != nil {
		return fact{}, err
	}
	mean, count := measure.Mean(c.Scored.Members(at))
	if count == 0 {
		return fact{}, fmt.Errorf("no cell of that cluster has a value of %s", measure.Name)
	}
	return amount(num.Float(mean)), nil
}

// highestFact is the number of the cluster with the highest mean of a column.
func highestFact(_ context.Context, c call) (fact, error) {
	measure, err := c.measure(c.argument)
	if err != nil {
		return fact{}, err
	}
	return clusterNumber(c.Result, measure.Highest(c.Scored.Groups()))
}

func clusterNumber(r *model.Result, c int) (fact, error) {
	number, err := strconv.Atoi(r.Scored.Names[c])
	if err != nil {
		return fact{}, errors.New("this fact needs clusters that are numbered, and these have names")
	}
	return count(number), nil
}

// sizeFact is the number of cells in a cluster, or in the cluster with the highest mean of a column.
func sizeFact(_ context.Context, c call) (fact, error) {
	at, err := c.Scored.Find(c.argument)
	if measure, missing := c.measure(c.argument); missing == nil {
		at, err = measure.Highest(c.Scored.Groups()), nil
	}
	if err != nil {
		return fact{}, err
	}
	return count(c.Scored.Sizes()[at]), nil
}

// fromStabilities makes a fact of each cluster's stability.
func fromStabilities(
	read func(*model.Result, []float64) (fact, error),
) func(context.Context, *model.Working) (fact, error) {
	return func(ctx context.Context, w *model.Working) (fact, error) {
		if err := w.Prepare(ctx, explain.Modularity.Start().In(explain.Stability).Extras(w)...); err != nil {
			return fact{}, err
		}
		r := w.Solved()
		resampled := cluster.Resample(r.Score.Partition, w.Samples())
		stabilities := make([]float64, r.Scored.Count())
		for c := range stabilities {
			stabilities[c] = resampled.Stability(c).Mean()
		}
		return read(r, stabilities)
	}
}

func lowestStability(_ *model.Result, all []float64) (fact, error) {
	return amount(num.Float(slices.Min(all))), nil
}

func highestStability(_ *model.Result, all []float64) (fact, error) {
	return amount(num.Float(slices.Max(all))), nil
}

func leastStable(r *model.Result, all []float64) (fact, error) {
	return clusterNumber(r, slices.Index(all, slices.Min(all)))
}
