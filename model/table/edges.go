package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"snnlab/model"
	"snnlab/model/graph"
)

// edgeList gathers pairs and their numbers.
type edgeList struct {
	roster
	edges []listedEdge
}

type listedEdge struct {
	graph.Edge
	line int
}

type writtenPair struct {
	line            int
	from, to, value string
}

// lacksCell reports whether an end is blank, or is how R and pandas write a missing one.
func (p writtenPair) lacksCell() bool {
	isAbsent := func(name string) bool { return name == "" || name == "NA" || name == "NaN" }
	return isAbsent(p.from) || isAbsent(p.to)
}

func (l *edgeList) add(s *sheet, p writtenPair) error {
	isDeclared := func(name string) bool { return !isMissing(name) || l.declared[name] }
	declaresCell := p.from == p.to && p.value == "0" && p.from != ""
	if p.lacksCell() && !declaresCell && (!isDeclared(p.from) || !isDeclared(p.to)) {
		return fault(fmt.Sprintf("line %d lacks one of its two cells; name both, "+
			"or give a cell that has no edge a loop of weight 0", p.line), skipMissing)
	}
	number := l.number
	if declaresCell {
		number = l.declare
	}
	a, errFrom := number(p.from, p.line)
	b, errTo := number(p.to, p.line)
	if err := cmp.Or(errFrom, errTo); err != nil {
		return err
	}
	place := func() string { return fmt.Sprintf("line %d, %s–%s", p.line, l.names[a], l.names[b]) }
	weight, err := s.number(p.value, place)
	switch {
	case err != nil && isMissing(p.value):
		return faultOf(err, skipMissing)
	case err != nil:
		return err
	case weight < 0:
		return fmt.Errorf("%s is %s, but neither a weight nor a distance can be negative; "+
			"correct it or remove the line", place(), p.value)
	case !declaresCell:
		l.join(a, b, weight, p.line)
	}
	return nil
}

func (l *edgeList) join(a, b int32, weight float64, line int) {
	l.edges = append(l.edges, listedEdge{graph.Edge{A: min(a, b), B: max(a, b), Weight: weight}, line})
}

// distinct returns each pair once, in order. A repeat must agree.
func (r *reader) distinct(l *edgeList) (edges []graph.Edge, err error) {
	slices.SortFunc(l.edges, func(e, f listedEdge) int {
		if e.A != f.A {
			return int(e.A - f.A)
		}
		return cmp.Or(int(e.B-f.B), e.line-f.line)
	})
	edges = make([]graph.Edge, 0, len(l.edges))
	for at, e := range l.edges {
		if at == 0 || graph.CompareEdges(e.Edge, l.edges[at-1].Edge) != 0 {
			edges = append(edges, e.Edge)
			continue
		}
		before := l.edges[at-1]
		if !sameNumber(e.Weight, before.Weight) {
			return nil, fmt.Errorf("line %d gives %s–%s as %s, but line %d gave %s; keep one of them",
				e.line, l.names[e.A], l.names[e.B], show(e.Weight), before.line, show(before.Weight))
		}
	}
	switch repeats := len(l.edges) - len(edges); {
	case repeats == 1:
		r.account.Remarkf("1 pair is repeated or reversed, and counts once")
	case repeats > 1:
		r.account.Remarkf("%d pairs are repeated or reversed, and each counts once", repeats)
	}
	return edges, nil
}

// sourceOf makes a source of distances if that is the kind, and else one of weights.
func (r *reader) sourceOf(l *edgeList, kind model.Kind) (*model.Source, error) {
	if kind == model.Distances {
		return r.distancesOf(l)
	}
	return r.weightsOf(l)
}

func (r *reader) weightsOf(l *edgeList) (*model.Source, error) {
	source, err := l.source(model.Weights, r.given.Kind, "edge list")
	if err != nil {
		return nil, err
	}
	edges, err := r.distinct(l)
	source.Edges = slices.DeleteFunc(edges, func(e graph.Edge) bool { return e.Weight == 0 })
	return source, err
}

func (r *reader) distancesOf(l *edgeList) (*model.Source, error) {
	edges, err := r.distinct(l)
	if err != nil {
		return nil, err
	}
	if len(l.names) > model.MaxMatrixCells {
		return nil, errTooManyValues
	}
	source, err := l.source(model.Distances, r.given.Kind, "")
	if err != nil {
		return nil, err
	}
	m := newSquare(l.names)
	for _, e := range edges {
		*m.at(int(e.A), int(e.B)) = e.Weight
	}
	err = m.finish(source)
	source.Form = "a row for each pair"
	if q, isFault := errors.AsType[*Question](err); isFault {
		// Read as weights, far would become near.
		q.Choices = nil
		if r.hasColumns {
			q.Choices = []Choice{{If: "each pair is an edge of weight 1", Options: Options{Columns: none}}}
		}
	}
	return source, err
}
