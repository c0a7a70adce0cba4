package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

// possibleNeighbors returns the columns that --columns names, or else those that have no role.
func (r *reader) possibleNeighbors() []*column {
	if r.given.Columns != "" {
		return r.withRole(chosen)
	}
	return r.free()
}

// findHeadedNeighbors reports whether the headings say that the columns after the names are neighbors.
func (r *reader) findHeadedNeighbors() bool {
	hasAxis := slices.ContainsFunc(r.header.fields, isAxisHeading)
	if r.wantsMeasurements() || r.isHeaderComment || r.isSquareByNames() || hasAxis {
		return false
	}
	columns := r.possibleNeighbors()
	// One heading may stand over all the neighbors.
	continuesHeading := r.hasHeader() && isNeighborHeading(last(r.header.fields))
	neighbors := filter(columns, func(c *column) bool {
		return isNeighborHeading(c.heading) || continuesHeading && c.index >= len(r.header.fields)
	})
	isMeasured := func(c *column) bool { return isNumber(r.rows[0].at(c.index)) && !r.isWhole(c) }
	// Beside other columns, numbers under one bare "neighbors" are a count of them.
	isCount := len(neighbors) == 1 && !r.isText(neighbors[0]) && !strings.ContainsAny(neighbors[0].heading, "01")
	if len(neighbors) == 0 || len(columns) > 1 && (isCount || slices.ContainsFunc(neighbors, isMeasured)) {
		return false
	}
	assign(model.AsNeighbors, neighbors...)
	return true
}

// findListedNames reports whether each row is a name and then other names.
func (r *reader) findListedNames() bool {
	kind, named := r.given.Kind, r.withRole(model.AsNames)
	if r.wantsMeasurements() || len(named) == 0 || !r.isText(named[0]) {
		return false
	}
	neighbors := r.possibleNeighbors()
	if len(neighbors) == 0 || !all(neighbors, r.isText) {
		return false
	}
	isOneField := len(neighbors) == 1 && r.holdsLists(named[0], neighbors[0])
	if kind == "" && !isOneField && !listOnlyOwners(project(r.rows, slices.Concat(named, neighbors))) {
		return false
	}
	assign(model.AsNeighbors, neighbors...)
	return true
}

// wantsMeasurements reports whether the kind that was asked for rules out lists of names.
func (r *reader) wantsMeasurements() bool {
	return r.given.Kind == model.Coordinates || r.given.Kind == model.Distances
}

// holdsLists reports whether a field of the column holds several of the names.
func (s *sheet) holdsLists(names, c *column) bool {
	start := head(s.rows, sampleLines)
	if !slices.ContainsFunc(start, func(r row) bool { return strings.ContainsAny(r.at(c.index), ",; 、") }) {
		return false
	}
	owners := setOf(s.fieldsOf(names))
	return slices.ContainsFunc(start, func(r row) bool {
		members := listMembers(r.at(c.index), owners)
		return len(members) > 1 && all(members, func(name string) bool { return owners[name] })
	})
}

// listOnlyOwners reports whether each row starts with a name of its own, and holds no other names than those.
func listOnlyOwners(rows []row) bool {
	owners := setOf(fieldsAt(rows, 0))
	isOwner := func(name string) bool { return owners[name] || isMissing(name) }
	return len(owners) == len(rows) && all(rows, func(r row) bool { return all(r.fields, isOwner) })
}

var errNoLists = formErrorf("it holds no neighbor lists; write one a line, as N(A) = {B, C}")

// writtenList is one cell's neighbors as they were written. A name that is already clean needs its Guard again.
type writtenList struct {
	line    int
	owner   string
	members []string
}

// readLists reads the columns of neighbors. Unless it is sure that they are lists, it asks about any that fit a graph.
func (r *reader) readLists(isSure bool) (*model.Source, error) {
	named, neighbors := r.withRole(model.AsNames), r.withRole(model.AsNeighbors)
	hasRowForEach := len(named) == 1 && len(neighbors) == 1 && isSure && r.given.Kind != model.Weights
	if hasRowForEach && !isDistinct(r.fieldsOf(named[0])) && !r.holdsLists(named[0], neighbors[0]) {
		return r.readNeighborRows(named[0], neighbors[0])
	}
	names, err := r.names()
	if err != nil {
		return nil, err
	}
	if err := r.findLabels(); err != nil {
		return nil, err
	}
	assign(model.LeftOut, r.free()...)
	rows := project(r.rows, neighbors)
	owners := setOf(names)
	for i, line := range rows {
		if len(neighbors) == 1 {
			line.fields = listMembers(strings.Trim(line.at(0), "{}[]() "), owners)
		}
		rows[i].fields = filter(line.fields, func(field string) bool { return !isPadding(field, owners) })
	}
	if names, err = r.nameIndices(rows, names); err != nil {
		return nil, err
	}
	lists := make([]writtenList, len(rows))
	for i, line := range rows {
		lists[i] = writtenList{line.line, Guard(names[i]), line.fields}
	}
	if r.given.Kind == model.Weights {
		return r.graphOf(lists)
	}
	source, err := r.listsOf(lists)
	if err != nil {
		return nil, err
	}
	if !isSure && r.given.Kind == "" && fitsGraph(source.Lists) {
		return nil, ask("each line could list a cell's nearest neighbors, or its edges in a graph",
			asKind(model.Lists, "they are nearest neighbors"), asKind(model.Weights, "they are edges"))
	}
	return source, r.addLabelsAndPositions(source)
}

