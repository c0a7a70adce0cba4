package table

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

// Parts of the patterns below.
const (
	quotedName = `('[^']*'|"[^"]*"|(?:np\.\w+\([^()]*\))|[^,;(){}\[\]]+?)`
	bareName   = `([^\s,()][^,()]*?)`
	dictionary = `\{[^{}]*\}`

	arrowEdge  = `([^\s,;:={\[]+?)\s*(?:--|<?->|–|—|→)\s*([^\s,;:=(}\]]+)`
	hyphenEdge = `([^\s,;:={\[-]+)(?:-| - )([^\s,;:=(}\]-]+)` // its names hold no hyphen
	edgeWeight = `\s*[:=(]\s*([^\s,;)}]+(?:,\d+$)?)\)?|\s+(-?[\d.]+(?:[/,][\d.]+)?)$`
)

var pairValues = &notation{
	name: "a pair and its number", example: "d(A,B) = 1 or w(A,B) = 1", signs: "=≈",
	item: pattern(`^(?:((?i:d(?:ist\pL*)?|w(?:eight)?))\s*\(\s*` + bareName + `\s*[,;]\s*` + bareName + `\s*\)` +
		`|(?:\||d_?)?(\p{Lu})(\p{Lu})\|?|(\p{Ll})(\p{Ll}))\s*[=≈]\s*([^\s,;]+(?:,\d+)?(?: \pL+$)?)`),
	fields: func(m []string) []string {
		return []string{m[2] + m[4] + m[6], m[3] + m[5] + m[7], m[8], strings.ToLower(cmp.Or(m[1], "d")[:1])}
	},
	fits: func(s typedSample) bool {
		return strings.Contains(s.lines[0], "(") && !strings.Contains(s.items[0].at(2), "(") ||
			slices.ContainsFunc(fieldsAt(s.items, 2), isNumber)
	},
	read: (*reader).readPairValues,
}

var tuples = &notation{
	name: "a pair in brackets", example: "(A, B), or (A, B, 0.5) with a weight", signs: "({", givesEdges: true,
	item: pattern(`^[({]\s*` + quotedName + `\s*,\s*` + quotedName + `\s*(?:,\s*(` + dictionary + `|[^(){}]+?)\s*)?` +
		`[)}](?:\s*[:=]\s*([^\s,;}]+))?`),
	fields: tupleFields,
	read:   (*reader).readTuples,
}

var networkxEdges = &notation{
	name: "an edge as networkx writes it", example: "A B {'weight': 0.5}", signs: "{",
	item:   pattern(`^([^\s,:={]+)[\s,]+([^\s,:={]+)[\s,]+(\{(?:[^{}]*:[^{}]*)?\})$`),
	fields: func(m []string) []string { return m[1:] },
	read:   (*reader).readTypedEdges,
}

var dashEdges = &notation{
	name: "an edge", example: "A-B, or A-B: 0.5 with a weight", signs: "-–—→", givesEdges: true,
	item:   pattern(`^(?:` + arrowEdge + `|` + hyphenEdge + `)(?:` + edgeWeight + `)?`),
	fields: dashFields,
	fits:   areDashEdges,
	read:   (*reader).readTypedEdges,
}

var letterPairs = &notation{
	name: "an edge", example: "AB", signs: ",; ", givesEdges: true,
	item:   pattern(`^([A-Z]{2}|[a-z]{2})\b`),
	fields: func(m []string) []string { return strings.Split(m[1], "") },
	fits:   areLetterPairs,
	read:   (*reader).readTypedEdges,
}

func (r *reader) readPairValues(context.Context) (*model.Source, error) {
	symbol := r.rows[0].at(3)
	if at := slices.IndexFunc(r.rows, func(line row) bool { return line.at(3) != symbol }); at >= 0 {
		return nil, fmt.Errorf("line %d mixes distances with weights; give only d(A,B), or only w(A,B)",
			r.rows[at].line)
	}
	assign(model.AsPairs, r.columns[:2]...)
	r.columns[2].heading = symbol
	return r.readPairs()
}

var numPyValue = pattern(`^np\.\w+\((.*)\)$`)

// pythonValue takes the quotes off a name, and NumPy's type off a number.
func pythonValue(text string) string {
	if strings.HasPrefix(text, "np.") {
		text = numPyValue().ReplaceAllString(text, "$1")
	}
	return unquotedName(text)
}

func tupleFields(m []string) []string {
	if strings.Contains(m[0], ";") { // (1,5; 2) is a point
		return nil
	}
	fields := []string{pythonValue(m[1]), pythonValue(m[2])}
	if slices.Contains(fields, "") {
		return nil
	}
	switch rest := m[3] + m[4]; {
	case strings.HasPrefix(rest, "{"):
		return append(fields, rest)
	case rest != "":
		return append(fields, strings.Split(rest, ",")...)
	}
	return fields
}

