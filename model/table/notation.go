package table

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"snnlab/model"
)

// notation is a way of typing a table as on paper. A line holds one or more items.
type notation struct {
	signs string                // a line holds one of these, so most tables need no pattern
	item  func() *regexp.Regexp // it matches at the start of a text
	// fields makes an item's match into a row, or returns nil if it is not an item after all.
	fields func(m []string) []string
	// fits, if not nil, tells the notation from a table that has the same signs.
	fits func(typedSample) bool
	read func(r *reader, ctx context.Context) (*model.Source, error)

	givesEdges    bool
	name, example string
}

// notations lists the notations in the order in which they are tried.
var notations = []*notation{
	neighborLists, pairValues, tuples, namedPoints, networkxEdges, ownerLines, dashEdges, letterPairs,
}

// typedSample is the first lines of a text, as one notation reads them.
type typedSample struct {
	items         []row
	lines, others []string // those that hold items, and those that do not
}

var (
	// A bullet or a number may come before the items of a line, and then the name of the whole set.
	bullet  = pattern(`^([-*•]|\d+[.)]|\[\d+\])\s+`)
	setName = pattern(`^((?i:e|edges?|edge_?list|points?|graph|g|adj\w*)\s*[=:]\s*)?(\w*View\()?[\[{]?\s*`)
	// setBrackets is a line that only opens or closes the whole set.
	setBrackets = pattern(`^(\w+\s*=\s*[\[{]|[\s{}\[\](),;.]*)$`)
)

// parseLine returns up to that many of the items of a line, or nil if it holds anything else.
func (n *notation) parseLine(line string, most int) [][]string {
	line = line[len(bullet().FindString(line)):]
	if items := n.parseItems(line, most); items != nil {
		return items
	}
	return n.parseItems(line[len(setName().FindString(line)):], most)
}

func (n *notation) parseItems(rest string, most int) (items [][]string) {
	for len(items) < most && strings.Trim(prefix(rest, sampleLineBytes), " }]).") != "" {
		m := n.item().FindStringSubmatch(rest)
		if m == nil {
			return nil
		}
		fields := n.fields(m)
		if strings.Join(fields, "") == "" {
			return nil
		}
		items = append(items, fields)
		rest = strings.TrimLeft(rest[len(m[0]):], ",; \t")
	}
	return items
}

// typedLine is a line without its comment, in the usual width of letters.
func typedLine(line string) string {
	line, _, _ = strings.Cut(width.Fold.String(line), " # ")
	return strings.TrimSpace(line)
}

// isOnlyLayout reports whether a line is blank, draws a rule, or only opens or closes the whole set.
func isOnlyLayout(line string) bool { return isRule(line) || setBrackets().MatchString(line) }

// findNotation returns the first notation in which most of the first lines are written, or nil.
func findNotation(text string) *notation {
	const itemsTried, tailLines = 20, 10
	var lines []string
	for line := range strings.Lines(text) {
		if len(lines) == sampleLines || isLongRowOfNumbers(line) {
			break
		}
		line = typedLine(line)
		if !isMarked(line) && !isOnlyLayout(line) {
			lines = append(lines, line)
		}
	}
	for _, n := range notations {
		hasSign := func(line string) bool { return strings.ContainsAny(line, n.signs) }
		if !slices.ContainsFunc(lines[max(0, len(lines)-tailLines):], hasSign) {
			continue
		}
		var s typedSample
		for _, line := range lines {
			found := n.parseLine(line, itemsTried)
			for _, fields := range found {
				s.items = append(s.items, row{fields: fields})
			}
			if found == nil {
				s.others = append(s.others, line)
			} else {
				s.lines = append(s.lines, line)
			}
		}
		isUsual := len(s.items) >= count(s.others, func(line string) bool { return !isTypedProse(line) })
		if len(s.items) > 0 && isUsual && (n.fits == nil || n.fits(s)) {
			return n
		}
	}
	return nil
}

