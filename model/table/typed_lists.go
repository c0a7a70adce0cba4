package table

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

var neighborLists = &notation{
	name: "a neighbor list", example: "N(A) = {B, C}", signs: "(",
	item:   pattern(`^[Nn]\w?\s*\(\s*([^()]+?)\s*\)\s*[=:]\s*(?:[{\[(]([^{}\[\]()]*)[}\])]|([^{}\[\]()=]*)$)`),
	fields: func(m []string) []string { return []string{m[1], m[2] + m[3]} },
	read:   (*reader).readTypedLists,
}

var ownerLines = &notation{
	name: "a name and its list", example: "A: B, C", signs: ":>→=",
	item: pattern(`^('[^']*'|"[^"]*"|[^,;:=>→{}\[\]\t]+?)\s*(?::|->|→|=)\s*` +
		`(?:[{\[(]([^{}\[\]()]*)[}\])]|([^{}\[\]():=>→]*)$)`),
	fields: func(m []string) []string { return []string{unquotedName(m[1]), m[2] + m[3]} },
	fits:   areOwnerLines,
	read:   (*reader).readOwnerLines,
}

// spreadMembers splits each row's second field into a field for each member.
func (r *reader) spreadMembers() {
	r.bareOwners()
	owners := setOf(fieldsAt(r.rows, 0))
	for i, line := range r.rows {
		r.rows[i].fields = append([]string{line.at(0)}, listMembers(line.at(1), owners)...)
	}
	r.listColumns()
	r.columns[0].role = model.AsNames
}

var wordedOwner = pattern(`^(.+[ (])([^ ()]+)\)?$`)

// bareOwners takes off the words that stand before every owner but before no member, as in "Neighbors of A" or "V(A)".
func (r *reader) bareOwners() {
	first := wordedOwner().FindStringSubmatch(r.rows[0].at(0))
	if first == nil || len(r.rows) < 2 {
		return
	}
	var owners, members []string
	for _, line := range r.rows {
		m := wordedOwner().FindStringSubmatch(line.at(0))
		if m == nil || m[1] != first[1] || isNumber(m[2]) || strings.Contains(line.at(1), m[1]) {
			return
		}
		owners, members = append(owners, m[2]), append(members, listMembers(line.at(1), nil)...)
	}
	isOwner := setOf(owners)
	if slices.ContainsFunc(members, func(name string) bool { return isOwner[name] }) {
		for i, owner := range owners {
			r.rows[i].fields[0] = owner
		}
	}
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
	// A data.table prints "1:" before each row, under a header.
	headsRows := func(line string) bool { return len(words(line)) == len(words(s.items[0].at(1))) }
	switch {
	case len(s.others) > 1 && s.items[0].at(0) == "1" && all(s.others, headsRows):
		return false
	case len(owners) < len(s.items) || len(s.items) <= len(s.others) || slices.ContainsFunc(s.others, isTableLine):
		return false
	case mostly(s.items, isEdge) || len(s.items) <= 2 && slices.ContainsFunc(s.items, isEdgeSet):
		return false
	}
	return !mostly(s.lines, digitAfterMark().MatchString) || all(s.items, listsOwners)
}

// readOwnerLines reads "A: B, C" as a list, and "A: 1, 2" as a point unless the numbers are cells.
func (r *reader) readOwnerLines(ctx context.Context) (*model.Source, error) {
	r.spreadMembers()
	areNumbers := mostly(r.rows, func(line row) bool { return isNumber(line.at(1)) })
	isNumbered := all(r.rows, row.isAllWhole)
	switch kind := r.given.Kind; {
	case kind == "" && isNumbered && !listOnlyOwners(r.rows):
		return r.readNumberedLists()
	case r.wantsMeasurements(), kind == "" && areNumbers && !isNumbered:
		return r.readColumns(ctx)
	}
	// A title such as "Exercise 3: neighbors" has the same shape, but shares no name with the lists.
	for _, line := range []row{r.rows[0], last(r.rows)} {
		if len(r.rows) > 2 && r.isApart(line) && isTypedProse(line.text()) {
			return nil, ask(line.place()+" could be a note or a list", asSkipped(line).likely(), asRow(line))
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

var (
	commaLike   = strings.NewReplacer(" and ", ",", "、", ",", "،", ",")
	conjunction = pattern(`^(.+) (&|[yeiи]|et|en|und|och|og|ve|dan)$`)
)

// listMembers splits at commas, or else at spaces. A text that is the whole
// name of a cell with a list of its own, such as "cell 3", is one member.
func listMembers(text string, owners map[string]bool) (members []string) {
	if whole := strings.TrimSpace(text); owners[whole] {
		return []string{whole}
	}
	text = commaLike.Replace(strings.TrimRight(text, ". 。"))
	if at := strings.LastIndexByte(text, ' '); at > 0 && owners[text[at+1:]] {
		if m := conjunction().FindStringSubmatch(text[:at]); m != nil && !owners[m[2]] {
			text = m[1] + "," + text[at:]
		}
	}
	if !strings.ContainsAny(text, ",;") {
		text = strings.Join(strings.Fields(text), ",")
	}
	for member := range strings.FieldsFuncSeq(text, isCommaOrSemicolon) {
		if member = unquotedName(member); member != "" && member != "∅" {
			members = append(members, member)
		}
	}
	return members
}

func unquotedName(text string) string { return strings.Trim(text, " \t\u00a0'\"‘’“”") }