// readTuples reads (A, B) as an edge and (0.5, 2) as a point. Whole numbers are
// cells if they leave none out and no pair is a loop or is given twice.
func (r *reader) readTuples(ctx context.Context) (*model.Source, error) {
	ends := project(r.rows, r.columns[:2])
	areNumbers := mostly(ends, func(line row) bool { return all(line.fields, isNumber) })
	areWhole := all(ends, row.isAllWhole)
	hasAttributes := strings.HasPrefix(r.rows[0].at(2), "{")
	arePoints := areNumbers && !hasAttributes && (!areWhole || len(r.columns) > 3)
	switch kind := r.given.Kind; {
	case kind == model.Coordinates, kind == "" && arePoints:
		return r.readBracketedPoints(ctx, false)
	case kind == "" && areWhole && !hasAttributes && !isPlainGraph(ends):
		return nil, ask("each pair in brackets could be an edge or a point",
			asKind(model.Weights, "each is an edge"), asKind(model.Coordinates, "each is a point").likely())
	}
	return r.readTypedEdges(ctx)
}

// isPlainGraph reports whether the pairs number their cells with no gap, and hold no loop or repeat.
func isPlainGraph(pairs []row) bool {
	cells, seen := map[int]bool{}, map[[2]int]bool{}
	largest := 0
	for _, pair := range pairs {
		a, _ := whole(pair.at(0))
		b, _ := whole(pair.at(1))
		key := [2]int{min(a, b), max(a, b)}
		if a == b || seen[key] {
			return false
		}
		cells[a], cells[b], seen[key], largest = true, true, true, max(largest, a, b)
	}
	hasCellOnTwoEdges := len(cells) < 2*len(pairs)
	delete(cells, 0)
	return len(cells) == largest && hasCellOnTwoEdges
}

var attribute = pattern(`['"]([^'"]+)['"]\s*:\s*('[^']*'|"[^"]*"|[^,}]+)`)

// readTypedEdges reads two cells, and perhaps a weight or a dictionary of attributes.
func (r *reader) readTypedEdges(context.Context) (*model.Source, error) {
	edges := records{keys: []string{"from", "to"}}
	for _, line := range r.rows {
		edges.startEdge(line.line, line.at(0), line.at(1))
		switch rest := line.at(2); {
		case len(line.fields) > 3:
			return nil, fmt.Errorf("line %d has an edge with more than two cells and a weight; remove the rest",
				line.line)
		case strings.HasPrefix(rest, "{"):
			for _, m := range attribute().FindAllStringSubmatch(rest, -1) {
				edges.set(attributeKey(m[1], "from", "to"), pythonValue(strings.TrimSpace(m[2])))
			}
		case rest != "":
			edges.set("weight", pythonValue(rest))
		}
		if len(edges.keys) > mostAttributes {
			return nil, errTooManyAttributes
		}
	}
	if r.mentionsDistances && r.given.Kind == "" && slices.Contains(edges.keys, "weight") {
		return nil, ask("a note mentions distances, but the number after an edge is usually its weight",
			asKind(model.Weights, "a larger number is a stronger edge"),
			asKind(model.Distances, "they are distances").likely())
	}
	return r.readEdgeRecords(edges, &edgeList{})
}

func dashFields(m []string) []string {
	// With one hyphen, 1e-5 is a number and AAAC-1 is a name.
	if m[3] != "" && (isNumber(m[3]+"-"+m[4]) || isNumber(m[3]) != isNumber(m[4])) {
		return nil
	}
	return []string{m[1] + m[3], m[2] + m[4], m[5] + m[6]}
}

// areDashEdges tells edges from a table whose names hold a dash, as "T-cell 0.5" and "T-cell,B-cell" do.
func areDashEdges(s typedSample) bool {
	starts := setOf(fieldsAt(s.items, 0))
	hasCellAtBothEnds := slices.ContainsFunc(s.items, func(r row) bool { return starts[r.at(1)] })
	isRow := func(line string) bool {
		fields := strings.Fields(line)
		return len(fields) == 2 && isNumber(fields[1]) && !strings.Contains(line, ":")
	}
	startRows := all(s.lines, isRow) && len(starts) == len(s.items)
	areEnds := len(s.items) == 2*len(s.lines) && repeatsPair(s.items)
	return !slices.ContainsFunc(s.others, isTableLine) && (hasCellAtBothEnds || !startRows && !areEnds)
}

func repeatsPair(items []row) bool {
	seen := map[[2]string]bool{}
	for _, r := range items {
		seen[[2]string{r.at(0), r.at(1)}] = true
	}
	return len(seen) < len(items)
}

// areLetterPairs tells "AB, AC, BC" from a table of two-letter names: no pair comes twice, and letters recur.
func areLetterPairs(s typedSample) bool {
	letters := slices.Concat(fieldsAt(s.items, 0), fieldsAt(s.items, 1))
	return len(s.others) < len(s.items)/2 && !repeatsPair(s.items) && !isDistinct(letters)
}
