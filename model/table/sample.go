package table

import "strings"

const (
	sampleLines     = 60               // how many lines show what a table is like
	longSampleLines = 20 * sampleLines // for evidence that few lines have
	sampleBytes     = 4000             // a sample ends once it is longer
	sampleLineBytes = 400              // a sample keeps this much of each line
)

// sample returns the start of each of the first lines that are neither blank nor marked as a comment.
func sample(text string) (lines []string) {
	size := 0
	for line := range strings.Lines(text) {
		line = prefix(strings.TrimSpace(line), sampleLineBytes)
		if line != "" && !isMarked(line) {
			lines = append(lines, line)
			size += len(line)
		}
		if len(lines) == sampleLines || size > sampleBytes {
			break
		}
	}
	return lines
}

const commentMarks = "#%>/"

// isMarked reports whether a line starts as a comment does, or as a command at R's or Python's prompt.
// A name such as #5 or >65 does not.
func isMarked(line string) bool {
	rest := strings.TrimLeft(line, commentMarks)
	return rest != line && (rest == "" || rest[0] == ' ' || rest[0] == '\t')
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;|", r) })
}

func isCommaOrSemicolon(r rune) bool { return r == ',' || r == ';' }

func clip(text string) string {
	const mostRunes = 40
	if runes := []rune(text); len(runes) > mostRunes {
		return string(runes[:mostRunes]) + "…"
	}
	return text
}
