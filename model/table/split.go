package table

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"snnlab/model/parallel"
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	separatorLine = pattern(`^"?sep=(.)"?\n`)
	ruleLine      = pattern(`^[\s|:+]*([-=─]{2}|-:?\|)[-=─\s|:+]*$|^\s*(\x60{3}|~~~)`)
	arrayStart    = pattern(`^\s*(\w+\s*=\s*)?((np\.)?array\(\s*)?\[\s*\[`)
	arrayRow      = pattern(`\[([^\[\]]*)\]`)
	pointLine     = pattern(`^\s*([^()=:,]*?)\s*[=:]?\s*\(([^()]*)\)[\s,;.]*$`)
	// spacedCommaDecimal is a name and one number, as "A 0,5", or that number alone.
	spacedCommaDecimal = pattern(`^([^\s,]+\s+)?-?\d+(,\d+)?$`)
	spacedField        = pattern(`"((?:[^"\\]|\\.)*)"|\[,?(\d+),?\]|\S+`)
)

// sampleLines is how many lines decide how a text is divided.
const sampleLines = 60

// split divides a text into rows of fields.
func split(ctx context.Context, text string) (*sheet, error) {
	if arrayStart().MatchString(text[:min(len(text), 200)]) {
		text = arrayAsLines(text)
	}
	separator := rune(0)
	if m := separatorLine().FindStringSubmatch(text[:min(len(text), 12)]); m != nil {
		text, separator = text[len(m[0])-1:], []rune(m[1])[0]
	}
	text = withoutDecoration(text)
	if separator == 0 {
		text = pointsAsLines(pairValuesAsRows(text))
		lines := sample(text)
		if hasCommaDecimals(lines) && len(strings.Fields(lines[0])) == 1 && !isAxisHeading(lines[0]) {
			return nil, fmt.Errorf("under %q, a line such as %s could be one number or two; head it x for one, or x,y for two", clip(lines[0]), lines[1])
		}
		separator = chooseSeparator(lines)
	}
	s := &sheet{separator: separator, plain: separator == ',' && !strings.Contains(text, `"`)}
	switch {
	case separator == ' ':
		return s, s.splitLines(text, 1, spacedFields)
	case separator == '|':
		return s, s.splitLines(text, 1, markdownFields)
	case strings.Count(text, string(separator)) > maxFields:
		return nil, errTooManyValues
	}
	return s, s.splitDelimited(ctx, text)
}

func sample(text string) (lines []string) {
	size := 0
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line[:min(len(line), 400)])
			size += len(lines[len(lines)-1])
		}
		if len(lines) == sampleLines || size > 4000 {
			break
		}
	}
	return lines
}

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
		return m != nil && isNumber(strings.FieldsFunc(m[2]+",?", func(r rune) bool { return r == ',' || r == ';' })[0])
	}
	if !strings.Contains(text[:min(len(text), 2000)], "(") || !mostly(sample(text), isPoint) {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if m := pointLine().FindStringSubmatch(line); m != nil && strings.Contains(m[2], ";") {
			lines[i] = m[1] + ";" + m[2]
		} else if m != nil {
			lines[i] = m[1] + "," + m[2]
		}
	}
	return strings.Join(lines, "\n")
}

func mostly[T any](items []T, holds func(T) bool) bool { return 2*count(items, holds) > len(items) }

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

// withoutDecoration blanks comments, rules, code fences and the prose around a
// Markdown table. It keeps the lines, so that messages can number them.
func withoutDecoration(text string) string {
	lines := strings.Split(text, "\n")
	isRule := func(line string) bool {
		// Looking at one character first spares a large table a million matches.
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(line, " \t|:+"))
		return strings.ContainsRune("-=─`~", first) && !strings.ContainsAny(line[:min(len(line), 4)], "0123456789") && ruleLine().MatchString(line)
	}
	isMarkdown := slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "|") && isRule(line) })
	isPrinted := mostly(sample(text), func(line string) bool { return strings.HasPrefix(line, "## ") || strings.HasPrefix(line, "#>") })
	changed := isPrinted
	for i, line := range lines {
		if isPrinted { // R's output, as knitr and reprex quote it
			line = strings.TrimPrefix(strings.TrimPrefix(line, "##"), "#>")
			lines[i] = line
		}
		switch header, isComment := strings.CutPrefix(line, "# "); {
		case line == "":
			continue
		case isComment && i == 0 && len(lines) > 1 && isNumPyHeader(header, lines[1]):
			lines[i] = header
		case isComment || line == "#" || strings.HasPrefix(line, "> ") || isRule(line) || isMarkdown && !strings.Contains(line, "|"):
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

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;|", r) })
}

// isNumPyHeader reports whether a comment names the columns of the next line.
func isNumPyHeader(comment, next string) bool {
	return len(words(comment)) == len(words(next)) && all(words(next), isNumber) &&
		!slices.ContainsFunc(words(comment), isNumber) && strings.Contains(comment, ",") == strings.Contains(next, ",")
}

// chooseSeparator picks, of those that most lines hold, the separator that
// leaves the fewest numbers stuck together.
func chooseSeparator(lines []string) rune {
	best, fewest := ' ', -1
	numeric := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !slices.ContainsFunc(words(line), isNumber) })
	for _, separator := range "\t;,| " {
		holds := func(line string) bool { return strings.ContainsRune(line, separator) }
		if separator != ' ' && 2*count(lines, holds) < len(lines) && !mostly(numeric, holds) {
			continue
		}
		divides := func(r rune) bool { return r == separator || separator == ' ' && r == '\t' }
		stuck := 0
		for _, line := range lines {
			stuck += count(strings.FieldsFunc(line, divides), isStuck)
		}
		if separator == ',' && hasCommaDecimals(lines) {
			stuck += len(lines)
		}
		if fewest < 0 || stuck < fewest {
			best, fewest = separator, stuck
		}
	}
	return best
}

