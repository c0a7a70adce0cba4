package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/mark"
	"snnlab/model/num"
)

// fact is a value that a lesson can quote, claim or ask for.
type fact struct {
	mark.Value
	shape    mark.Shape
	question *mark.Question // if check knows it
	decimal  bool           // it reads better as a decimal than as a fraction
}

func count(n int) fact { return amount(num.Int(n)) }

func amount(v num.Value) fact { return fact{Value: mark.Value{Number: mark.Figure{Value: v}}} }

func setting(value float64) fact {
	f := amount(num.Typed(value))
	f.decimal = true
	return f
}

// plainFacts are the facts with no argument that check has no need of.
var plainFacts = map[string]func(w *model.Working) fact{
	"k":            func(w *model.Working) fact { return count(w.Settings.K) },
	"own k":        func(w *model.Working) fact { return count(w.Settings.Preset.Package().OwnK(w.Settings.K)) },
	"prune":        func(w *model.Working) fact { return setting(w.Settings.Prune) },
	"resolution":   func(w *model.Working) fact { return setting(w.Settings.Resolution) },
	"|cells|":      func(w *model.Working) fact { return count(w.Len()) },
	"|pairs|":      func(w *model.Working) fact { return count(w.Len() * (w.Len() - 1) / 2) },
	"|dims|":       func(w *model.Working) fact { return count(w.Settings.DimsOf(w.Source)) },
	"|edges|":      func(w *model.Working) fact { return count(w.Census().Candidates) },
	"|kept|":       func(w *model.Working) fact { return count(w.Graph().EdgeCount()) },
	"|components|": func(w *model.Working) fact { return count(w.Graph().Components().Count()) },
	"|groups|":     func(w *model.Working) fact { return count(w.Partition().Count()) },
	"|pieces|":     func(w *model.Working) fact { return count(w.Graph().Pieces(w.Partition()).Count()) },
	"|partitions|": func(w *model.Working) fact { return count(w.Ranking().Len()) },
	"|best|":       func(w *model.Working) fact { return count(w.Best().Ties) },
	"best Q":       func(w *model.Working) fact { return amount(w.Best().Q) },
	"ties":         func(w *model.Working) fact { return fact{Value: mark.Value{Cells: w.Ties()}, shape: mark.Set} },
	"|labels|":     func(w *model.Working) fact { return count(labels(w).Count()) },
	"ari":          func(w *model.Working) fact { return amount(num.Float(w.Partition().Agree(labels(w)).Index)) },
}

func labels(w *model.Working) cluster.Partition {
	if w.Source.Labels == nil {
		return make(cluster.Partition, w.Len())
	}
	return cluster.NewPartition(w.Source.Labels)
}

var (
	call       = regexp.MustCompile(`^(break|range|pair|chance|rounded|gained|lost)\((.*)\)$`)
	quotation  = regexp.MustCompile(`\{\{\s*(.+?)\s*(?::\s*(\d|both))?\s*\}\}`)
	comparison = regexp.MustCompile(`^(.+?) (=|<|>|!=) (.+)$`)
)

// evaluator works out facts on one screen.
type evaluator struct {
	ctx           context.Context
	before, after *model.Working // the same, except where a reveal changes settings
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
	e.before = e.after
	e.after, _, err = e.after.Assign(assignments...)
	return e, text, err
}

func (e evaluator) fact(text string) (fact, error) {
	e, text, err := e.varied(text)
	if err != nil {
		return fact{}, err
	}
	w := e.after
	if err := w.Prepare(e.ctx, model.StageClusters); err != nil {
		return fact{}, err
	}
	if plain, found := plainFacts[text]; found {
		return plain(w), nil
	}
	if m := call.FindStringSubmatch(text); m != nil {
		return e.called(m[1], m[2])
	}
	q, err := mark.ParseQuestion(w.Source, text)
	if errors.Is(err, mark.ErrUnknown) {
		return fact{}, fmt.Errorf("%q is not a fact that a lesson can use; the manual's page on lesson files lists them", text)
	} else if err != nil {
		return fact{}, err
	}
	value, err := mark.Solve(e.ctx, w, q)
	return fact{value, q.Kind.Shape(), &q, q.Kind == mark.Distance}, err
}

