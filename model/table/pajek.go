package table

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
)

// Pajek has sections. *Vertices N is followed by lines of a number and a name, *Edges and *Arcs by
// two numbers and a weight, *Edgeslist and *Arcslist by lists, and *Matrix by the rows of a matrix.

func isPajek(text string) bool {
	start := strings.ToLower(strings.Join(head(sample(prefix(text, sampleBytes)), 2), "\n"))
	hasTitle := strings.HasPrefix(start, "*network") && strings.Contains(start, "\n*")
	return hasTitle || strings.HasPrefix(start, "*vertices")
}

func (r *reader) readPajek(_ context.Context, text string) (*model.Source, error) {
	s := &sheet{}
	if err := s.splitLines(text, 1, spacedFields); err != nil {
		return nil, err
	}
	n := newNetwork("Pajek")
	var section string
	var sectionRows int
	for _, line := range s.rows {
		first := line.at(0)
		var err error
		switch {
		case strings.HasPrefix(first, "%") || isMarked(first):
			r.account.Omit(line.line, comment)
		case strings.HasPrefix(first, "*"):
			section, sectionRows = strings.ToLower(first), 0
			if section == "*vertices" {
				err = n.addVertices(line)
			}
		default:
			sectionRows++
			err = n.addPajek(section, sectionRows, line)
		}
		if err != nil {
			return nil, err
		}
	}
	return r.readNetwork(n)
}

func (n *network) addVertices(line row) error {
	vertices, ok := whole(line.at(1))
	switch {
	case !ok || len(n.nodes.rows) > 0:
		return fmt.Errorf("line %d must be the only *Vertices, and give their number; save one network alone",
			line.line)
	case vertices > model.MaxCells:
		return errTooManyCells
	}
	n.nodes.keys = append(n.nodes.keys, "label")
	for _, number := range numbered(vertices, 1) {
		n.nodes.rows = append(n.nodes.rows, row{line: line.line, fields: []string{number, number}})
	}
	return nil
}

// addPajek adds a line, which is that one among its section's, counting from 1.
func (n *network) addPajek(section string, place int, line row) error {
	addEdge := func(from, to, weight string) {
		n.edges.startEdge(line.line, from, to)
		if weight != "" {
			n.edges.set("weight", weight)
		}
	}
	vertex, _ := whole(line.at(0))
	switch {
	case section == "*vertices" && vertex >= 1 && vertex <= len(n.nodes.rows):
		if name := line.at(1); name != "" { // what follows the name says how to draw the vertex
			n.nodes.rows[vertex-1].fields[1] = name
		}
	case section == "*edges" || section == "*arcs":
		weight := line.at(2)
		if len(line.fields) > 3 && !isNumber(weight) { // how to draw the edge, as in "c Blue"
			weight = ""
		}
		addEdge(line.at(0), line.at(1), weight)
	case slices.Contains([]string{"*edgeslist", "*arcslist"}, section):
		for _, to := range line.fields[1:] {
			addEdge(line.at(0), to, "")
		}
	case section == "*matrix":
		for j, weight := range line.fields {
			if !(&sheet{}).isZero(weight) {
				addEdge(strconv.Itoa(place), strconv.Itoa(j+1), weight)
			}
		}
	default:
		return fmt.Errorf("line %d is not a vertex or an edge of the network; save the network alone", line.line)
	}
	return nil
}
