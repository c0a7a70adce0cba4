package table

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"snnlab/model/parallel"
)

var (
	separatorLine = pattern(`^"?sep=(.)"?\n`)
	spacedField   = pattern(`"((?:[^"\\]|\\.)*)"|\[,?(\d+),?\]|\S+`)
	// R prints a matrix of text flush left, under [,1] and after [1,].
	printedText  = pattern(`\n *\[1,\] "`)
	printedIndex = pattern(`\[(\d+,|,\d+)\]`)
	ruleLine     = pattern(`^[\s|:+]*([-=─]{2}|-:?\|)[-=─\s|:+]*$|^\s*(\x60{3}|~~~)`)
)

// split divides a text into rows of fields.
func (r *reader) split(ctx context.Context, text string) (*sheet, error) {
	const separatorLineBytes = 12
	s := &sheet{}
	if m := separatorLine().FindStringSubmatch(prefix(text, separatorLineBytes)); m != nil {
		s.separator = []rune(m[1])[0]
		text = text[len(m[0])-1:] // the line break stays, so that lines keep their numbers
	}
	text = r.withoutRules(text)
	if s.separator == 0 {
		if printed, isPrinted := splitPrinted(text); isPrinted {
			return printed, nil
		}
		if printedText().MatchString(prefix(text, sampleLineBytes)) {
			text = printedIndex().ReplaceAllString(text, "")
		}
		lines := sample(text)
		mayBeOneColumn := hasCommaDecimals(lines) && len(strings.Fields(lines[0])) == 1
		if mayBeOneColumn && !isAxisHeading(lines[0]) {
			return nil, fmt.Errorf("under %q, a line such as %s could be one number or two; "+
				"use the heading x for one, or x,y for two", clip(lines[0]), lines[1])
		}
		s.separator = chooseSeparator(lines)
	}
	s.plain = s.separator == ',' && !strings.Contains(text, `"`)
	switch s.separator {
	case ' ':
		return s, s.splitLines(text, 1, spacedFields)
	case '|':
		return s, s.splitLines(text, 1, markdownFields)
	}
	return s, s.splitDelimited(ctx, text)
}

// withoutRules blanks the lines that only draw a table, and the text around a Markdown table.
func (r *reader) withoutRules(text string) string {
	lines := strings.Split(text, "\n")
	if !slices.ContainsFunc(lines, isRule) {
		return text
	}
	isMarkdownRule := func(line string) bool { return isRule(line) && strings.Contains(line, "|") }
	isMarkdown := slices.ContainsFunc(lines, isMarkdownRule)
	for i, line := range lines {
		switch {
		case isRule(line):
			lines[i] = ""
		case isMarkdown && !strings.Contains(line, "|") && strings.TrimSpace(line) != "":
			lines[i] = ""
			r.account.Omit(i+1, note)
		}
	}
	return strings.Join(lines, "\n")
}

func isRule(line string) bool {
	// Looking at one character first spares a large table a million matches.
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(line, " \t|:+"))
	mayBeRule := strings.ContainsRune("-=─`~", first) && !strings.ContainsAny(prefix(line, 4), "0123456789")
	return mayBeRule && ruleLine().MatchString(line)
}

// splitDelimited gives each core a piece of a long text.
func (s *sheet) splitDelimited(ctx context.Context, text string) error {
	const pieceBytes = 128 << 10
	if strings.Count(text, string(s.separator)) > maxFields {
		return errTooManyValues
	}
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
	s.rows = make([]row, 0, last(firstLines))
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
	trimsSpace := s.separator != '\t' && strings.Contains(text, ` "`)
	isUnclosed := func(field string) bool {
		return strings.Contains(field, "\n") && strings.Count(field, string(s.separator)) > 1
	}
	return s.eachRecord(text, trimsSpace, func(line int, fields []string) error {
		line += firstLine - 1
		if slices.ContainsFunc(fields, isUnclosed) {
			return fmt.Errorf("line %d opens a quotation mark that continues into the next line; "+
				"close it or remove it", line)
		}
		return s.add(line, fields)
	})
}

// eachRecord reads a text as CSV with the sheet's separator, and gives each record with the line on which it starts.
func (s *sheet) eachRecord(text string, trimsSpace bool, take func(line int, fields []string) error) error {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = s.separator
	reader.FieldsPerRecord = -1 // rows may differ in length
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = trimsSpace
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("%w; check the quotation marks", err)
		}
		line, _ := reader.FieldPos(0)
		if err := take(line, fields); err != nil {
			return err
		}
	}
}

func (s *sheet) splitLines(text string, firstLine int, fields func(line string) []string) error {
	lines := strings.Split(text, "\n")
	s.rows = slices.Grow(s.rows, len(lines))
	for i, line := range lines {
		if err := s.add(firstLine+i, fields(line)); err != nil {
			return err
		}
	}
	return nil
}

func spacedFields(line string) (fields []string) {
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
