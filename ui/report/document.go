// Package report writes the account for reading elsewhere: as text, Markdown,
// HTML, JSON, CSV, and scripts for R and Python.
//
// Every function takes a writer that keeps its first error, as a bufio.Writer
// does, so the many small writes are not checked one by one.
package report

import (
	"fmt"
	"html"
	"io"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
	"snnlab/ui/theme"
)

// document is a format for headings, prose, tables and arithmetic. Whatever is
// given to it is text, never markup.
type document interface {
	heading(level int, text string)
	paragraph(text string)
	table(t explain.Table, rows int)
	arithmetic(lines []string)
}

type printer struct{ io.Writer }

func (p printer) printf(format string, args ...any) { _, _ = fmt.Fprintf(p, format, args...) }

// mostColumns keeps a large matrix from filling a page; export has all of it.
const mostColumns = 32

// entries returns a table's header and its first rows as plain strings.
func entries(t explain.Table, rows int) (grid [][]string, omitted string) {
	columns := t.Columns
	if columns > mostColumns {
		columns = 7
	}
	rows = min(rows, t.Rows)
	for r := -1; r < rows; r++ {
		line := make([]string, columns)
		for c := range line {
			if line[c] = t.Column(c).Title; r >= 0 {
				cell := t.Entry(r, c)
				if line[c] = strings.TrimSpace(cell.Text + " " + cell.Aside); draw.Width(cell.Aside) > 1 || strings.ContainsAny(cell.Aside, "0123456789") {
					line[c] = cell.Text + " (" + cell.Aside + ")"
				}
			}
		}
		grid = append(grid, line)
	}
	if rows < t.Rows || columns < t.Columns {
		omitted = fmt.Sprintf("The first %d of %s", rows, explain.Count(t.Rows, "row"))
		if columns < t.Columns {
			omitted += fmt.Sprintf(" and %d of %s", columns-1, explain.Count(t.Columns-1, "column"))
		}
		omitted += "."
	}
	return grid, omitted
}

func notes(t explain.Table, omitted string) (texts []string) {
	if omitted != "" {
		texts = []string{omitted}
	}
	for _, note := range t.Notes {
		texts = append(texts, strings.ReplaceAll(note.Text, "\u00a0", " "))
	}
	return texts
}

type textDocument struct {
	printer
	theme.Theme
}

func newText(w io.Writer, ascii bool) textDocument {
	return textDocument{printer{w}, theme.Theme{Options: theme.Options{ASCII: ascii}}}
}

func (d textDocument) heading(level int, text string) {
	if text = d.Text(text); level > 2 {
		d.printf("%s:\n", text)
		return
	}
	d.printf("%s\n%s\n\n", text, strings.Repeat("=-"[level-1:level], draw.Width(text)))
}

func (d textDocument) paragraph(text string) { d.printf("%s\n\n", d.Text(text)) }

func (d textDocument) table(t explain.Table, rows int) {
	if t.Rows == 0 {
		d.arithmetic(notes(t, ""))
		return
	}
	grid, omitted := entries(t, rows)
	lines := notes(t, omitted)
	t.Rows, t.Columns, t.Row, t.Focus, t.Notes = len(grid)-1, len(grid[0]), 0, 0, nil
	const unlimited = 1 << 14
	for _, line := range draw.Table(d.Theme, t, unlimited, t.Rows+1, false).Lines {
		d.printf("%s\n", strings.TrimRight(line, " "))
	}
	d.printf("\n")
	d.arithmetic(lines)
}

func (d textDocument) arithmetic(lines []string) {
	if len(lines) > 0 {
		d.printf("  %s\n\n", d.Text(strings.ReplaceAll(strings.Join(lines, "\n  "), "\u00a0", " ")))
	}
}

type markdownDocument struct{ printer }

// escapeMarkdown disarms every character that can start markup, a link or HTML.
func escapeMarkdown(text string) string {
	var b strings.Builder
	for at, r := range text {
		isLink := r == ':' && strings.HasPrefix(text[at:], "://") || r == '.' && strings.HasSuffix(text[:at], "www")
		isList := strings.ContainsRune("+-=", r) && at == 0 || strings.ContainsRune(".)", r) && at > 0 &&
			strings.Trim(text[:at], "0123456789") == "" && strings.HasPrefix(text[at+1:], " ")
		if isLink || isList || strings.ContainsRune("\\`*_[]<>|&#~$@", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

func (d markdownDocument) heading(level int, text string) {
	d.printf("%s %s\n\n", strings.Repeat("#", level), escapeMarkdown(text))
}

func (d markdownDocument) paragraph(text string) { d.printf("%s\n\n", escapeMarkdown(text)) }

func (d markdownDocument) table(t explain.Table, rows int) {
	omitted := ""
	if t.Rows > 0 {
		var grid [][]string
		grid, omitted = entries(t, rows)
		for r, line := range grid {
			alignments := ""
			for c := range line {
				line[c] = escapeMarkdown(line[c])
				alignments += map[bool]string{true: "--:|", false: "---|"}[t.Column(c).Numeric]
			}
			if d.printf("| %s |\n", strings.Join(line, " | ")); r == 0 {
				d.printf("|%s\n", alignments)
			}
		}
		d.printf("\n")
	}
	for _, note := range notes(t, omitted) {
		d.paragraph(note)
	}
}

// arithmetic is an indented code block, in which nothing is markup.
func (d markdownDocument) arithmetic(lines []string) {
	if len(lines) > 0 {
		d.printf("    %s\n\n", strings.Join(lines, "\n    "))
	}
}

type htmlDocument struct{ printer }

func (d htmlDocument) heading(level int, text string) {
	d.printf("<h%d>%s</h%[1]d>\n", level, html.EscapeString(text))
}

func (d htmlDocument) paragraph(text string) { d.printf("<p>%s</p>\n", html.EscapeString(text)) }

func (d htmlDocument) table(t explain.Table, rows int) {
	grid, _ := entries(t, rows)
	d.printf("<table>\n")
	for r, line := range grid {
		d.printf("<tr>")
		for c, entry := range line {
			d.printf("<%s>%s</%[1]s>", map[bool]string{true: "th", false: "td"}[r == 0 || c == 0], html.EscapeString(entry))
		}
		d.printf("</tr>\n")
	}
	d.printf("</table>\n")
}

func (d htmlDocument) arithmetic(lines []string) {
	if len(lines) > 0 {
		d.printf("<pre>%s</pre>\n", html.EscapeString(strings.Join(lines, "\n")))
	}
}
