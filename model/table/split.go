package table

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"snnlab/model/parallel"
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	separatorLine = pattern(`^"?sep=(.)"?\n`)
	arrayStart    = pattern(`^\s*(\w+\s*=\s*)?((np\.)?array\(\s*)?\[\s*\[`)
	spacedField   = pattern(`"((?:[^"\\]|\\.)*)"|\[,?(\d+),?\]|\S+`)
)

const (
	sampleLines     = 60               // how many lines decide how a text is divided
	longSampleLines = 20 * sampleLines // for evidence that few lines have
	sampleBytes     = 4000             // a sample ends once it is longer
	sampleLineBytes = 400              // a sample keeps this much of each line
	hintBytes       = 2000             // how far to look for the first sign of a notation
)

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
