package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Role is the use that is made of a column of a table.
type Role string

// The roles of columns, spelled as the reading names them.
const (
	AsNames       Role = "names"
	AsPairs       Role = "pairs"
	AsCoordinates Role = "coordinates"
	AsDistances   Role = "distances"
	AsWeights     Role = "weights"
	AsNeighbors   Role = "neighbors"
	AsPositions   Role = "positions"
	AsLabels      Role = "labels"
	LeftOut       Role = "left out"
)

var usedRoles = []Role{AsNames, AsPairs, AsCoordinates, AsDistances, AsWeights, AsNeighbors, AsPositions, AsLabels}

// Column is one column of a table as it was read.
type Column struct {
	Title string // its heading, or else its number
	Role  Role
}

// Omission is some lines of a table that were left out for one reason.
type Omission struct {
	Why   string
	Lines []int
}

// Account says what became of every column and line of a table.
type Account struct {
	Columns   []Column // none for a format that has no columns to choose from
	Start     int      // the table's first line, if anything above it was left out
	Omissions []Omission
	Remarks   []string
}

// Omit notes that a line was left out.
func (a *Account) Omit(line int, why string) {
	at := slices.IndexFunc(a.Omissions, func(o Omission) bool { return o.Why == why })
	if at < 0 {
		at = len(a.Omissions)
		a.Omissions = append(a.Omissions, Omission{Why: why})
	}
	a.Omissions[at].Lines = append(a.Omissions[at].Lines, line)
}

// Remarkf adds a remark.
func (a *Account) Remarkf(format string, args ...any) {
	a.Remarks = append(a.Remarks, fmt.Sprintf(format, args...))
}

// Content says what the source holds: "5 cells, distances, lower triangle".
func (s *Source) Content() string {
	content := string(s.Kind)
	switch {
	case s.Kind == Lists:
		content = "neighbor lists"
	case s.Kind == Coordinates && len(s.Axes) == 1:
		content = "1 coordinate"
	case s.Kind == Coordinates:
		content = fmt.Sprintf("%d coordinates", len(s.Axes))
	}
	content = fmt.Sprintf("%d cells, %s", s.Len(), content)
	if s.Form != "" {
		content += ", " + s.Form
	}
	return content
}

// Reading is the Content, followed by the role of each column and by all that was left out.
func (s *Source) Reading() string {
	a := s.Account
	parts := []string{s.Content()}
	if a.Start > 0 {
		parts[0] += fmt.Sprintf(", starting at line %d", a.Start)
	}
	add := func(role Role, items []string) {
		if len(items) > 0 {
			parts = append(parts, string(role)+": "+strings.Join(items, ", "))
		}
	}
	for _, role := range usedRoles {
		add(role, a.titles(role))
	}
	leftOut := a.titles(LeftOut)
	for _, o := range a.Omissions {
		leftOut = append(leftOut, fmt.Sprintf("%s (%s)", LineList(o.Lines), o.Why))
	}
	add(LeftOut, leftOut)
	return strings.Join(append(parts, a.Remarks...), "; ")
}

// titles names the columns that have a role. A long run, or a numbered one, is named by its ends.
func (a Account) titles(role Role) (titles []string) {
	const longestRun, longestNumberedRun = 12, 4
	stem := func(c Column) string { return strings.TrimRight(c.Title, "0123456789") }
	for start := 0; start < len(a.Columns); start++ {
		end := start
		for end < len(a.Columns) && a.Columns[end].Role == role {
			end++
		}
		run := a.Columns[start:end]
		isNumbered := len(run) > longestNumberedRun && stem(run[0]) == stem(run[len(run)-1])
		if isNumbered || len(run) > longestRun {
			run = []Column{{Title: run[0].Title + " … " + run[len(run)-1].Title}}
		}
		for _, c := range run {
			titles = append(titles, c.Title)
		}
		start = end
	}
	return titles
}

// LineList names some lines: "line 4", "lines 4, 7", or the first few and how many more.
func LineList(lines []int) string {
	const mostNamed = 8
	var numbers []string
	for _, line := range slices.Sorted(slices.Values(lines))[:min(len(lines), mostNamed)] {
		numbers = append(numbers, strconv.Itoa(line))
	}
	list := strings.Join(numbers, ", ")
	switch {
	case len(lines) == 1:
		return "line " + list
	case len(lines) > mostNamed:
		return fmt.Sprintf("lines %s and %d more", list, len(lines)-mostNamed)
	}
	return "lines " + list
}
