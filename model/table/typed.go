package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

// The parts that several notations have.
const (
	aName       = `('[^']*'|"[^"]*"|(?:np\.\w+\([^()]*\))|[^,;(){}\[\]]+?)`
	aDictionary = `\{[^{}]*\}`
)

// notations lists the notations in the order in which they are tried.
var notations = []*notation{
	{
		name: "a neighbor list", example: "N(A) = {B, C}", signs: "(",
		item:   pattern(`^[Nn]\w?\s*\(\s*([^()]+?)\s*\)\s*[=:]\s*(?:[{\[(]([^{}\[\]()]*)[}\])]|([^{}\[\]()=]*)$)`),
		fields: func(m []string) []string { return []string{m[1], m[2] + m[3]} },
		read:   (*reader).readTypedLists,
	},
	{
		name: "a pair and its number", example: "d(A,B) = 1 or w(A,B) = 1", signs: "=",
		item: pattern(`^(?:([dDwW])\s*\(\s*([^\s,()][^,()]*?)\s*,\s*([^\s,()][^,()]*?)\s*\)|(\p{Lu})(\p{Lu})|(\p{Ll})(\p{Ll}))\s*=\s*` +
			`([^\s,;]+(?:,\d+)?)`),
		fields: func(m []string) []string {
			return []string{m[2] + m[4] + m[6], m[3] + m[5] + m[7], m[8], strings.ToLower(cmp.Or(m[1], "d"))}
		},
		fits: func(s typedSample) bool { return isNumber(s.items[0].at(2)) },
		read: (*reader).readPairValues,
	},
	{
		name: "a pair in brackets", example: "(A, B), or (A, B, 0.5) with a weight", signs: "({", givesEdges: true,
		item: pattern(`^[({]\s*` + aName + `\s*,\s*` + aName + `\s*(?:,\s*(` + aDictionary + `|[^(){}]+?)\s*)?[)}]` +
			`(?:\s*[:=]\s*([^\s,;}]+))?`),
		fields: tupleFields,
		read:   (*reader).readTuples,
	},
	{
		name: "a point", example: "A = (1, 2)", signs: "([",
		item:   pattern(`^([^(){}\[\]=:,;]*?)\s*[=:]?\s*[(\[]([^()\[\]]*)[)\]]`),
		fields: pointFields,
		read:   (*reader).readTypedPoints,
	},
	{
		name: "an edge as networkx writes it", example: "A B {'weight': 0.5}", signs: "{",
		item:   pattern(`^([^\s,:={]+)[\s,]+([^\s,:={]+)[\s,]+(` + aDictionary + `)$`),
		fields: func(m []string) []string { return m[1:] },
		fits:   func(s typedSample) bool { return s.items[0].at(2) == "{}" || strings.Contains(s.items[0].at(2), ":") },
		read:   (*reader).readTypedEdges,
	},
	{
		name: "a name and its list", example: "A: B, C", signs: ":>→=",
		item: pattern(`^('[^']*'|"[^"]*"|[^,;:=>→{}\[\]\t]+?)\s*(?::|->|→|=)\s*` +
			`(?:[{\[(]([^{}\[\]()]*)[}\])]|([^{}\[\]():=>→]*)$)`),
		fields: func(m []string) []string { return []string{unquotedName(m[1]), m[2] + m[3]} },
		fits:   areOwnerLines,
		read:   (*reader).readOwnerLines,
	},
	{
		name: "an edge", example: "A-B, A--B or (A, B), with an optional weight as A-B: 0.5", signs: "-–—→", givesEdges: true,
		item: pattern(`^(?:([^\s,;:={\[]+?)\s*(?:--|<?->|–|—|→)\s*([^\s,;:=(}\]]+)|([^\s,;:={\[-]+)(?:-| - )([^\s,;:=(}\]-]+))` +
			`(?:\s*[:=(]\s*([^\s,;)}]+(?:,\d+$)?)\)?|\s+(-?[\d.]+(?:[/,][\d.]+)?)$)?`),
		fields: dashFields,
		fits:   areDashEdges,
		read:   (*reader).readTypedEdges,
	},
	{
		name: "an edge", example: "AB", signs: ",; ", givesEdges: true,
		item:   pattern(`^([A-Z]{2}|[a-z]{2})\b`),
		fields: func(m []string) []string { return strings.Split(m[1], "") },
		fits:   areLetterPairs,
		read:   (*reader).readTypedEdges,
	},
}

// spreadMembers splits each row's second field into a field for each member.
func (r *reader) spreadMembers() {
	owners := setOf(fieldsAt(r.rows, 0))
	for i, line := range r.rows {
		r.rows[i].fields = append([]string{line.at(0)}, listMembers(line.at(1), owners)...)
	}
	r.listColumns()
	r.columns[0].role = model.AsNames
}

