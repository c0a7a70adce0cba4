// Package mark marks a hand calculation. It accepts every answer that is right
// on paper, and explains a wrong one by working it again with one thing changed.
package mark

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"snnlab/model"
)

// Kind is what a question asks for. Kinds are in the order of the working, so
// an answer can only follow from those of earlier kinds.
type Kind int

// The kinds of question.
const (
	Distance Kind = iota
	Neighbors
	ArrowMatrix
	IsCandidate
	Candidates
	CandidateMatrix
	Shared
	Union
	SharedSize
	UnionSize
	Weight
	Kept
	WeightMatrix
	Strength
	M
	TwoM
	In
	Tot
	Term
	Q
	DeltaQ
	Between
	Clusters
	ClusterCount
	Best
)

// Shape is the form that an answer takes.
type Shape int

// The shapes.
const (
	Number Shape = iota
	Set
	Pairs
	Partition
	YesNo
	Matrix
)

// Shape returns the form of this kind's answers.
func (k Kind) Shape() Shape {
	switch k {
	case Neighbors, Shared, Union:
		return Set
	case Candidates, Kept:
		return Pairs
	case Clusters, Best:
		return Partition
	case IsCandidate:
		return YesNo
	case ArrowMatrix, CandidateMatrix, WeightMatrix:
		return Matrix
	default:
		return Number
	}
}

// Question is the left side of an answer.
type Question struct {
	Kind   Kind
	Text   string  // as it was written
	A, B   int     // the cells that it is about, for kinds up to Strength
	Groups [][]int // the sets that it is about, each in order
}

// form is one way to write a question. Its pattern's groups hold the arguments.
type form struct {
	kind    Kind
	pattern *regexp.Regexp
	read    func(q *Question, source *model.Source, arguments []string) error
}

var forms = sync.OnceValue(func() (forms []form) {
	const call, list = `\s*\((.*)\)`, `n\s*[+⁺]?\s*\((.*)\)`
	const both, either = `\s*(?:∩|&|\^|n|and|intersect|\\cap)\s*`, `\s*(?:∪|\||u|or|union|\\cup)\s*`
	add := func(kind Kind, pattern string, read func(*Question, *model.Source, []string) error) {
		forms = append(forms, form{kind, regexp.MustCompile(`(?i)^(?:` + pattern + `)$`), read})
	}
	add(Shared, list+both+list, readCells)
	add(Union, list+either+list, readCells)
	add(SharedSize, `\|\s*`+list+both+list+`\s*\|`, readCells)
	add(UnionSize, `\|\s*`+list+either+list+`\s*\|`, readCells)
	add(Shared, `(?:shared|intersection)`+call, readPair)
	add(Union, `union`+call, readPair)
	add(SharedSize, `\|\s*shared`+call+`\s*\|`, readPair)
	add(UnionSize, `\|\s*union`+call+`\s*\|`, readPair)
	add(Distance, `d(?:ist|istance)?`+call, readPair)
	add(Neighbors, list, readCells)
	add(IsCandidate, `candidate`+call, readPair)
	add(Candidates, `edges|candidates`, nil)
	add(Between, `w(?:eight)?\s*\((.*\{.*)\)`, readTwoGroups)
	add(Weight, `w(?:eight)?`+call, readPair)
	add(Kept, `kept`, nil)
	add(Strength, `(?:strength|degree|k)`+call, readCells)
	add(M, `m`, nil)
	add(TwoM, `2\s*m`, nil)
	add(In, `(?:Σ|∑|sum)?[_\s]*in`+call, readGroup)
	add(Tot, `(?:Σ|∑|sum)?[_\s]*tot(?:al)?`+call, readGroup)
	add(Term, `term`+call, readGroup)
	add(Q, `q`, nil)
	add(Q, `q`+call, readGroups)
	add(DeltaQ, `(?:d|Δ|∆|delta\s*)q\s*\((.*?)(?:-+>|→|=>|\sto\s)(.*)\)`, readMove)
	add(Clusters, `clusters`, nil)
	add(ClusterCount, `\|\s*clusters\s*\|`, nil)
	add(Best, `best`, nil)
	return forms
})

// ErrUnknown means that a text is no question that can be marked.
var ErrUnknown = errors.New("write it as on paper, such as N(C) = {A, D}, w(A,B) = 1/3, m = 5 or Q({A,B},{C,D,E}) = 0.22")

