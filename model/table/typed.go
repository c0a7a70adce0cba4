package table

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"snnlab/model"
)

var (
	listItem = pattern(`[Nn]\w?\s*\(\s*([^()]+?)\s*\)\s*[=:]\s*(?:[{\[(]([^{}\[\]()]*)[}\])]|([^{}\[\]()=]*)$)`)
	listLike = pattern(`(?m)^\W*[Nn]\w?\s*\([^()]+\)\s*[=:]`)

	edgesLead = pattern(`(?i)^(e|edges?)\s*[=:]\s*|^[*•]\s+|^-\s+`)
	// An edge is (A, B), (A, B, w), or A-B, A--B or A–B with an optional weight.
	tupleEdge = pattern(`^\(\s*([^\s,().]+)\s*,\s*([^\s,().]+)\s*(?:,\s*([^\s,()]+)\s*)?\)(?:\s*[:=]\s*([^\s,;]+))?`)
	dashEdge  = pattern(`^(?:([^\s,;]+?)\s*(?:--|<?->|–|—)\s*([^\s,;:=(]+)|([^\s,;-]+)(?:-| - )([^\s,;:=(-]+))` +
		`(?:\s*[:=(]\s*([^\s,;)]+(?:,\d+$)?)\)?|\s+(-?[\d.]+(?:[/,][\d.]+)?)$)?`)
)

// readTyped reads neighbor lists or edges in the notation of a textbook.
func readTyped(text string, kind model.Kind) (source *model.Source, isTyped bool, err error) {
	if kind == model.Coordinates || kind == model.Distances {
		return nil, false, nil
	}
	lines := sample(text)
	first := strings.ToLower(lines[0])
	hasNeighbors := kind == model.Lists || strings.Contains(first, "nn") || strings.Contains(first, "neighb")
	// A long row of numbers is a table's, and most large inputs can stop here.
	if !hasNeighbors && isLongRowOfNumbers(lines[len(lines)-1]) {
		return nil, false, nil
	}
	if slices.ContainsFunc(lines, startsLikeList) {
		source, err = readLists(typedLines(text), kind)
		return source, true, err
	}
	if lists, found := rowsAsLists(text, kind); found && kind != model.Weights {
		source, err = readLists(lists, kind)
		return source, true, err
	}
	if !areTypedEdges(lines) {
		return nil, false, nil
	}
	source, err = readTypedEdges(typedLines(text), kind)
	return source, true, err
}

func isLongRowOfNumbers(line string) bool {
	const fewestFields, mostWords = 10, 2
	fields := words(line)
	isLong := len(fields) >= fewestFields
	return isLong && count(fields, isNumber) >= len(fields)-mostWords && !strings.Contains(line, "(")
}

func startsLikeList(line string) bool {
	const startBytes = 80
	return listLike().MatchString(width.Fold.String(prefix(line, startBytes)))
}

func typedLines(text string) []string {
	lines := strings.Split(width.Fold.String(text), "\n")
	for i, line := range lines {
		line, _, _ = strings.Cut(" "+line+" ", " # ")
		lines[i] = strings.TrimSpace(line)
		if ruleLine().MatchString(line) {
			lines[i] = ""
		}
	}
	return lines
}

type typedList struct {
	line    int
	owner   int32
	members string // as they were written
}

func readLists(lines []string, asked model.Kind) (*model.Source, error) {
	var cells roster
	var lists []typedList
	hasList := map[string]bool{}
	// Cells with lists are numbered first, so that rows keep the order typed.
	for i, line := range lines {
		items := listItem().FindAllStringSubmatch(line, -1)
		rest := listItem().ReplaceAllString(line, "")
		hasBrokenList := strings.ContainsAny(rest, "{}") || listLike().MatchString(rest)
		hasOtherWords := items != nil && fold(rest) != "" && !isNumber(fold(rest))
		if hasBrokenList || hasOtherWords {
			return nil, fmt.Errorf("line %d is not a neighbor list; write it as N(A) = {B, C}", i+1)
		}
		for _, m := range items {
			owner, err := cells.number(m[1], i+1)
			if err != nil {
				return nil, err
			}
			if int(owner) < len(lists) {
				return nil, fmt.Errorf("line %d gives %s a second list, after line %d; keep one of them",
					i+1, cells.names[owner], lists[owner].line)
			}
			lists = append(lists, typedList{line: i + 1, owner: owner, members: m[2] + m[3]})
			hasList[cells.names[owner]] = true
		}
	}
	neighbors := make([][]int32, len(lists))
	for i, list := range lists {
		seen := map[int32]bool{}
		for _, name := range listMembers(list.members, hasList) {
			member, err := cells.number(name, list.line)
			switch {
			case err != nil:
				return nil, err
			case member == list.owner:
				return nil, fmt.Errorf("line %d lists %s as its own neighbor; "+
					"leave it out, and pass --self to put each cell in its own set", list.line, cells.names[member])
			case seen[member]:
				return nil, fmt.Errorf("line %d lists %s twice; keep one", list.line, cells.names[member])
			}
			neighbors[i] = append(neighbors[i], member)
			seen[member] = true
		}
	}
	source, err := cells.source(model.Lists, asked, "")
	if err != nil {
		return nil, err
	}
	source.Lists = slices.Concat(neighbors, make([][]int32, source.Len()-len(neighbors)))
	return source, nil
}

