package table

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// These steps rewrite a text into plain lines before it is split.

var (
	ruleLine  = pattern(`^[\s|:+]*([-=─]{2}|-:?\|)[-=─\s|:+]*$|^\s*(\x60{3}|~~~)`)
	arrayRow  = pattern(`\[([^\[\]]*)\]`)
	pointLine = pattern(`^\s*([^()=:,]*?)\s*[=:]?\s*\(([^()]*)\)[\s,;.]*$`)
)

// arrayAsLines rewrites a printed NumPy array or nested list, whose rows may wrap.
func arrayAsLines(text string) string {
	var lines strings.Builder
	for _, m := range arrayRow().FindAllStringSubmatch(text, -1) {
		lines.WriteString(strings.Join(strings.Fields(strings.ReplaceAll(m[1], ",", " ")), " ") + "\n")
	}
	return lines.String()
}

// pointsAsLines rewrites points typed as A = (1, 2).
func pointsAsLines(text string) string {
	isPoint := func(line string) bool {
		m := pointLine().FindStringSubmatch(line)
		if m == nil {
			return false
		}
		coordinates := strings.FieldsFunc(m[2], isCommaOrSemicolon)
		return len(coordinates) > 0 && isNumber(coordinates[0])
	}
	if !strings.Contains(prefix(text, hintBytes), "(") || !mostly(sample(text), isPoint) {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		m := pointLine().FindStringSubmatch(line)
		if m == nil {
			continue
		}
		name, coordinates := m[1], m[2]
		if strings.Contains(coordinates, ";") {
			lines[i] = name + ";" + coordinates
		} else {
			lines[i] = name + "," + coordinates
		}
	}
	return strings.Join(lines, "\n")
}

func isCommaOrSemicolon(r rune) bool { return r == ',' || r == ';' }

// withoutDecoration blanks comments, rules, code fences and the prose around a
// Markdown table. It keeps the lines, so that messages can number them.
func withoutDecoration(text string) string {
	lines := strings.Split(text, "\n")
	isMarkdown := slices.ContainsFunc(lines, func(line string) bool {
		return strings.Contains(line, "|") && isRule(line)
	})
	isPrinted := mostly(sample(text), func(line string) bool {
		return strings.HasPrefix(line, "## ") || strings.HasPrefix(line, "#>")
	})
	changed := isPrinted
	for i, line := range lines {
		if isPrinted { // R's output, as knitr and reprex quote it
			line = strings.TrimPrefix(strings.TrimPrefix(line, "##"), "#>")
			lines[i] = line
		}
		header, isComment := strings.CutPrefix(line, "# ")
		isRemark := isComment || line == "#" || strings.HasPrefix(line, "> ")
		isProse := isMarkdown && !strings.Contains(line, "|")
		switch {
		case line == "":
			continue
		case isComment && i == 0 && len(lines) > 1 && isNumPyHeader(header, lines[1]):
			lines[i] = header
		case isRemark || isProse || isRule(line):
			lines[i] = ""
		default:
			continue
		}
		changed = true
	}
	if !changed {
		return text
	}
	return strings.Join(lines, "\n")
}

func isRule(line string) bool {
	// Looking at one character first spares a large table a million matches.
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(line, " \t|:+"))
	mayBeRule := strings.ContainsRune("-=─`~", first) && !strings.ContainsAny(prefix(line, 4), "0123456789")
	return mayBeRule && ruleLine().MatchString(line)
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;|", r) })
}

// isNumPyHeader reports whether a comment names the columns of the next line.
func isNumPyHeader(comment, next string) bool {
	headings, values := words(comment), words(next)
	isAlike := len(headings) == len(values) && strings.Contains(comment, ",") == strings.Contains(next, ",")
	return isAlike && all(values, isNumber) && !slices.ContainsFunc(headings, isNumber)
}
