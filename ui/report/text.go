package report

import (
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
	"snnlab/ui/theme"
)

type textDocument struct {
	*printer
	theme.Theme
	width int
}

func newText(p *printer, ascii bool) textDocument {
	return textDocument{printer: p, Theme: theme.Theme{ASCII: ascii}}
}

func (d textDocument) heading(level int, text string) {
	text = d.Text(text)
	switch level {
	case 1:
		d.printf("%s\n%s\n\n", text, strings.Repeat("=", draw.Width(text)))
	case 2:
		d.printf("%s\n%s\n\n", text, strings.Repeat("-", draw.Width(text)))
	default:
		d.printf("%s:\n", text)
	}
}

func (d textDocument) paragraph(text string) {
	d.printf("%s\n\n", indented(d.Theme, prose.Lines{prose.Sentence.Of(prose.Words(text))}, "", d.width))
}

func (d textDocument) table(t explain.Table) {
	const unlimited = 1 << 14
	notes := t.Notes
	if t.Rows > 0 {
		t.Notes = nil
		t.Row, t.Focus = 0, 0
		for _, line := range draw.Table(d.Theme, t, unlimited, t.Rows+1, false).Lines {
			d.printf("%s\n", strings.TrimRight(line, " "))
		}
		d.printf("\n")
	}
	d.arithmetic(notes)
}

func (d textDocument) arithmetic(lines prose.Lines) {
	if len(lines) > 0 {
		d.printf("%s\n\n", indented(d.Theme, lines, "  ", d.width))
	}
}
