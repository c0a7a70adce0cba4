package mark

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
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

// Answer is a question and what someone says of it.
type Answer struct {
	Question
	Text  string // the whole answer as it was written
	Given Value
}

// ParseAnswers reads a line such as "w(A,B) = 1/3". It may hold several answers,
// as in "m = 5, Q = 0.48" or "w(A,B) = w(B,C) = 1/3".
func ParseAnswers(w *model.Working, text string) (answers []Answer, err error) {
	text = strings.TrimSpace(model.Printable(text))
	sides := splitAtEquals(text)
	if question, value, found := strings.Cut(text, ":"); len(sides) < 2 && found {
		sides = []string{question, value}
	} else if len(sides) < 2 {
		return nil, fmt.Errorf("%q has no = sign; %w", text, ErrUnknown)
	}
	questions := sides[:1:1]
	for at, side := range sides[1:] {
		value, next := side, ""
		if at+2 < len(sides) {
			if value, next = splitOffQuestion(side); next == "" {
				continue // a stage of the calculation
			} else if value == "" {
				questions = append(questions, next)
				continue
			}
		}
		for _, question := range questions {
			answer, err := parseAnswer(w, question, value)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", text, err)
			}
			answers = append(answers, answer)
		}
		questions = []string{next}
	}
	if len(answers) == 1 {
		answers[0].Text = text
	}
	return answers, nil
}

func parseAnswer(w *model.Working, question, value string) (Answer, error) {
	q, err := ParseQuestion(w.Source, question)
	if err != nil {
		return Answer{}, err
	}
	return q.Answer(w, value)
}

// splitOffQuestion divides what stands between two = signs into the end of one
// answer and the start of the next, if it ends in a question.
func splitOffQuestion(text string) (value, question string) {
	text = " " + strings.TrimSpace(text)
	depth := 0
	for at, r := range text {
		if depth += nesting(r); depth > 0 || !strings.ContainsRune(",; ", r) || !isQuestion(text[at+1:]) {
			continue
		}
		// After a sign, as in "6 / 2m", the question is part of a formula.
		if value = strings.TrimSpace(text[:at]); strings.TrimRight(value, "+-−×*/·") == value {
			return strings.Trim(strings.TrimSuffix(value, " and"), ",; "), text[at+1:]
		}
	}
	return text, ""
}

func nesting(r rune) int { return map[rune]int{'(': 1, '{': 1, ')': -1, '}': -1}[r] }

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
		if depth += nesting(r); depth <= 0 && strings.ContainsRune("=≈", r) {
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
	if _, countErr := strconv.Atoi(text); err != nil && countErr == nil && (q.Kind == Shared || q.Kind == Union || q.Kind == Clusters) {
		err = errors.New("name the cells; to give only how many there are, put bars around the question, as in |shared(A,B)| = 1")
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
