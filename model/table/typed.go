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
	hasNeighbors := kind == model.Lists || strings.Contains(strings.ToLower(lines[0]), "nn") || strings.Contains(strings.ToLower(lines[0]), "neighb")
	// A long row of numbers is a table's, and most large inputs can stop here.
	if last := words(lines[len(lines)-1]); !hasNeighbors && len(last) >= 10 && count(last, isNumber) >= len(last)-2 && !strings.Contains(lines[len(lines)-1], "(") {
		return nil, false, nil
	}
	if slices.ContainsFunc(lines, func(line string) bool { return listLike().MatchString(width.Fold.String(line[:min(len(line), 80)])) }) {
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

func typedLines(text string) []string {
	lines := strings.Split(width.Fold.String(text), "\n")
	for i, line := range lines {
		line, _, _ = strings.Cut(" "+line+" ", " # ")
		if lines[i] = strings.TrimSpace(line); ruleLine().MatchString(line) {
			lines[i] = ""
		}
	}
	return lines
}

type typedList struct {
	line    int
	owner   int32
	members []string
}

func readLists(lines []string, asked model.Kind) (*model.Source, error) {
	var cells roster
	var lists []typedList
	// Cells with lists are numbered first, so that rows keep the order typed.
	for i, line := range lines {
		items := listItem().FindAllStringSubmatch(line, -1)
		if rest := listItem().ReplaceAllString(line, ""); strings.ContainsAny(rest, "{}") || listLike().MatchString(rest) ||
			items != nil && fold(rest) != "" && !isNumber(fold(rest)) {
			return nil, fmt.Errorf("line %d is not a neighbor list; write it as N(A) = {B, C}", i+1)
		}
		for _, m := range items {
			owner, err := cells.number(m[1], i+1)
			if err != nil {
				return nil, err
			}
			if int(owner) < len(lists) {
				return nil, fmt.Errorf("line %d gives %s a second list, after line %d; keep one of them", i+1, cells.names[owner], lists[owner].line)
			}
			lists = append(lists, typedList{i + 1, owner, listMembers(m[2] + m[3])})
		}
	}
	neighbors := make([][]int32, len(lists))
	for i, list := range lists {
		seen := map[int32]bool{}
		for _, name := range list.members {
			member, err := cells.number(name, list.line)
			switch {
			case err != nil:
				return nil, err
			case member == list.owner:
				return nil, fmt.Errorf("line %d lists %s as its own neighbor; leave it out, and pass --self to put each cell in its own set",
					list.line, cells.names[member])
			case seen[member]:
				return nil, fmt.Errorf("line %d lists %s twice; keep one", list.line, cells.names[member])
			}
			neighbors[i], seen[member] = append(neighbors[i], member), true
		}
	}
	source, err := cells.source(model.Lists, asked, "")
	if err != nil {
		return nil, err
	}
	source.Lists = slices.Concat(neighbors, make([][]int32, source.Len()-len(neighbors)))
	return source, nil
}

func listMembers(text string) (members []string) {
	if text = strings.ReplaceAll(strings.TrimRight(text, ". "), " and ", ","); !strings.ContainsAny(text, ",;") {
		text = strings.Join(strings.Fields(text), ",")
	}
	for _, member := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if member = strings.Trim(member, " \t\u00a0'\"‘’“”"); member != "" && member != "∅" {
			members = append(members, member)
		}
	}
	return members
}

type typedEdge struct{ from, to, weight string }

// parseEdges reads a line that holds edges and nothing else.
func parseEdges(line string) (edges []typedEdge, ok bool) {
	rest := strings.Trim(edgesLead().ReplaceAllString(line, ""), "{}[] ")
	for ; rest != ""; rest = strings.TrimLeft(rest, ",; \t") {
		var edge typedEdge
		m := tupleEdge().FindStringSubmatch(rest)
		if m != nil {
			edge = typedEdge{strings.Trim(m[1], `'"`), strings.Trim(m[2], `'"`), m[3] + m[4]}
		} else if m = dashEdge().FindStringSubmatch(rest); m != nil && !isNumber(m[3]+"-"+m[4]) {
			edge = typedEdge{m[1] + m[3], m[2] + m[4], m[5] + m[6]}
		} else {
			return nil, false
		}
		edges, rest = append(edges, edge), rest[len(m[0]):]
	}
	return edges, edges != nil
}

// areTypedEdges tells edges from rows such as "AAAC-1 0.5", whose names hold a
// dash: in a graph, some cell is on two edges, and not always at the same end.
func areTypedEdges(lines []string) bool {
	if !mostly(lines[max(0, len(lines)-5):], func(line string) bool { return strings.ContainsAny(line, "-–—(") }) && len(lines) > 4 {
		return false
	}
	matching, others, looksLikeRows := 0, 0, true
	starts := map[string]bool{}
	var ends []string
	for _, line := range typedLines(strings.Join(lines, "\n")) {
		// The sample may have cut a long line in the middle of an edge.
		if cut := strings.LastIndexAny(line, ") "); len(line) > 300 && cut > 0 {
			line = line[:cut+1]
		}
		edges, ok := parseEdges(line)
		if !ok && line != "" && (matching > 0 || isNumber(line[len(line)-1:]) && strings.ContainsAny(line, ",;\t")) {
			others++
		}
		for _, e := range edges {
			looksLikeRows = looksLikeRows && e.weight != "" && !starts[e.from] && strings.HasPrefix(line, e.from+"-"+e.to+" ")
			starts[e.from], ends = true, append(ends, e.to)
			matching++
		}
	}
	return matching > others && (!looksLikeRows || slices.ContainsFunc(ends, func(end string) bool { return starts[end] }))
}

func readTypedEdges(lines []string, asked model.Kind) (*model.Source, error) {
	list := edgeList{asked: asked}
	for i, line := range lines {
		edges, ok := parseEdges(line)
		isProse := list.edges == nil && !strings.ContainsAny(line, "-–—(") || len(strings.Fields(line)) > 3 && !strings.ContainsAny(line, "-–—(")
		if !ok && strings.Trim(line, "{}[] ") != "" && !isProse {
			return nil, fmt.Errorf("line %d is not an edge; write it as A-B, A--B or (A, B), with an optional weight as A-B: 0.5", i+1)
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
