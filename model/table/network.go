package table

import (
	"errors"
	"fmt"
	"slices"

	"snnlab/model"
)

// network is a graph as GML, GraphML and Pajek give it: nodes and edges, each with named attributes.
type network struct {
	format       string
	nodes, edges records
}

// records is a table that grows a column for each new attribute.
type records struct {
	keys []string
	rows []row
}

func (t *records) start(line int) { t.rows = append(t.rows, row{line: line}) }

// set gives the latest record an attribute.
func (t *records) set(key, value string) {
	at := slices.Index(t.keys, key)
	if at < 0 {
		at, t.keys = len(t.keys), append(t.keys, key)
	}
	t.rows[len(t.rows)-1].put(at, value)
}

// put sets a field, and lengthens the row if it must.
func (r *row) put(at int, value string) {
	for len(r.fields) <= at {
		r.fields = append(r.fields, "")
	}
	r.fields[at] = value
}

// attributeKey keeps an attribute's name clear of the reserved keys, which say which node or edge a record is.
func attributeKey(name string, reserved ...string) string {
	if slices.Contains(reserved, name) {
		return "data " + name
	}
	return name
}

// get returns every record's value of an attribute, or nil if none has it.
func (t *records) get(key string) []string {
	if at := slices.Index(t.keys, key); at >= 0 {
		return fieldsAt(t.rows, at)
	}
	return nil
}

// fill gives a value to each record that lacks an attribute which others have.
func (t *records) fill(key, value string) {
	at := slices.Index(t.keys, key)
	if at < 0 {
		return
	}
	for i := range t.rows {
		if t.rows[i].at(at) == "" {
			t.rows[i].put(at, value)
		}
	}
}

// mostAttributes keeps a broken file from making a table of millions of columns.
const mostAttributes = 1000

var errTooManyAttributes = fmt.Errorf("it is past the limit of %d attributes; keep only the names and the weights",
	mostAttributes)

func (n *network) check() error {
	switch {
	case len(n.nodes.rows) > model.MaxCells:
		return errTooManyCells
	case max(len(n.nodes.keys), len(n.edges.keys)) > mostAttributes:
		return errTooManyAttributes
	}
	return nil
}

func newNetwork(format string) *network {
	return &network{
		format: format,
		nodes:  records{keys: []string{"id"}},
		edges:  records{keys: []string{"source", "target"}},
	}
}

// startEdge adds a record whose first two attributes are the ends of an edge.
func (t *records) startEdge(line int, source, target string) {
	t.rows = append(t.rows, row{line: line, fields: []string{source, target}})
}

// readNetwork reads the edges as a table of pairs, so their attributes get roles as columns do.
func (r *reader) readNetwork(n *network) (*model.Source, error) {
	ids := n.nodes.get("id")
	names, nameKey := ids, "id"
	for _, key := range []string{"label", "name"} {
		given := n.nodes.get(key)
		if given != nil && isDistinct(given) && !slices.Contains(given, "") {
			names, nameKey = given, key
		}
	}
	var list edgeList
	nameOf := map[string]string{}
	for i, node := range n.nodes.rows {
		if _, isRepeated := nameOf[ids[i]]; isRepeated {
			return nil, fmt.Errorf("line %d repeats the node %s; give each node an id of its own",
				node.line, clip(ids[i]))
		}
		if _, err := list.declare(names[i], node.line); err != nil {
			return nil, err
		}
		nameOf[ids[i]] = names[i]
	}
	for _, edge := range n.edges.rows {
		for end := range 2 {
			name, isKnown := nameOf[edge.at(end)]
			if !isKnown {
				return nil, fmt.Errorf("line %d has an edge to %q, which is not a node; add it or remove the edge",
					edge.line, clip(edge.at(end)))
			}
			edge.fields[end] = name
		}
	}
	source, err := r.readEdgeRecords(n.edges, &list)
	if err != nil {
		return nil, err
	}
	source.Form = n.format
	return source, r.addNodeLabels(source, n, nameKey)
}

// readEdgeRecords reads records whose first two attributes are the ends of an edge.
func (r *reader) readEdgeRecords(edges records, list *edgeList) (*model.Source, error) {
	if r.given.givesOtherRoles() {
		return nil, errors.New("in this form of graph only the weights can be chosen, with --columns")
	}
	if r.given.Kind != model.Distances { // an edge with no number weighs 1, but a distance has no usual value
		edges.fill("weight", "1")
	}
	isUsual := func(key string) bool { return key == "weight" }
	r.hasColumns = r.given.Columns != "" || !all(edges.keys[2:], isUsual)
	if err := r.adopt(&sheet{header: row{fields: edges.keys}, rows: edges.rows}); err != nil {
		return nil, err
	}
	assign(model.AsPairs, r.columns[:2]...)
	return r.readPairsInto(list)
}

// addNodeLabels keeps the nodes' attributes that are labels.
func (r *reader) addNodeLabels(source *model.Source, n *network, nameKey string) error {
	nodes := &sheet{header: row{fields: n.nodes.keys}, rows: n.nodes.rows}
	nodes.listColumns()
	for _, c := range nodes.columns[1:] {
		isLabels := nodes.isText(c) || isLabelHeading(c.heading)
		switch {
		case c.heading == nameKey:
			c.role = model.AsNames
		case isLabels:
			c.role = model.AsLabels
		default:
			c.role = model.LeftOut
		}
	}
	r.remarkOnNodeColumns(nodes)
	return nodes.addLabelsAndPositions(source)
}

// remarkOnNodeColumns accounts for the columns that a graph has for its nodes.
func (r *reader) remarkOnNodeColumns(nodes *sheet) {
	for _, role := range []model.Role{model.AsPositions, model.AsLabels, model.LeftOut} {
		if columns := nodes.withRole(role); len(columns) > 0 {
			r.account.Remarkf("%s, of the nodes: %s", role, titlesOf(columns))
		}
	}
}