func (r *reader) readTypedLists(context.Context) (*model.Source, error) {
	r.spreadMembers()
	lists := make([]writtenList, len(r.rows))
	for i, line := range r.rows {
		lists[i] = writtenList{line.line, line.at(0), line.fields[1:]}
		if slices.Contains(lists[i].members, line.at(0)) {
			return nil, fmt.Errorf("line %d lists %s as its own neighbor; "+
				"leave it out, and pass --self to put each cell in its own set", line.line, clean(line.at(0)))
		}
	}
	return r.listsOf(lists)
}

var digitAfterMark = pattern(`[:=]\d`)

// areOwnerLines tells lists from edges such as "A-B: 2" and "E = {A-B}", and from a table with names such as chr1:100.
func areOwnerLines(s typedSample) bool {
	hasDash := func(text string) bool { return strings.ContainsAny(text, "-–—") }
	isEdge := func(r row) bool { return hasDash(r.at(0)) && isNumber(r.at(1)) }
	isEdgeSet := func(r row) bool { return setName().FindString(r.at(0)+"=") != "" && hasDash(r.at(1)) }
	owners := setOf(fieldsAt(s.items, 0))
	listsOwners := func(r row) bool { return all(words(r.at(1)), func(name string) bool { return owners[name] }) }
	switch {
	case len(owners) < len(s.items) || len(s.items) <= len(s.others) || slices.ContainsFunc(s.others, isTableLine):
		return false
	case mostly(s.items, isEdge) || len(s.items) <= 2 && slices.ContainsFunc(s.items, isEdgeSet):
		return false
	}
	return !mostly(s.lines, digitAfterMark().MatchString) || all(s.items, listsOwners)
}

// isTableLine reports whether a line is a header or a row, with a separator and no words between spaces.
func isTableLine(line string) bool {
	isHeader := !strings.ContainsAny(line, " -")
	return strings.ContainsAny(line, ",;\t") && (isHeader || isNumber(last(words(". "+line))))
}

// readOwnerLines reads "A: B, C" as a list, and "A: 1, 2" as a point unless the numbers are cells.
func (r *reader) readOwnerLines(ctx context.Context) (*model.Source, error) {
	r.spreadMembers()
	areNumbers := mostly(r.rows, func(line row) bool { return isNumber(line.at(1)) })
	isNumbered := all(r.rows, func(line row) bool { return all(line.fields, isWhole) })
	switch kind := r.given.Kind; {
	case kind == "" && isNumbered && !listOnlyOwners(r.rows):
		return r.readNumberedLists()
	case kind == model.Coordinates || kind == model.Distances || kind == "" && areNumbers && !isNumbered:
		return r.readColumns(ctx)
	}
	// A title such as "Exercise 3: neighbors" has the same shape, but shares no name with the lists.
	isApart := r.apartness()
	for _, line := range []row{r.rows[0], last(r.rows)} {
		if len(r.rows) > 2 && isApart(line) && isTypedProse(line.text()) {
			return nil, ask(fmt.Sprintf("line %d (%s) could be a note or a list", line.line, line.text()),
				asSkipped(line).likely(), asRow(line))
		}
	}
	assign(model.AsNeighbors, r.columns[1:]...)
	return r.readLists(false)
}

// readNumberedLists reads lines such as "1: 2, 3", once it is known that they are not points.
func (r *reader) readNumberedLists() (*model.Source, error) {
	if r.given.Kind == "" {
		return nil, ask("the numbers after each name could be its coordinates, or other cells",
			asKind(model.Coordinates, "each line is a point"), asKind(model.Lists, "they are its nearest neighbors"),
			asKind(model.Weights, "they are its edges"))
	}
	assign(model.AsNeighbors, r.columns[1:]...)
	return r.readLists(true)
}

