package report

import (
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/theme"
)

type markdownDocument struct {
	*printer
	width int // of arithmetic; a viewer wraps the rest
}

// escapeMarkdown puts a backslash before each character that can start markup, a link or HTML.
func escapeMarkdown(text string) string {
	var b strings.Builder
	for at, r := range text {
		before, from := text[:at], text[at:]
		if strings.ContainsRune("\\`*_[]<>|&#~$@", r) || makesLink(before, from) || startsList(before, from) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

func makesLink(before, from string) bool {
	return strings.HasPrefix(from, "://") || from[0] == '.' && strings.HasSuffix(before, "www")
}

func startsList(before, from string) bool {
	if before == "" {
		return strings.ContainsAny(from[:1], "+-=")
	}
	followsNumber := strings.Trim(before, "0123456789") == ""
	return followsNumber && (strings.HasPrefix(from, ". ") || strings.HasPrefix(from, ") "))
}

func (d markdownDocument) heading(level int, text string) {
	d.printf("%s %s\n\n", strings.Repeat("#", level), escapeMarkdown(text))
}

func (d markdownDocument) paragraph(text string) { d.printf("%s\n\n", escapeMarkdown(text)) }

func (d markdownDocument) table(t explain.Table) {
	if t.Rows > 0 {
		grid := asStrings(t)
		d.row(grid[0])
		for c := range t.Columns {
			if t.Column(c).Numeric {
				d.printf("|--:")
			} else {
				d.printf("|---")
			}
		}
		d.printf("|\n")
		for _, row := range grid[1:] {
			d.row(row)
		}
		d.printf("\n")
	}
	for _, note := range t.Notes {
		d.paragraph(note.String())
	}
}

func (d markdownDocument) row(entries []string) {
	for _, entry := range entries {
		d.printf("| %s ", escapeMarkdown(entry))
	}
	d.printf("|\n")
}

// arithmetic is an indented code block, in which nothing is markup.
func (d markdownDocument) arithmetic(lines prose.Lines) {
	if len(lines) > 0 {
		d.printf("%s\n\n", indented(theme.Theme{}, lines, "    ", d.width))
	}
}
