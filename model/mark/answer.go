package mark

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// Value is the right side of an answer. Which field holds it depends on the
// question's shape.
type Value struct {
	Number    Figure
	Cells     []int    // in order
	Pairs     [][2]int // in order, the earlier cell first
	Partition cluster.Partition
	Yes       bool
	Matrix    [][]Figure
	Undefined bool // as Q is with no edges
}

// Figure is a number and how finely it was written.
type Figure struct {
	num.Value
	Places int // decimal places; 0 for a whole number or a fraction
}

// leastPlaces is how many places a rounded answer must keep.
const leastPlaces = 2

// StandsFor reports whether the figure is want, or want rightly rounded. A half
// may round either way.
func (f Figure) StandsFor(want num.Value) bool {
	if num.Close(f.Float(), want.Float()) {
		return true
	}
	return f.Places >= leastPlaces && math.Abs(f.Float()-want.Float()) <= 0.5*math.Pow10(-f.Places)*(1+1e-9)
}

var (
	decimal = regexp.MustCompile(`^[-−+]?\d*[.,](\d+)(?:[eE]([-+]?\d{1,3}))?$`)
	root    = regexp.MustCompile(`^(?i)(1\s*/\s*)?(?:√|sqrt)\s*\(?([^()]*)\)?$`)
)

// ParseFigure reads a decimal, a fraction or a square root.
func ParseFigure(text string) (Figure, error) {
	text = strings.TrimRight(strings.TrimSpace(strings.Replace(text, "–", "-", 1)), ".…,;")
	if m := root.FindStringSubmatch(text); m != nil {
		square, err := num.Parse(m[2])
		value := num.Typed(max(0, square)).Sqrt()
		if m[1] != "" {
			value = num.One.Div(value)
		}
		return Figure{Value: value}, err
	}
	value, err := num.Parse(strings.Replace(strings.Replace(text, "- ", "-", 1), "− ", "−", 1))
	figure := Figure{Value: num.Typed(value)}
	if m := decimal.FindStringSubmatch(text); m != nil {
		exponent, _ := strconv.Atoi(m[2])
		figure.Places = len(m[1]) - exponent
	}
	return figure, err
}

// Answer is a question and what someone says of it.
type Answer struct {
	Question
	Text  string // the whole answer as it was written
	Given Value
}

// ParseAnswer reads an answer such as "w(A,B) = 1/3".
func ParseAnswer(w *model.Working, text string) (Answer, error) {
	text = strings.TrimSpace(model.Printable(text))
	sides := splitAtEquals(text)
	if len(sides) < 2 {
		return Answer{}, fmt.Errorf("%q has no = sign; %w", text, ErrUnknown)
	}
	q, err := ParseQuestion(w.Source, sides[0])
	answer := Answer{Question: q, Text: text}
	if err == nil {
		answer.Given, err = q.ParseValue(w, sides[len(sides)-1])
	}
	if err != nil {
		return answer, fmt.Errorf("%s: %w", text, err)
	}
	return answer, nil
}

// Answer reads a reply to the question, which may repeat the question or not.
// Of a chain such as "2/6 = 1/3" the end counts.
func (q Question) Answer(w *model.Working, reply string) (Answer, error) {
	sides := splitAtEquals(model.Printable(reply))
	value := strings.TrimSpace(sides[len(sides)-1])
	given, err := q.ParseValue(w, value)
	return Answer{q, q.Text + " = " + value, given}, err
}

func splitAtEquals(text string) (sides []string) {
	depth, start := 0, 0
	for at, r := range text {
		switch {
		case strings.ContainsRune("({", r):
			depth++
		case strings.ContainsRune(")}", r):
			depth--
		case depth <= 0 && strings.ContainsRune("=≈", r):
			sides, start = append(sides, text[start:at]), at+len(string(r))
		}
	}
	return append(sides, text[start:])
}

// ParseValue reads the right side of an answer to q.
func (q Question) ParseValue(w *model.Working, text string) (v Value, err error) {
	if text = strings.TrimSpace(text); text == "" {
		return v, errors.New("the answer is missing; write it after the = sign, with {} for an empty set")
	}
	if strings.EqualFold(text, "undefined") {
		return Value{Undefined: true}, nil
	}
	switch q.Kind.Shape() {
	case Set:
		v.Cells, err = w.Source.FindSet(strings.TrimSuffix(text, "."))
		v.Cells = model.Unite(v.Cells, nil)
	case Pairs:
		v.Pairs, err = ParsePairs(w.Source, text)
	case Partition:
		var groups [][]int
		if groups, err = w.Source.FindGroups(text); err == nil {
			v.Partition, err = w.Source.PartitionOf(groups, w.Graph().IsAlone)
		}
	case YesNo:
		v.Yes, err = model.ParseYesNo(text)
	case Number, Matrix:
		v.Number, err = ParseFigure(text)
	}
	return v, err
}

var (
	bracketed  = regexp.MustCompile(`[({]([^(){}]*)[)}]`)
	spacedDash = regexp.MustCompile(`\s*(--|[-–—])\s*`)
)

// ParsePairs reads "A-B, C-D", "(A,B), (C,D)" or "AB CD".
func ParsePairs(source *model.Source, text string) (pairs [][2]int, err error) {
	if none, err := source.FindSet(text); err == nil && none == nil {
		return nil, nil
	}
	items := strings.FieldsFunc(strings.ReplaceAll(strings.Trim(text, "{} ."), " and ", ","), func(r rune) bool { return r == ',' || r == ';' })
	if groups := bracketed.FindAllStringSubmatch(text, -1); len(groups) > 1 || groups != nil && (groups[0][0][0] == '(' || isOnePair(source, items)) {
		items = nil
		for _, group := range groups {
			items = append(items, group[1])
		}
	}
	for _, item := range items {
		parts := []string{item}
		if _, _, err := findPair(source, item); err != nil {
			parts = strings.Fields(spacedDash.ReplaceAllString(item, "$1"))
		}
		for _, part := range parts {
			a, b, err := findPair(source, part)
			if err != nil {
				return nil, err
			}
			pairs = append(pairs, [2]int{min(a, b), max(a, b)})
		}
	}
	return SortedPairs(pairs), nil
}

func isOnePair(source *model.Source, items []string) bool {
	return len(items) == 2 && !slices.ContainsFunc(items, func(name string) bool {
		_, err := source.Find(name)
		return err != nil
	})
}

// SortedPairs puts pairs in order, once each.
func SortedPairs(pairs [][2]int) [][2]int {
	slices.SortFunc(pairs, func(p, q [2]int) int { return cmp.Or(p[0]-q[0], p[1]-q[1]) })
	return slices.Compact(pairs)
}

// MaxMatrixCells is the largest matrix that can be marked.
const MaxMatrixCells = 100

// MatrixAnswer makes an answer of a whole matrix, given entry by entry.
func MatrixAnswer(source *model.Source, kind Kind, name string, entries [][]string) (Answer, error) {
	answer := Answer{Question: Question{Kind: kind, Text: name}, Text: name}
	for i, row := range entries {
		figures := make([]Figure, len(row))
		for j, entry := range row {
			var err error
			if figures[j], err = ParseFigure(entry); err != nil {
				return answer, fmt.Errorf("row %s, column %s: %w", source.Cells[i], source.Cells[j], err)
			}
		}
		answer.Given.Matrix = append(answer.Given.Matrix, figures)
	}
	return answer, answer.check(source)
}
