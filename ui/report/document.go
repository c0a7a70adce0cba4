// Package report writes the working for reading elsewhere: as text, Markdown,
// HTML, JSON, CSV, and scripts for R and Python.
package report

import (
	"fmt"
	"io"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
	"snnlab/ui/theme"
)

// document is a format for headings, prose, tables and arithmetic. Whatever is
// given to it is text, never markup.
type document interface {
	heading(level int, text string)
	paragraph(text string)
	table(t explain.Table)
	arithmetic(lines prose.Lines)
}

// printer keeps the first error of its many small writes, and writes nothing after that.
type printer struct {
	out io.Writer
	err error
}

func (p *printer) Write(data []byte) (n int, err error) {
	if p.err == nil {
		n, p.err = p.out.Write(data)
	}
	return n, p.err
}

func (p *printer) printf(format string, args ...any) {
	if p.err == nil {
		_, p.err = fmt.Fprintf(p.out, format, args...)
	}
}

// unwrapped is the width of a document whose lines stay whole.
const unwrapped = 0

// indented returns the lines as one text, each after an indent. A line that is too wide goes on in further lines.
func indented(t theme.Theme, lines prose.Lines, indent string, width int) string {
	var rows []string
	for _, line := range lines {
		if width == unwrapped {
			rows = append(rows, t.Text(line.String()))
		} else {
			rows = append(rows, draw.Paragraph(t, line, width-len(indent), "  ")...)
		}
	}
	return indent + strings.Join(rows, "\n"+indent)
}

// asStrings returns a table's header and then its rows, as plain strings.
func asStrings(t explain.Table) [][]string {
	grid := make([][]string, t.Rows+1)
	for c := range t.Columns {
		grid[0] = append(grid[0], t.Column(c).Title)
	}
	for r := range t.Rows {
		for c := range t.Columns {
			grid[r+1] = append(grid[r+1], t.Entry(r, c).String())
		}
	}
	return grid
}