// listMembers splits at commas, or else at spaces. A text that is the whole
// name of a cell with a list of its own, such as "cell 3", is one member.
func listMembers(text string, hasList map[string]bool) (members []string) {
	if whole := strings.TrimSpace(text); hasList[whole] {
		return []string{whole}
	}
	text = strings.ReplaceAll(strings.TrimRight(text, ". "), " and ", ",")
	if !strings.ContainsAny(text, ",;") {
		text = strings.Join(strings.Fields(text), ",")
	}
	for _, member := range strings.FieldsFunc(text, isCommaOrSemicolon) {
		member = strings.Trim(member, " \t\u00a0'\"‘’“”")
		if member != "" && member != "∅" {
			members = append(members, member)
		}
	}
	return members
}

type typedEdge struct{ from, to, weight string }

// parseEdges reads a line that holds edges and nothing else.
func parseEdges(line string) (edges []typedEdge, ok bool) {
	rest := strings.Trim(edgesLead().ReplaceAllString(line, ""), "{}[] ")
	for rest != "" {
		edge, length := firstEdge(rest)
		if length == 0 {
			return nil, false
		}
		edges = append(edges, edge)
		rest = strings.TrimLeft(rest[length:], ",; \t")
	}
	return edges, edges != nil
}

// firstEdge reads the edge that starts a text. Its length in bytes is 0 if there is none.
func firstEdge(text string) (edge typedEdge, length int) {
	if m := tupleEdge().FindStringSubmatch(text); m != nil {
		return typedEdge{from: strings.Trim(m[1], `'"`), to: strings.Trim(m[2], `'"`), weight: m[3] + m[4]}, len(m[0])
	}
	m := dashEdge().FindStringSubmatch(text)
	if m == nil || isNumber(m[3]+"-"+m[4]) { // 1e-5 is no edge
		return typedEdge{}, 0
	}
	return typedEdge{from: m[1] + m[3], to: m[2] + m[4], weight: m[5] + m[6]}, len(m[0])
}

func hasEdgeMark(line string) bool { return strings.ContainsAny(line, "-–—(") }

// areTypedEdges tells edges from rows such as "AAAC-1 0.5", whose names hold a
// dash: in a graph, some cell is on two edges, and not always at the same end.
func areTypedEdges(lines []string) bool {
	const lastLines, longLineBytes = 5, 300
	if len(lines) >= lastLines && !mostly(lines[len(lines)-lastLines:], hasEdgeMark) {
		return false
	}
	matching, others := 0, 0
	looksLikeRows := true
	starts := map[string]bool{}
	var ends []string
	for _, line := range typedLines(strings.Join(lines, "\n")) {
		// The sample may have cut a long line in the middle of an edge.
		cut := strings.LastIndexAny(line, ") ")
		if len(line) > longLineBytes && cut > 0 {
			line = line[:cut+1]
		}
		edges, ok := parseEdges(line)
		if !ok && line != "" {
			isTableRow := isNumber(line[len(line)-1:]) && strings.ContainsAny(line, ",;\t")
			if matching > 0 || isTableRow {
				others++
			}
		}
		for _, e := range edges {
			isRow := e.weight != "" && !starts[e.from] && strings.HasPrefix(line, e.from+"-"+e.to+" ")
			looksLikeRows = looksLikeRows && isRow
			starts[e.from] = true
			ends = append(ends, e.to)
			matching++
		}
	}
	hasCellAtBothEnds := slices.ContainsFunc(ends, func(end string) bool { return starts[end] })
	return matching > others && (!looksLikeRows || hasCellAtBothEnds)
}

func readTypedEdges(lines []string, asked model.Kind) (*model.Source, error) {
	list := edgeList{asked: asked}
	for i, line := range lines {
		edges, ok := parseEdges(line)
		isProse := !hasEdgeMark(line) && (list.edges == nil || len(strings.Fields(line)) > 3)
		if !ok && strings.Trim(line, "{}[] ") != "" && !isProse {
			return nil, fmt.Errorf("line %d is not an edge; "+
				"write it as A-B, A--B or (A, B), with an optional weight as A-B: 0.5", i+1)
		}
		for _, e := range edges {
			if e.weight == "" {
				e.weight = "1"
			}
			if err := list.add(&sheet{}, i+1, e.from, e.to, e.weight); err != nil {
				return nil, err
			}
		}
	}
	return list.weights()
}
