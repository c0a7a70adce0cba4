package course

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/graph"
	"snnlab/model/mark"
	"snnlab/model/num"
)

// fact is a value that a lesson can quote, claim or ask for.
type fact struct {
	mark.Value
	shape     mark.Shape
	question  *mark.Question // if check knows it
	isDecimal bool           // it reads better as a decimal than as a fraction
	isCount   bool           // it can only be a whole number
	changeIn  *mark.Kind     // for the pairs that a change adds or removes, the list that they are part of
}

func amount(v num.Value) fact {
	return fact{Number: mark.Figure{Value: v}, shape: mark.Number}
}

func partition(p cluster.Partition) fact {
	return fact{Partition: p, shape: mark.Partition}
}

func count(n int) fact {
	f := amount(num.Int(n))
	f.isCount = true
	return f
}

func decimal(v num.Value) fact {
	f := amount(v)
	f.isDecimal = true
	return f
}

// simpleFacts are the facts that have no argument, and that check has no need of.
var simpleFacts = map[string]func(r *model.Result) fact{
	"k":            func(r *model.Result) fact { return count(r.Settings.K) },
	"own k":        ownK,
	"prune":        func(r *model.Result) fact { return decimal(r.Settings.Threshold()) },
	"resolution":   func(r *model.Result) fact { return decimal(r.Settings.Gamma()) },
	"|cells|":      func(r *model.Result) fact { return count(r.Len()) },
	"|pairs|":      func(r *model.Result) fact { return count(r.Len() * (r.Len() - 1) / 2) },
	"|dims|":       func(r *model.Result) fact { return count(r.Settings.DimsOf(r.Source)) },
	"|edges|":      func(r *model.Result) fact { return count(r.Census.Candidates) },
	"|kept|":       func(r *model.Result) fact { return count(r.Graph.EdgeCount()) },
	"|components|": func(r *model.Result) fact { return count(cluster.Components(r.Graph).Count()) },
	"|groups|":     func(r *model.Result) fact { return count(r.Score.Partition.Count()) },
	"|pieces|":     func(r *model.Result) fact { return count(cluster.Pieces(r.Graph, r.Score.Partition).Count()) },
	"|labels|":     func(r *model.Result) fact { return count(labels(r).Count()) },
	"ari":          func(r *model.Result) fact { return amount(num.Float(r.Score.Partition.Agree(labels(r)).Index)) },
	"groups":       func(r *model.Result) fact { return partition(r.Score.Partition) },
	"ties":         tiedCells,
	"|ties|":       func(r *model.Result) fact { return count(len(r.Lists.Ties())) },
	"inside":       func(r *model.Result) fact { return decimal(r.Score.Inside) },
	"expected":     func(r *model.Result) fact { return decimal(r.Score.Chance) },
}

// searchedFacts are like simpleFacts, but need a further stage.
var searchedFacts = map[string]func(context.Context, *model.Working) (fact, error){
	"|partitions|": fromStage(model.RankedStage, func(r cluster.Ranking) fact { return count(r.Len()) }),
	"|best|":       fromStage(model.BestStage, func(best cluster.Best) fact { return count(best.Ties) }),
	"best Q":       fromStage(model.BestStage, func(best cluster.Best) fact { return amount(best.Q) }),

	"lowest stability":  fromStabilities(lowestStability),
	"highest stability": fromStabilities(highestStability),
	"least stable":      fromStabilities(leastStable),
}

// calledFacts are the facts that have an argument, as in break(1).
var calledFacts = map[string]func(ctx context.Context, c call) (fact, error){
	"break":   breakFact,
	"range":   rangeFact,
	"rounded": roundedFact,
	"value":   valueFact,
	"rank":    rankFact,
	"set":     setFact,
	"arrow":   arrowFact,
	"within":  withinFact,
	"mean":    meanFact,
	"highest": highestFact,
	"size":    sizeFact,
	"pair":    pairFact(func(t cluster.PairTerm) num.Value { return t.Term }),
	"chance":  pairFact(func(t cluster.PairTerm) num.Value { return t.Chance }),
	"gained":  changeFact(func(added, _ [][2]int) [][2]int { return added }),
	"lost":    changeFact(func(_, removed [][2]int) [][2]int { return removed }),
}

func fromStage[T any](stage *model.Stage[T], read func(T) fact) func(context.Context, *model.Working) (fact, error) {
	return func(ctx context.Context, w *model.Working) (fact, error) {
		result, err := stage.Get(ctx, w)
		return read(result), err
	}
}

func ownK(r *model.Result) fact {
	if preset := r.Settings.Preset; preset != nil {
		return count(preset.OwnK(r.Settings.K))
	}
	return count(r.Settings.K)
}

func tiedCells(r *model.Result) fact {
	return fact{Cells: r.Lists.Ties(), shape: mark.Set}
}

func labels(r *model.Result) cluster.Partition {
	if !r.Source.HasLabels() {
		return cluster.Together(r.Len())
	}
	return cluster.NewPartition(r.Source.Labels())
}

// evaluator works out facts on one screen.
type evaluator struct {
	before, after *model.Working // the same, except where a reveal changes settings
	found         *flaws
	line          int // of the phrase that is being worked out
}

// at returns an evaluator that reports flaws on the phrase's line.
func (e evaluator) at(p phrase) evaluator {
	e.line = p.line
	return e
}