var subscripted = regexp.MustCompile(`^(\pL)(?:_\{(.+)\}|_(\S+)|\[(.+)\])$`)

// asCall rewrites w_AB and W[A,B] as w(AB) and W(A,B).
func asCall(text string) string {
	return subscripted.ReplaceAllString(strings.TrimSpace(text), "$1($2$3$4)")
}

// isQuestion reports whether text has the form of one, whatever cells it names.
func isQuestion(text string) bool {
	call := asCall(text)
	hasFormula := strings.ContainsAny(text, "/+×") && strings.Count(text, "(") > 1
	return !hasFormula && slices.ContainsFunc(forms(), func(f form) bool { return f.pattern.MatchString(call) })
}

// ParseQuestion reads the left side of an answer.
func ParseQuestion(source *model.Source, text string) (Question, error) {
	text = strings.TrimSpace(text)
	call := asCall(text)
	for _, f := range forms() {
		m := f.pattern.FindStringSubmatch(call)
		if m == nil {
			continue
		}
		q := Question{Kind: f.kind, Text: text}
		if f.read != nil {
			if err := f.read(&q, source, m[1:]); err != nil {
				return q, err
			}
		}
		return q, q.check(source)
	}
	return Question{}, fmt.Errorf("%q is not something that can be checked; %w", text, ErrUnknown)
}

func (q Question) check(source *model.Source) error {
	switch {
	case q.Kind == Distance && !source.HasDistances():
		return fmt.Errorf("this source gives its %s directly, so it has no distances to check", source.Kind)
	case q.Kind <= UnionSize && q.Kind != Candidates && q.Kind != CandidateMatrix && source.Kind == model.Weights:
		return errors.New("this source gives its weights directly, so it has no neighbor lists to check")
	case q.A == q.B && (q.Kind >= Shared && q.Kind <= UnionSize || q.Kind == IsCandidate):
		return fmt.Errorf("%s is named twice; name two different cells", source.Cells[q.A])
	}
	return nil
}

func readCells(q *Question, source *model.Source, names []string) error {
	a, errA := source.Find(names[0])
	b, errB := source.Find(names[len(names)-1])
	q.A, q.B = a, b
	return cmp.Or(errA, errB)
}

func readPair(q *Question, source *model.Source, arguments []string) (err error) {
	q.A, q.B, err = findPair(source, arguments[0])
	return err
}

// findPair also takes "A B", "A;B" and "AB".
func findPair(source *model.Source, text string) (a, b int, err error) {
	if a, b, err = source.FindPair(text); err == nil {
		return a, b, nil
	}
	if cells, setErr := source.FindSet(text); setErr == nil && len(cells) == 2 {
		return cells[0], cells[1], nil
	}
	return 0, 0, err
}

func readGroups(q *Question, source *model.Source, arguments []string) error {
	groups, err := source.FindGroups(arguments[0])
	for _, group := range groups {
		q.Groups = append(q.Groups, slices.Sorted(slices.Values(group)))
	}
	return err
}

func readGroup(q *Question, source *model.Source, arguments []string) error {
	cells, err := source.FindSet(arguments[0])
	if q.Groups = [][]int{model.Unite(cells, nil)}; err == nil && len(cells) == 0 {
		return errors.New("the set is empty; name its cells, as in {A,B}")
	}
	return err
}

func readTwoGroups(q *Question, source *model.Source, arguments []string) error {
	if err := readGroups(q, source, arguments); err != nil {
		return err
	}
	if len(q.Groups) != 2 || model.Intersect(q.Groups[0], q.Groups[1]) != nil && !slices.Equal(q.Groups[0], q.Groups[1]) {
		return errors.New("name two merged nodes that share no cell, as in w({A,B},{C,D})")
	}
	return nil
}

func readMove(q *Question, source *model.Source, arguments []string) error {
	if err := readGroup(q, source, arguments); err != nil {
		return err
	}
	target, err := source.FindSet(arguments[1])
	q.Groups = append(q.Groups, slices.DeleteFunc(model.Unite(target, nil), func(i int) bool { return slices.Contains(q.Groups[0], i) }))
	return err
}

// key is equal for questions that ask the same thing.
func (q Question) key() string { return fmt.Sprint(q.Kind, min(q.A, q.B), max(q.A, q.B), q.Groups) }

// Asks reports whether an answer is to the same question.
func (q Question) Asks(answer Answer) bool { return q.key() == answer.key() }
