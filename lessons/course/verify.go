package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
)

// Verify is Open for a lesson's author. It also reports each flaw: a mistake that
// Open must accept, because a lesson file that opened in one release opens in every later one.
// It returns the lesson, or else all the mistakes in the order of their lines.
func Verify(ctx context.Context, name string) (*Lesson, []error) {
	var found flaws
	lesson, err := open(ctx, name, &found)
	slices.SortStableFunc(found, func(a, b flaw) int { return cmp.Compare(a.line, b.line) })
	var mistakes []error
	for _, f := range found {
		mistakes = append(mistakes, fmt.Errorf("%s: line %d: %s", name, f.line, f.message))
	}
	if err != nil {
		mistakes = append(mistakes, err)
	}
	if mistakes != nil {
		return nil, mistakes
	}
	return lesson, nil
}

// flaw is a mistake that does not stop a lesson from opening.
type flaw struct {
	line    int
	message string // the cause and the remedy
}

// flaws collects each flaw once. A nil *flaws collects nothing.
type flaws []flaw

func (found *flaws) addf(line int, format string, args ...any) {
	f := flaw{line, fmt.Sprintf(format, args...)}
	if found != nil && !slices.Contains(*found, f) {
		*found = append(*found, f)
	}
}

// take keeps each mistake in err that has a line, so that the check can go on. It returns any others.
// A nil *flaws keeps none.
func (found *flaws) take(err error) (rest error) {
	if found == nil {
		return err
	}
	switch err := err.(type) { //nolint:errorlint // it takes the tree of errors apart, one level at a time
	case interface{ Unwrap() []error }:
		for _, one := range err.Unwrap() {
			rest = errors.Join(rest, found.take(one))
		}
		return rest
	case tableError:
		found.addf(err.line, "%v", err.err)
		return nil
	case lineError:
		for cause := range strings.SplitSeq(err.err.Error(), "\n") {
			found.addf(err.line, "%s", cause)
		}
		return nil
	}
	return err
}

// checkSettings adds a flaw for each assignment that the source ignores.
func (found *flaws) checkSettings(line int, source *model.Source, assignments []model.Assignment) {
	for _, a := range assignments {
		if !a.Option.Applies(source) {
			found.addf(line, "%v; remove this setting, or use another source", a.Option.NoEffect(source))
		}
	}
}

// checkFact adds a flaw for each need of the named fact that the result does not meet.
func (found *flaws) checkFact(line int, r *model.Result, name string) {
	for _, n := range needs {
		if slices.Contains(n.facts, name) && !n.isMet(r) {
			found.addf(line, "the fact %q needs %s, or remove the fact", name, n.advice)
		}
	}
}

const giveLabels = "labels, and this source has none; add a column named \"label\" to a table of coordinates"

// needs lists the facts that still give a value, which means nothing, when something is missing.
// The facts that check knows are not here, because they give an error or say "undefined".
var needs = []struct {
	facts  []string
	isMet  func(*model.Result) bool
	advice string // what is needed, and how to supply it
}{
	{
		facts:  []string{"ari", "|labels|"},
		isMet:  func(r *model.Result) bool { return r.Source.HasLabels() },
		advice: giveLabels,
	},
	{
		facts:  []string{"|dims|"},
		isMet:  func(r *model.Result) bool { return r.Source.HasCoordinates() },
		advice: "coordinates, and this source has none; use a table of coordinates",
	},
	{
		facts:  []string{"ties", "|ties|"},
		isMet:  func(r *model.Result) bool { return r.Source.HasDistances() },
		advice: "distances, and this source has none; use a table of distances or coordinates",
	},
	{
		facts:  []string{"k", "own k"},
		isMet:  func(r *model.Result) bool { return r.Source.HasLists() },
		advice: "neighbor lists, and this source gives its weights directly; use another source",
	},
	{
		facts:  []string{"best Q", "|best|", "|partitions|", "pair", "chance", "inside", "expected"},
		isMet:  func(r *model.Result) bool { return !r.Graph.IsEmpty() },
		advice: "a graph with edges, and this one has none; change the settings so that an edge is kept",
	},
	{
		facts:  []string{"|partitions|"},
		isMet:  func(r *model.Result) bool { return r.Len() <= cluster.MaxRanked },
		advice: fmt.Sprintf("at most %d cells, and this source has more; use a smaller table", cluster.MaxRanked),
	},
}
