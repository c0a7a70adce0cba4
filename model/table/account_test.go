package table_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/table"
)

// messyTable is a table of points or of edges, with all that people put in and around one.
type messyTable struct {
	lines   []string
	rows    []int // the lines that are rows
	header  int   // 0 if there is none
	columns int
}

type messyColumn struct {
	heading string
	field   func(row int) string
}

func messyColumns(rng *rand.Rand, areEdges bool) []messyColumn {
	fraction := func(int) string { return fmt.Sprintf("%d.%d", rng.IntN(90), 11+2*rng.IntN(40)) }
	oneOf := func(fields ...string) func(int) string {
		return func(int) string { return exampletest.Pick(rng, fields...) }
	}
	name := func(shift int) func(int) string {
		return func(row int) string { return fmt.Sprint("c", row+shift) }
	}
	columns := []messyColumn{{"cell", name(1)}, {"x", fraction}, {"y", fraction}}[rng.IntN(2):]
	if areEdges {
		columns = []messyColumn{{"from", name(1)}, {"to", name(2)}, {"weight", fraction}}
	}
	for _, extra := range []messyColumn{
		{"type", oneOf("T", "B")}, {"ok", oneOf("TRUE", "FALSE")}, {"day", oneOf("2024-01-02", "2024-03-04")},
		{"donor", oneOf("7", "9")}, {"area", fraction},
		{"tube_id", func(row int) string { return fmt.Sprint(400 + 3*row) }},
	} {
		if rng.IntN(4) == 0 {
			columns = append(columns, extra)
		}
	}
	return columns
}

func newMessyTable(rng *rand.Rand, areEdges bool) (m messyTable) {
	separator := exampletest.Pick(rng, ",", ";", "\t", " ")
	columns := messyColumns(rng, areEdges)
	add := func(field func(messyColumn) string) int {
		var fields []string
		for _, c := range columns {
			fields = append(fields, field(c))
		}
		m.lines = append(m.lines, strings.Join(fields, separator))
		return len(m.lines)
	}
	maybe := func(lines ...string) {
		if rng.IntN(4) == 0 {
			m.lines = append(m.lines, exampletest.Pick(rng, lines...))
		}
	}
	maybe("Nearest neighbors of the cells that we measured in the lab today", "# distance from source to target", "")
	if areEdges || rng.IntN(3) > 0 {
		m.header = add(func(c messyColumn) string { return c.heading })
	}
	for row := range 8 + rng.IntN(5) {
		m.rows = append(m.rows, add(func(c messyColumn) string { return c.field(row) }))
		maybe("", "", "# checked again")
	}
	maybe("These were all measured on the same day by the same person.", "# the end")
	m.columns = len(columns)
	return m
}

// answerAtRandom reads a table, and takes any choice that keeps the kind.
func answerAtRandom(t *testing.T, rng *rand.Rand, text string) (*model.Source, error) {
	source, err := read(t, text)
	for {
		q, isQuestion := errors.AsType[*table.Question](err)
		if !isQuestion || q.IsFault {
			return source, err
		}
		source, err = q.Answer(t.Context(), exampletest.Pick(rng, q.Choices...))
	}
}

func TestEveryLineAndEveryColumnIsUsedOrReported(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 61))
	for trial := range 1500 {
		m := newMessyTable(rng, trial%3 == 0)
		text := strings.Join(m.lines, "\n")
		source, err := answerAtRandom(t, rng, text)
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		if problem := m.unaccounted(source); problem != "" {
			t.Fatalf("%s in\n%s\nread as %s", problem, text, source.Reading())
		}
		rereads(t, source)
	}
}

// unaccounted says what the source has neither used nor reported, or returns "".
func (m messyTable) unaccounted(source *model.Source) string {
	account := source.Account
	for i, text := range m.lines {
		line := i + 1
		omits := func(o model.Omission) bool { return slices.Contains(o.Lines, line) }
		isReported := slices.ContainsFunc(account.Omissions, omits) || line < account.Start
		if isUsed := line == m.header || slices.Contains(m.rows, line); text != "" && isReported == isUsed {
			return fmt.Sprintf("line %d is part of the table: %t, and is reported: %t", line, isUsed, isReported)
		}
	}
	roles := map[model.Role]int{}
	for _, c := range account.Columns {
		if roles[c.Role]++; c.Role != model.AsCoordinates && !strings.Contains(source.Reading(), c.Title) {
			return c.Title + " is not in the reading"
		}
	}
	rowsUsed := len(source.Edges)
	if source.HasCoordinates() {
		rowsUsed = source.Len()
	}
	switch {
	case rowsUsed != len(m.rows):
		return fmt.Sprintf("%d of %d rows are used", rowsUsed, len(m.rows))
	case len(account.Columns) != m.columns:
		return fmt.Sprintf("%d of %d columns have a role", len(account.Columns), m.columns)
	case roles[model.AsCoordinates] != len(source.Axes) || roles[model.AsLabels] != len(source.LabelColumns):
		return "the roles are not those of the source"
	}
	return ""
}