func (e evaluator) called(name, argument string) (fact, error) {
	w := e.after
	switch name {
	case "break", "range":
		ranges := w.Map().Ranges
		r, err := strconv.Atoi(argument)
		if err != nil || r < 1 || r > len(ranges) || name == "break" && r == len(ranges) {
			return fact{}, fmt.Errorf("there is no %s(%s); this graph has %d ranges of γ", name, argument, len(ranges))
		}
		if name == "break" {
			return amount(ranges[r-1].To), nil
		}
		return fact{Value: mark.Value{Partition: ranges[r-1].Partition}, shape: mark.Partition}, nil
	case "rounded":
		a, b, err := w.Source.FindPair(argument)
		if err != nil || !w.Source.HasDistances() || w.Len() > mark.MaxMatrixCells {
			return fact{}, cmp.Or(err, fmt.Errorf("rounded needs the distances of at most %d cells", mark.MaxMatrixCells))
		}
		return amount(mark.WithRoundedDistances(w).Pair(a, b).Final), nil
	case "pair", "chance":
		a, b, err := w.Source.FindPair(argument)
		term := w.Graph().PairTerms(w.Gamma())(a, b)
		if name == "chance" {
			return amount(term.Chance), err
		}
		return amount(term.Term), err
	}
	has, known := map[string]func(model.Pair) bool{"edges": func(p model.Pair) bool { return p.Candidate }, "kept": model.Pair.IsEdge}[argument]
	if !known || w.Len() > mark.MaxMatrixCells {
		return fact{}, fmt.Errorf("write %s(edges) or %s(kept), on at most %d cells", name, name, mark.MaxMatrixCells)
	}
	pairs, lost := explain.Differences(e.before, w, has)
	if name == "lost" {
		pairs = lost
	}
	return fact{Value: mark.Value{Pairs: pairs}, shape: mark.Pairs}, nil
}

// show writes a fact into a sentence. Format is "", "both" or a number of places.
func (f fact) show(w *model.Working, format string) string {
	switch places, err := strconv.Atoi(format); {
	case f.shape == mark.Pairs && !f.Undefined && len(f.Pairs) <= 5:
		return explain.NewNames(w.Source, true).Pairs(f.Pairs)
	case f.shape != mark.Number || f.Undefined || format == "both":
		return feedback.Show(w, f.shape, f.Value)
	case err == nil:
		return f.Number.Fixed(places)
	case f.decimal:
		return f.Number.Plain()
	case f.Number.IsExact() && f.Number.Cmp(f.Number.Round(0)) == 0 && f.Number.Float() < 1e9:
		return strings.Replace(explain.Whole(int(f.Number.Float())), "-", "−", 1)
	}
	return f.Number.String()
}

// narrate fills in each {{fact}} and marks each **term**.
func (e evaluator) narrate(text string) (string, error) {
	text = strings.ReplaceAll(model.Printable(strings.ReplaceAll(strings.TrimSpace(text), "\n", "\u2424")), "**", Emphasis)
	if rest := quotation.ReplaceAllString(text, ""); strings.Contains(rest, "{{") {
		return "", errors.New("a {{ has no closing }}")
	}
	var failure error
	text = quotation.ReplaceAllStringFunc(strings.ReplaceAll(text, "\u2424", "\n"), func(quoted string) string {
		m := quotation.FindStringSubmatch(quoted)
		f, err := e.fact(m[1])
		if err != nil {
			failure = errors.Join(failure, fmt.Errorf("in %s: %w", quoted, err))
			return ""
		}
		return f.show(e.after, m[2])
	})
	return text, failure
}

// holds tests a claim such as "w(A,B) = 1/3", "Q < best Q" or "|clusters| = 4
// with resolution=3", and says what the left side really is.
func (e evaluator) holds(claim string) (ok bool, actual string, err error) {
	if e, claim, err = e.varied(claim); err != nil {
		return false, "", err
	}
	m := comparison.FindStringSubmatch(claim)
	if m == nil {
		return false, "", errors.New("a claim has the form \"fact = value\", with spaces around =, <, > or !=")
	}
	left, err := e.fact(m[1])
	if err != nil {
		return false, "", err
	}
	right, err := left.parse(e.after, m[3])
	if err != nil {
		other, otherErr := e.fact(m[3])
		if otherErr != nil || other.shape != left.shape {
			return false, "", err
		}
		right = other.Value
	}
	order := left.Number.Cmp(right.Number.Value)
	switch actual = left.show(e.after, "both"); m[2] {
	case "<":
		return order < 0 && !left.Undefined, actual, nil
	case ">":
		return order > 0 && !left.Undefined, actual, nil
	}
	return left.agrees(e.after, right) == (m[2] == "="), actual, nil
}

// kindsByShape gives a kind of question whose answers have each shape.
var kindsByShape = map[mark.Shape]mark.Kind{
	mark.Number: mark.M, mark.Set: mark.Shared, mark.Pairs: mark.Kept, mark.Partition: mark.Clusters, mark.YesNo: mark.IsCandidate,
}

func (f fact) parse(w *model.Working, text string) (mark.Value, error) {
	answer, err := mark.Question{Kind: kindsByShape[f.shape]}.Answer(w, text)
	return answer.Given, err
}

func (f fact) agrees(w *model.Working, given mark.Value) bool {
	if f.question != nil && f.question.Kind == mark.Best && given.Partition != nil && !f.Undefined {
		return w.Graph().Score(given.Partition, w.Gamma()).Q.Cmp(f.Number.Value) >= 0
	}
	return mark.Agrees(f.shape, given, f.Value)
}

func isPrediction(text string) bool {
	m := call.FindStringSubmatch(text)
	return m != nil && slices.Contains([]string{"gained", "lost"}, m[1])
}
