// Package draw turns the lines and tables of a page into lines of styled text.
package draw

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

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