func (r *reader) readPairValues(context.Context) (*model.Source, error) {
	symbol := r.rows[0].at(3)
	if at := slices.IndexFunc(r.rows, func(line row) bool { return line.at(3) != symbol }); at >= 0 {
		return nil, fmt.Errorf("line %d mixes distances with weights; give only d(A,B), or only w(A,B)", r.rows[at].line)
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
	areWhole := all(ends, func(line row) bool { return all(line.fields, isWhole) })
	hasAttributes := strings.HasPrefix(r.rows[0].at(2), "{")
	switch kind := r.given.Kind; {
	case kind == model.Coordinates || kind == "" && areNumbers && !hasAttributes && (!areWhole || len(r.columns) > 3):
		return r.readBracketedPoints(ctx, false)
	case kind == "" && areWhole && !hasAttributes && !isPlainGraph(ends):
		return nil, ask("each pair in brackets could be an edge or a point",
			asKind(model.Weights, "each is an edge"), asKind(model.Coordinates, "each is a point").likely())
	}
	return r.readTypedEdges(ctx)
}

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
		edges.rows = append(edges.rows, row{line: line.line, fields: head(line.fields, 2)})
		switch rest := line.at(2); {
		case len(line.fields) > 3:
			return nil, fmt.Errorf("line %d has an edge with more than two cells and a weight; remove the rest", line.line)
		case strings.HasPrefix(rest, "{"):
			for _, m := range attribute().FindAllStringSubmatch(rest, -1) {
				edges.set(m[1], pythonValue(strings.TrimSpace(m[2])))
			}
		case rest != "":
			edges.set("weight", pythonValue(rest))
		}
		if len(edges.keys) > mostAttributes {
			return nil, errTooManyAttributes
		}
	}
	edges.fill("weight", "1")
	return r.readEdgeRecords(edges, &edgeList{})
}

func pointFields(m []string) []string {
	separator := ","
	if strings.Contains(m[2], ";") {
		separator = ";"
	}
	coordinates := strings.Split(m[2], separator)
	if len(coordinates) == 1 {
		coordinates = strings.Fields(m[2])
	}
	isCoordinate := func(field string) bool { return isNumber(strings.TrimSpace(field)) }
	if !slices.ContainsFunc(coordinates, isCoordinate) || slices.Contains(coordinates, "") { // R prints [1,] and [,1]
		return nil
	}
	return append([]string{unquotedName(m[1])}, coordinates...)
}

// readTypedPoints reads points whose first field is their name, which is blank if they have none.
func (r *reader) readTypedPoints(ctx context.Context) (*model.Source, error) {
	return r.readBracketedPoints(ctx, !r.columns[0].isBlank)
}

func (r *reader) readBracketedPoints(ctx context.Context, isNamed bool) (*model.Source, error) {
	if len(r.rows) > model.MaxCells {
		return nil, errTooManyCells
	}
	isNumbered := all(r.rows, func(line row) bool { return all(line.fields, isWhole) })
	if isNamed {
		r.columns[0].role = model.AsNames
	}
	if isNamed && isNumbered && listOnlyOwners(r.rows) && r.given.Kind != model.Coordinates {
		return r.readNumberedLists()
	}
	b, err := r.findBody()
	if err != nil {
		return nil, err
	}
	if len(r.withRole(model.AsLabels)) > 0 || len(b.columns) == 0 {
		return nil, errors.New("a point holds something that is not a number; write each as A = (1, 2)")
	}
	return r.readPoints(ctx, b)
}

func dashFields(m []string) []string {
	// With one hyphen, 1e-5 is a number and AAAC-1 is a name.
	if m[3] != "" && (isNumber(m[3]+"-"+m[4]) || isNumber(m[3]) != isNumber(m[4])) {
		return nil
	}
	return []string{m[1] + m[3], m[2] + m[4], m[5] + m[6]}
}

// areDashEdges tells edges from a table whose names hold a dash, as "T-cell 0.5" does.
func areDashEdges(s typedSample) bool {
	starts, ends := setOf(fieldsAt(s.items, 0)), fieldsAt(s.items, 1)
	hasCellAtBothEnds := slices.ContainsFunc(ends, func(end string) bool { return starts[end] })
	written := map[[2]string]bool{}
	for _, r := range s.items {
		written[[2]string{r.at(0), r.at(1)}] = true
	}
	// In a table, such a name starts a row of its own, or is repeated whole as the end of an edge.
	isRow := func(line string) bool {
		return len(strings.Fields(line)) == 2 && isNumber(last(strings.Fields(line))) && !strings.Contains(line, ":")
	}
	areNames := all(s.lines, isRow) && len(starts) == len(s.items) || len(written) < len(s.items) && len(s.items) == 2*len(s.lines)
	return !slices.ContainsFunc(s.others, isTableLine) && (hasCellAtBothEnds || !areNames)
}

// areLetterPairs tells "AB, AC, BC" from a table of two-letter names: no pair comes twice, and letters recur.
func areLetterPairs(s typedSample) bool {
	items := s.items
	var pairs []string
	for _, r := range items {
		pairs = append(pairs, r.at(0)+r.at(1))
	}
	return len(s.others) < len(items)/2 && isDistinct(pairs) && !isDistinct(slices.Concat(fieldsAt(items, 0), fieldsAt(items, 1)))
}
