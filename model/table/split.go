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

const (
	sampleLines     = 60               // how many lines decide how a text is divided
	longSampleLines = 20 * sampleLines // for evidence that few lines have
	sampleBytes     = 4000             // a sample ends once it is longer
	sampleLineBytes = 400              // a sample keeps this much of each line
	hintBytes       = 2000             // how far to look for the first sign of a notation
)

// head returns the first n items, or all of them if there are fewer.
func head[T any](items []T, n int) []T { return items[:min(len(items), n)] }

// prefix is head for the bytes of a text.
func prefix(text string, n int) string { return text[:min(len(text), n)] }

// split divides a text into rows of fields.
func split(ctx context.Context, text string) (*sheet, error) {
	const arrayStartBytes, separatorLineBytes = 200, 12
	if arrayStart().MatchString(prefix(text, arrayStartBytes)) {
		text = arrayAsLines(text)
	}
	separator := rune(0)
	if m := separatorLine().FindStringSubmatch(prefix(text, separatorLineBytes)); m != nil {
		separator = []rune(m[1])[0]
		text = text[len(m[0])-1:] // the line break stays, so that lines keep their numbers
	}
	text = withoutDecoration(text)
	if separator == 0 {
		text = pointsAsLines(pairValuesAsRows(text))
		lines := sample(text)
		if hasCommaDecimals(lines) && len(strings.Fields(lines[0])) == 1 && !isAxisHeading(lines[0]) {
			return nil, fmt.Errorf("under %q, a line such as %s could be one number or two; "+
				"head it x for one, or x,y for two", clip(lines[0]), lines[1])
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
		line = prefix(strings.TrimSpace(line), sampleLineBytes)
		if line != "" {
			lines = append(lines, line)
			size += len(line)
		}
		if len(lines) == sampleLines || size > sampleBytes {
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

// chooseSeparator picks, of those that most lines hold, the separator that
// leaves the fewest numbers stuck together.
func chooseSeparator(lines []string) rune {
	best, fewest := ' ', -1
	hasNoNumber := func(line string) bool { return !slices.ContainsFunc(words(line), isNumber) }
	numeric := slices.DeleteFunc(slices.Clone(lines), hasNoNumber)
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
	if len(lines) < 2 || strings.Contains(lines[0], ",") {
		return false
	}
	hasComma := strings.Contains(strings.Join(lines, ""), ",")
	headerFits := len(strings.Fields(lines[0])) == len(strings.Fields(lines[1]))
	return hasComma && headerFits && all(lines[1:], spacedCommaDecimal().MatchString)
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
		at := strings.IndexByte(text[min(end, pieceBytes):], '\n')
		// A line break after an odd number of quotation marks may be inside a field.
		if at >= 0 && strings.Count(text[:pieceBytes+at], `"`)%2 == 0 {
			end = pieceBytes + at + 1
		}
		nextLine := firstLines[len(pieces)] + strings.Count(text[:end], "\n")
		firstLines = append(firstLines, nextLine)
		pieces = append(pieces, text[:end])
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
		fields := func(line string) []string { return strings.Split(line, string(s.separator)) }
		return s.splitLines(text, firstLine, fields)
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = s.separator
	reader.FieldsPerRecord = -1 // rows may differ in length
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = s.separator != '\t' && strings.Contains(text, ` "`)
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("%w; check the quotation marks", err)
		}
		line, _ := reader.FieldPos(0)
		line += firstLine - 1
		for _, field := range fields {
			if strings.Contains(field, "\n") && strings.Count(field, string(s.separator)) > 1 {
				return fmt.Errorf("line %d opens a quotation mark that swallows the next line; "+
					"close it or remove it", line)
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
		field, quoted, index := m[0], m[1], m[2]
		switch {
		case index != "": // R prints [1,] or [,1]
			field = index
		case len(field) > 1 && field[0] == '"':
			field = quoted
		}
		fields = append(fields, strings.ReplaceAll(field, `\"`, `"`))
	}
	return fields
}

func markdownFields(line string) []string {
	const escapedBar = "\x00" // tidy has ruled it out
	line = strings.TrimSpace(strings.ReplaceAll(line, `\|`, escapedBar))
	fields := strings.Split(strings.TrimPrefix(line, "|"), "|")
	for i, field := range fields {
		field = strings.TrimSpace(strings.ReplaceAll(field, escapedBar, "|"))
		for _, mark := range []string{"**", "`"} {
			inner := strings.TrimSuffix(strings.TrimPrefix(field, mark), mark)
			if len(inner) == len(field)-2*len(mark) {
				field = inner
			}
		}
		fields[i] = field
	}
	return fields
}