// isLongRowOfNumbers lets a large table stop at its first row.
func isLongRowOfNumbers(line string) bool {
	const fewestFields, mostWords = 10, 2
	line = prefix(line, sampleLineBytes)
	fields := words(line)
	areNumbers := len(fields) >= fewestFields && count(fields, isNumber) >= len(fields)-mostWords
	return areNumbers && !strings.ContainsAny(line, "(:{>")
}

var (
	plainWord = pattern(`^\pL{3,}[.:!?]?$`)
	givesK    = pattern(`^\(?[kK] ?= ?\d+\)?\.?$`)
)

// isTypedProse reports whether a line is mostly words, and so a title or a note.
func isTypedProse(line string) bool {
	parts := words(prefix(line, sampleLineBytes))
	return 2*count(parts, plainWord().MatchString) >= len(parts) || givesK().MatchString(line)
}

// isTableLine reports whether a line is a header or a row, with a separator and no words between spaces.
func isTableLine(line string) bool {
	isHeader := !strings.ContainsAny(line, " -")
	return strings.ContainsAny(line, ",;\t") && (isHeader || isNumber(last(words(". "+line))))
}

func isTyped(text string) bool { return findNotation(text) != nil }

// readTyped makes each item a row. It leaves out titles and notes, and refuses any other line.
func (r *reader) readTyped(ctx context.Context, text string) (*model.Source, error) {
	n := findNotation(text)
	r.sheet = &sheet{}
	var others, doubtful []row
	for i, line := range strings.Split(text, "\n") {
		line = typedLine(line)
		written := row{line: i + 1, fields: []string{line}}
		isComment := isMarked(line) && !r.kept.has(i+1)
		if isMarked(line) {
			line = written.unmarked().at(0)
		}
		items := n.parseLine(line, len(line))
		switch {
		case isComment && items != nil && len(r.rows) > 0 && !isTypedProse(line):
			doubtful = append(doubtful, written)
			continue
		case isComment:
			r.account.Omit(i+1, comment)
			continue
		case items == nil && !isOnlyLayout(line):
			others = append(others, written)
		}
		for _, fields := range items {
			if err := r.add(i+1, fields); err != nil {
				return nil, err
			}
		}
	}
	if doubtful != nil {
		return nil, doubtComments(doubtful)
	}
	for _, line := range others {
		if err := r.omitProse(n, line); err != nil {
			return nil, err
		}
	}
	r.listColumns()
	return n.read(r, ctx)
}

// vertexSet is how a textbook gives a graph's cells, before its edges.
var vertexSet = pattern(`^(?i:v|nodes|vertices)\s*=\s*[{\[](.*)[}\]]\W*$`)

// omitProse leaves out a line that is not an item, unless it was meant to be one.
func (r *reader) omitProse(n *notation, line row) error {
	text := line.at(0)
	if m := vertexSet().FindStringSubmatch(text); m != nil && n.givesEdges {
		r.vertices = row{line: line.line, fields: listMembers(m[1], nil)}
		return nil
	}
	if err := refuseCutShort([]row{line}); err != nil {
		return err
	}
	if strings.Contains(text, "weight (e/n)") {
		return fault(fmt.Sprintf("line %d says that the edges have weights, which igraph does not print; "+
			"save as_data_frame(g) with write.csv", line.line), asSkipped(line))
	}
	r.mentionsDistances = r.mentionsDistances || kindHeaded(text) == model.Distances
	first := strings.TrimSuffix(words(text + " .")[0], ":")
	startsAsItem := strings.ContainsAny(first, "({[-–—>") && !plainWord().MatchString(strings.Trim(first, "(["))
	startsAsRow := namesCell(first, r.rows) && !isTypedProse(text)
	if r.kept.has(line.line) || (startsAsItem || startsAsRow) && !givesK().MatchString(text) {
		return faultOf(formErrorf("line %d is not %s; write it as %s", line.line, n.name, n.example), asSkipped(line))
	}
	r.account.Omit(line.line, note)
	return nil
}
