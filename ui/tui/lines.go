package tui

import (
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
	"snnlab/ui/theme"
)

// inset is painted text set into a rule.
type inset struct {
	x    int // from the right edge if negative
	text string
}

// rule draws a line across the screen. An inset that does not fit is left out.
func rule(d display, insets ...inset) string {
	var line strings.Builder
	used := 0
	dashes := func(until int) {
		line.WriteString(d.Paint(theme.Rule, d.Text(strings.Repeat("─", max(0, until-used)))))
	}
	for _, in := range insets {
		width := draw.Width(in.text)
		if in.x < 0 {
			in.x += d.width - width
		}
		if width > 0 && in.x >= used && in.x+width <= d.width {
			dashes(in.x)
			line.WriteString(in.text)
			used = in.x + width
		}
	}
	dashes(d.width)
	return line.String()
}

// titled returns the top two lines of a screen that has only a title there.
func titled(d display, title string, insets ...inset) []string {
	return []string{" " + d.Paint(explain.Selected, draw.Clip(d.Theme, d.Text(title), d.width-2)), rule(d, insets...)}
}

// label paints text for a rule, with a space on each side.
func label(d display, tone explain.Tone, text string) string {
	if text == "" {
		return ""
	}
	return " " + d.Paint(tone, d.Text(text)) + " "
}

// spread puts one text at the left of a line and, if it fits, another at the right.
func spread(d display, left, right string) string {
	if room := d.width - draw.Width(right) - 1; room > draw.Width(left) {
		return draw.Pad(left, room) + right
	}
	return left
}

// paragraphs wraps lines for the width of the screen, but no wider than is easy to read.
func paragraphs(d display, hanging string, lines ...prose.Line) (rows []string) {
	widest := 110
	if d.presenting { // there are few lines, so each takes all that it can
		widest = d.width
	}
	for _, line := range lines {
		line.Text = line.Text.Instructed(keys.Instruction)
		rows = append(rows, draw.Paragraph(d.Theme, line, min(d.width-2, widest), hanging)...)
	}
	return indent(rows)
}

func indent(lines []string) []string {
	for i, line := range lines {
		lines[i] = " " + line
	}
	return lines
}
