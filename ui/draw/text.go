// Package draw turns the account's tables, pictures and plots into lines of
// styled text, or into SVG.
package draw

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// Width returns how many columns text takes.
func Width(text string) int { return ansi.StringWidth(text) }

// Pad fills a line with spaces to a width, or cuts it there.
func Pad(line string, width int) string {
	if room := width - Width(line); room >= 0 {
		return line + strings.Repeat(" ", room)
	}
	line = ansi.Truncate(line, width, "")
	return line + strings.Repeat(" ", max(0, width-Width(line)))
}

// Clip shortens text to a width, showing that it did.
func Clip(t theme.Theme, text string, width int) string {
	return ansi.Truncate(text, width, t.Text("…"))
}

// Fit returns exactly that many lines.
func Fit(lines []string, height int) []string {
	fitted := make([]string, max(0, height))
	copy(fitted, lines)
	return fitted
}

// Beside joins two blocks of lines, the left one padded to a width.
func Beside(left []string, width int, divider string, right []string) []string {
	lines := Fit(left, max(len(left), len(right)))
	for i, line := range Fit(right, len(lines)) {
		lines[i] = Pad(lines[i], width) + divider + line
	}
	return lines
}

// Wrap breaks text into lines at spaces, indenting all but a paragraph's first.
// Unlike ansi.Wrap it never breaks at a hyphen, which here is part of a name or
// a number, and it keeps the runs of spaces that set formulas apart.
func Wrap(text string, width int, indent string) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, used, lead := "", 0, 0
		flush := func() {
			lines, line, used, lead = append(lines, strings.TrimRight(line, " ")), indent, len(indent), len(indent)
		}
		for word := range strings.SplitAfterSeq(paragraph, " ") {
			size := Width(strings.TrimRight(word, " "))
			if used+size > width && used > lead && size > 0 {
				flush()
			}
			for ; size > 0 && used+size > width && width > used+2; size = Width(strings.TrimRight(word, " ")) {
				head := ansi.Truncate(word, width-used, "")
				line, word = line+head, word[min(len(head), len(word)):]
				flush()
			}
			if size > 0 || used > lead || len(lines) == 0 {
				line, used = line+word, used+Width(word)
			}
		}
		flush()
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, "\u00a0", " ")
	}
	return lines
}

// Paragraph wraps and paints text. A term between course.Emphasis marks is made strong.
func Paragraph(t theme.Theme, text explain.Entry, width int, indent string) []string {
	lines, strong := Wrap(t.Text(text.Text), width, indent), false
	for i, line := range lines {
		var painted strings.Builder
		for at, part := range strings.Split(line, course.Emphasis) {
			tone := text.Tone
			if strong = strong != (at > 0); strong && tone == explain.Plain {
				tone = explain.Strong
			}
			painted.WriteString(t.Paint(tone, part))
		}
		lines[i] = painted.String()
	}
	return lines
}