// isPadding reports whether a field stands where a list has no more neighbors. A cell may be named NA, though.
func isPadding(field string, owners map[string]bool) bool { return isMissing(field) && !owners[field] }

// nameIndices replaces the numbers of rows with their names, if the neighbors are such numbers. It returns the names.
func (r *reader) nameIndices(rows []row, names []string) ([]string, error) {
	owners := setOf(names)
	isOwner := func(name string) bool { return owners[clean(name)] }
	areNamed := all(rows, func(line row) bool { return all(line.fields, isOwner) })
	base := indexBase(rows)
	switch {
	case names != nil && (areNamed || base < 0):
		return names, nil
	case base < 0:
		return nil, errors.New("it does not say whose list each row is; start each row with its cell's name, " +
			"or give only the numbers of rows, as scikit-learn and Seurat do")
	case names == nil:
		names = numbered(len(rows), base)
	}
	for _, line := range rows {
		for at, field := range line.fields {
			index, _ := whole(field)
			line.fields[at] = Guard(names[index-base])
		}
	}
	r.account.Remarkf("the neighbors are numbers of rows, from %d", base)
	return names, nil
}

// fitsGraph reports whether the lists give every edge from both ends, or every edge from only one.
// Nearest neighbors seldom do the first and never the second, because the closest two cells list each other.
func fitsGraph(lists [][]int32) bool {
	arrows, returned, chained := 0, 0, 0
	for i, list := range lists {
		for _, j := range list {
			arrows++
			if slices.Contains(lists[j], int32(i)) {
				returned++
			}
			chained += len(lists[j])
		}
	}
	return returned == arrows || returned == 0 && chained > 0
}

// listsOf makes a source of lists. Cells with lists are numbered first, so that rows keep their order.
func (r *reader) listsOf(lists []writtenList) (*model.Source, error) {
	var cells roster
	if err := cells.declareOwners(lists); err != nil {
		return nil, err
	}
	neighbors := make([][]int32, len(lists))
	listedBy := map[int32]int{}
	selves := 0
	for i, list := range lists {
		for _, name := range list.members {
			member, err := cells.number(name, list.line)
			switch {
			case err != nil:
				return nil, err
			case listedBy[member] == i+1:
				return nil, fmt.Errorf("line %d lists %s twice; keep one", list.line, cells.names[member])
			case int(member) == i:
				selves++
			default:
				neighbors[i] = append(neighbors[i], member)
			}
			listedBy[member] = i + 1
		}
	}
	if selves > 0 {
		r.account.Remarkf("the cell itself was taken out of %d of the lists, and --self puts it in its own set", selves)
	}
	source, err := cells.source(model.Lists, r.given.Kind, "")
	if err == nil {
		source.Lists = slices.Concat(neighbors, make([][]int32, source.Len()-len(neighbors)))
	}
	return source, err
}

func (r *roster) declareOwners(lists []writtenList) error {
	for i, list := range lists {
		owner, err := r.declare(list.owner, list.line)
		if err != nil {
			return err
		}
		if int(owner) < i {
			return fmt.Errorf("line %d gives %s a second list, after line %d; keep one of them",
				list.line, r.names[owner], lists[owner].line)
		}
	}
	return nil
}

// graphOf reads each list as the edges of its cell.
func (r *reader) graphOf(lists []writtenList) (*model.Source, error) {
	var edges edgeList
	if err := edges.declareOwners(lists); err != nil {
		return nil, err
	}
	for i, list := range lists {
		for _, name := range list.members {
			member, err := edges.number(name, list.line)
			if err != nil {
				return nil, err
			}
			edges.join(int32(i), member, 1, list.line)
		}
	}
	assign(model.LeftOut, slices.Concat(r.withRole(model.AsLabels), r.withRole(model.AsPositions))...)
	return r.weightsOf(&edges)
}