// hasCommaDecimals recognizes one spaced column of numbers such as 0,5 by its
// header, which has no comma and a word over each spaced field.
func hasCommaDecimals(lines []string) bool {
	isSpacedDecimal := spacedCommaDecimal().MatchString
	return len(lines) > 1 && !strings.Contains(lines[0], ",") && all(lines[1:], isSpacedDecimal) && strings.Contains(strings.Join(lines, ""), ",") &&
		len(strings.Fields(lines[0])) == len(strings.Fields(lines[1]))
}

// isStuck reports whether a field still holds what another separator would divide.
func isStuck(field string) bool {
	field = strings.Trim(field, " \"")
	numbers := count(words(field), isNumber)
	return !isNumber(field) && (numbers >= 2 || numbers == 1 && strings.ContainsAny(field, "\t;|,"))
}

// splitDelimited gives each core a piece of a long text.
func (s *sheet) splitDelimited(ctx context.Context, text string) error {
	const pieceBytes = 128 << 10
	var pieces []string
	firstLines := []int{1}
	for text != "" {
		end := len(text)
		// A line break after an odd number of quotation marks may be inside a field.
		if at := strings.IndexByte(text[min(end, pieceBytes):], '\n'); at >= 0 && strings.Count(text[:pieceBytes+at], `"`)%2 == 0 {
			end = pieceBytes + at + 1
		}
		pieces, firstLines = append(pieces, text[:end]), append(firstLines, firstLines[len(pieces)]+strings.Count(text[:end], "\n"))
		text = text[end:]
	}
	parts := make([]sheet, len(pieces))
	err := parallel.Each(ctx, "reading the table", len(pieces), func(_ context.Context, _, i int) error {
		parts[i].separator = s.separator
		return parts[i].splitPiece(pieces[i], firstLines[i])
	})
	for _, part := range parts {
		s.rows = append(s.rows, part.rows...)
	}
	return err
}

func (s *sheet) splitPiece(text string, firstLine int) error {
	if !strings.Contains(text, `"`) { // then the fields can be slices of the text itself
		return s.splitLines(text, firstLine, func(line string) []string { return strings.Split(line, string(s.separator)) })
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = s.separator, -1, true
	reader.TrimLeadingSpace = s.separator != '\t' && strings.Contains(text, ` "`)
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("%w; check the quotation marks", err)
		}
		line, _ := reader.FieldPos(0)
		line += firstLine - 1
		for _, field := range fields {
			if strings.Contains(field, "\n") && strings.Count(field, string(s.separator)) > 1 {
				return fmt.Errorf("line %d opens a quotation mark that swallows the next line; close it or remove it", line)
			}
		}
		if err := s.add(line, fields); err != nil {
			return err
		}
	}
}

func (s *sheet) splitLines(text string, firstLine int, fields func(line string) []string) error {
	for i, line := range strings.Split(text, "\n") {
		if err := s.add(firstLine+i, fields(line)); err != nil {
			return err
		}
	}
	return nil
}

func spacedFields(line string) (fields []string) {
	line = strings.TrimSuffix(strings.TrimSpace(line), `\`) // pandas ends a wrapped header so
	if !strings.ContainsAny(line, `"[`) {
		return strings.Fields(line)
	}
	for _, m := range spacedField().FindAllStringSubmatch(line, -1) {
		if m[2] == "" && (m[0][0] != '"' || len(m[0]) == 1) {
			m[1] = m[0]
		}
		fields = append(fields, strings.ReplaceAll(m[1], `\"`, `"`)+m[2])
	}
	return fields
}

func markdownFields(line string) []string {
	const escapedBar = "\x00" // tidy has ruled it out
	fields := strings.Split(strings.TrimPrefix(strings.TrimSpace(strings.ReplaceAll(line, `\|`, escapedBar)), "|"), "|")
	for i, field := range fields {
		field = strings.TrimSpace(strings.ReplaceAll(field, escapedBar, "|"))
		for _, mark := range []string{"**", "`"} {
			if inner := strings.TrimSuffix(strings.TrimPrefix(field, mark), mark); len(inner) == len(field)-2*len(mark) {
				field = inner
			}
		}
		fields[i] = field
	}
	return fields
}
