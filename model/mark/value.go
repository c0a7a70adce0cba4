package mark

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Shape is the form that an answer takes.
type Shape int

// The shapes.
const (
	Number Shape = iota + 1
	Set
	Pairs
	Partition
	YesNo
	Matrix
	Destination // the cells that a node joins, or none if it stays
)

// Value is the right side of an answer. Its shape decides which field holds it.
type Value struct {
	Number    Figure
	Cells     []int    // in order
	Pairs     [][2]int // in order, the earlier cell first
	rest      unlisted
	Partition cluster.Partition
	Yes       bool
	Matrix    [][]Figure
	Undefined bool // as Q is with no edges
	isStaying bool // the Cells of a Destination were named as those that the node stays with
}

var undefined = Value{Undefined: true}

func number(v num.Value) Value { return Value{Number: Figure{Value: v}} }

func count(n int) Value { return number(num.Int(n)) }

// Agrees reports whether a given value of this shape stands for the wanted one.
func (shape Shape) Agrees(given, want Value) bool {
	if given.Undefined || want.Undefined {
		return given.Undefined == want.Undefined
	}
	switch shape {
	case Number:
		return given.Number.StandsFor(want.Number.Value)
	case Set, Destination:
		return slices.Equal(given.Cells, want.Cells)
	case Pairs:
		return want.hasExactly(given.Pairs)
	case Partition:
		return given.Partition.Equal(want.Partition)
	case YesNo:
		return given.Yes == want.Yes
	case Matrix:
		return differences(given, want) == nil
	}
	return false
}

// differences returns the entries in which a given matrix is not the wanted one.
func differences(given, want Value) (entries [][2]int) {
	for i, row := range given.Matrix {
		for j, entry := range row {
			if !entry.StandsFor(want.Matrix[i][j].Value) {
				entries = append(entries, [2]int{i, j})
			}
		}
	}
	return entries
}

// Form shows how to write a value of this shape, with an example that is no cell's name and no usual answer.
func (shape Shape) Form() string {
	return map[Shape]string{
		Number:      "a fraction such as 5/13, or a decimal such as 0.38",
		Set:         "the cells, as X, Y",
		Pairs:       "the pairs, as X-Y, Y-Z",
		Partition:   "clusters such as {X,Y},{Z}",
		YesNo:       "yes or no",
		Destination: "the cluster that it joins, as {X,Y}, or stays",
	}[shape]
}

var (
	// aside is a remark in brackets after a value, such as "(rounded)" or "(2 d.p.)".
	aside = regexp.MustCompile(
		`(?i)\s+\([^()]*\b(?:round|approx|exact|decimal|place|digit|figure|d\.?p\b|s\.?f\b)[^()]*\)$`,
	)
	// afterCell is a distance in brackets after a neighbor, as in "D (1.5)".
	afterCell = regexp.MustCompile(`\s\(\d[\d.]*\)`)
	// claim is what makes the words after "yes," more than a reason.
	claim    = regexp.MustCompile(`(?i)^(?:yes|no|or|and|but|weight|mutual)$`)
	yesOrNo  = regexp.MustCompile(`^(\w+)(?:[.!]*$|\s*[,;:.!–—-]\s*(\w*))`)
	leadWord = regexp.MustCompile(`(?i)^(?:(?:only|just|both|the|cells?|points?|nodes?)\s+)+`)
	arrow    = regexp.MustCompile(`(?i)\s*(?:<?-+>|<-+|[→←↔⇒]|\sto\s)\s*`)
	unquoted = strings.NewReplacer(`"`, "", "'", "", "“", "", "”", "", "‘", "", "’", "")
	joining  = regexp.MustCompile(`(?i)^(?:it )?(?:joins?|(?:moves? |goes )?to)\s+`)
)

var (
	staying = regexp.MustCompile(`(?i)^(?:it )?(?:(?:stays?|remains?)(?: alone| put| where it is)?|` +
		`no move|does not move|nowhere)$`)
	// stayingWith matches "stays with" or "stays in", and the words after it that name no cell.
	stayingWith = regexp.MustCompile(`(?i)^(?:it )?(?:stays?|remains?) (?:with|in)\b` +
		`(?: (?:its|own|the|same|current|present|(?:cluster|group|community)(?: as| of| with)?|place|itself)\b)*`)
	namesNoCell = regexp.MustCompile(`^[\s\pP]*(?:$|as\b)`)
	possessive  = regexp.MustCompile(`(?i)['’]s (?:cluster|group|community)\b`)
)

// parseValue reads one value. Its error shows the form that is wanted.
func (shape Shape) parseValue(r *model.Result, text string) (v Value, err error) {
	if _, err := r.Source.Find(text); err != nil {
		text = strings.TrimRight(text, ".,; ")
	}
	switch {
	case text == "":
		err = errors.New("the answer is missing")
	case strings.EqualFold(text, "undefined"):
		return undefined, nil
	case shape == Number && strings.EqualFold(text, "no edge"):
	case shape == Number:
		v.Number, err = ParseFigure(aside.ReplaceAllString(text, ""))
	case shape == Destination:
		v, err = parseDestination(r.Source, text)
	case shape == Set:
		v.Cells, err = parseSet(r.Source, text)
	case shape == Pairs:
		v.Pairs, err = parsePairs(r.Source, arrow.ReplaceAllString(text, "–"))
	case shape == Partition:
		v.Partition, err = parsePartition(r, text)
	case shape == YesNo:
		v.Yes, err = parseYesNo(aside.ReplaceAllString(text, ""))
	}
	if err != nil {
		return v, fmt.Errorf("%w. Write %s", err, shape.Form())
	}
	return v, nil
}

// parseDestination keeps the X of "stays with X", so that it is marked too. To join one's own cluster is to stay.
func parseDestination(source *model.Source, text string) (v Value, err error) {
	if staying.MatchString(text) {
		return v, nil
	}
	if words := stayingWith.FindString(text); words != "" {
		text = strings.TrimSpace(possessive.ReplaceAllString(text[len(words):], ""))
		if namesNoCell.MatchString(text) {
			return v, nil
		}
		v.isStaying = true
	}
	v.Cells, err = parseSet(source, text)
	return v, err
}

func parseSet(source *model.Source, text string) ([]int, error) {
	cells, err := source.FindSet(text)
	bare := leadWord.ReplaceAllString(joining.ReplaceAllString(afterCell.ReplaceAllString(text, ""), ""), "")
	bare = unquoted.Replace(bare)
	if err != nil && bare != text {
		cells, err = source.FindSet(bare)
	}
	return set.Of(cells...), err
}

// parseYesNo takes what follows "yes," or "no." as a reason, unless it is the other answer.
func parseYesNo(text string) (bool, error) {
	m := yesOrNo.FindStringSubmatch(text)
	if m != nil && !claim.MatchString(m[2]) {
		text = m[1]
	}
	return model.ParseYesNo(text)
}

// parsePartition lets a cell that has no edge be left out.
func parsePartition(r *model.Result, text string) (cluster.Partition, error) {
	groups, err := r.Source.FindGroups(text)
	if err != nil {
		return nil, err
	}
	return r.Source.PartitionOf(groups, r.Graph.IsAlone)
}