// varied splits off a trailing "with k=3 self=yes" and applies it.
func (e evaluator) varied(text string) (evaluator, string, error) {
	text, changes, isVaried := strings.Cut(strings.TrimSpace(text), " with ")
	if !isVaried {
		return e, text, nil
	}
	assignments, err := model.ParseAssignments(strings.Fields(changes))
	if err != nil {
		return e, text, err
	}
	changed, _, err := e.after.Assign(assignments...)
	e.found.checkSettings(e.line, e.after.Source, assignments)
	e.before, e.after = e.after, changed
	return e, text, err
}

var callShape = regexp.MustCompile(`^(\w+)\((.*)\)$`)

func (e evaluator) fact(ctx context.Context, text string) (fact, error) {
	e, text, err := e.varied(text)
	if err != nil {
		return fact{}, err
	}
	r, err := e.after.Solve(ctx)
	if err != nil {
		return fact{}, err
	}
	e.found.checkFact(e.line, r, text)
	if simple, found := simpleFacts[text]; found {
		return simple(r), nil
	}
	if searched, found := searchedFacts[text]; found {
		return searched(ctx, r.Working)
	}
	m := callShape.FindStringSubmatch(text)
	if m != nil && m[1] == "calc" {
		return e.calculate(ctx, r, m[2])
	}
	if m != nil && calledFacts[m[1]] != nil {
		e.found.checkFact(e.line, r, m[1])
		return calledFacts[m[1]](ctx, call{Result: r, before: e.before, name: m[1], argument: m[2]})
	}
	q, err := mark.ParseQuestion(r.Source, text)
	switch {
	case errors.Is(err, mark.ErrUnknown):
		return fact{}, fmt.Errorf("%q is not a fact that a lesson can use; "+
			"the manual's page on lesson files lists them", text)
	case err != nil:
		return fact{}, err
	}
	return questionFact(ctx, r, q)
}

func questionFact(ctx context.Context, r *model.Result, q mark.Question) (fact, error) {
	value, err := mark.Solve(ctx, r, q)
	return fact{Value: value, shape: q.Kind.Shape, question: &q, isDecimal: feedback.IsDecimal(q.Kind)}, err
}

// call is a fact with an argument, and the result that it is asked of.
type call struct {
	*model.Result
	before         *model.Working
	name, argument string
}

// gammaRange returns the range of γ that the argument numbers.
func (c call) gammaRange(ctx context.Context, mustEnd bool) (cluster.Range, error) {
	m, err := model.MapStage.Get(ctx, c.Working)
	if err != nil {
		return cluster.Range{}, err
	}
	number, err := strconv.Atoi(c.argument)
	exists := err == nil && number >= 1 && number <= len(m.Ranges)
	if !exists || mustEnd && m.Ranges[number-1].Endless {
		return cluster.Range{}, fmt.Errorf("there is no %s(%s); this graph has %d ranges of γ",
			c.name, c.argument, len(m.Ranges))
	}
	return m.Ranges[number-1], nil
}

func breakFact(ctx context.Context, c call) (fact, error) {
	r, err := c.gammaRange(ctx, true)
	return amount(r.To), err
}

func rangeFact(ctx context.Context, c call) (fact, error) {
	r, err := c.gammaRange(ctx, false)
	return partition(r.Partition), err
}

func roundedFact(ctx context.Context, c call) (fact, error) {
	a, b, err := c.Source.FindPair(c.argument)
	if err != nil {
		return fact{}, err
	}
	if !c.Source.HasDistances() || c.Len() > mark.MaxMatrixCells {
		return fact{}, fmt.Errorf("rounded needs the distances of at most %d cells", mark.MaxMatrixCells)
	}
	rounded, err := mark.WithRoundedDistances(c.Result)
	if err != nil {
		return fact{}, err
	}
	pairs, err := model.PairsStage.Get(ctx, rounded)
	if err != nil {
		return fact{}, err
	}
	return amount(pairs.Of(a, b).Final), nil
}

func pairFact(part func(cluster.PairTerm) num.Value) func(context.Context, call) (fact, error) {
	return func(_ context.Context, c call) (fact, error) {
		a, b, err := c.Source.FindPair(c.argument)
		if err != nil {
			return fact{}, err
		}
		return amount(part(cluster.PairTerms(c.Graph, c.Settings.Gamma())(a, b))), nil
	}
}

// pairLists are the lists of pairs that gained and lost can compare.
var pairLists = map[string]struct {
	kind  *mark.Kind
	holds func(graph.Pair) bool
}{
	"edges": {mark.Candidates, graph.Pair.IsCandidate},
	"kept":  {mark.Kept, graph.Pair.IsEdge},
}

func changeFact(side func(added, removed [][2]int) [][2]int) func(context.Context, call) (fact, error) {
	return func(ctx context.Context, c call) (fact, error) {
		list, isKnown := pairLists[c.argument]
		if !isKnown || c.Len() > mark.MaxMatrixCells {
			return fact{}, fmt.Errorf("write %s(edges) or %[1]s(kept), on at most %d cells",
				c.name, mark.MaxMatrixCells)
		}
		before, err := model.PairsStage.Get(ctx, c.before)
		if err != nil {
			return fact{}, err
		}
		pairs := side(graph.Differences(before, c.Pairs, list.holds))
		return fact{Pairs: pairs, shape: mark.Pairs, changeIn: list.kind}, nil
	}
}

// agrees reports whether a value stands for the fact.
func (f fact) agrees(r *model.Result, given mark.Value) bool {
	isBest := f.question != nil && f.question.Kind == mark.Best && !f.Undefined
	if isBest && given.Partition != nil {
		return r.ScoreOf(given.Partition).Q.Cmp(f.Number.Value) >= 0
	}
	return f.shape.Agrees(given, f.Value)
}
