package table

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"snnlab/model"
)

// GraphML declares each attribute as a <key>, and gives its values as <data> inside a <node> or an <edge>.

func isGraphML(text string) bool {
	start := strings.TrimSpace(prefix(text, sampleBytes))
	return strings.HasPrefix(start, "<") && strings.Contains(start, "<graphml")
}

// graphMLElement has the fields of a key, a node and an edge.
type graphMLElement struct {
	ID      string `xml:"id,attr"`
	Name    string `xml:"attr.name,attr"`
	For     string `xml:"for,attr"`
	Default string `xml:"default"`
	Source  string `xml:"source,attr"`
	Target  string `xml:"target,attr"`
	Data    []struct {
		Key   string `xml:"key,attr"`
		Value string `xml:",chardata"`
	} `xml:"data"`
	Graph *struct{} `xml:"graph"`
}

func (r *reader) readGraphML(_ context.Context, text string) (*model.Source, error) {
	n := newNetwork("GraphML")
	keys := map[string]graphMLElement{}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil } // it is UTF-8 by now
	graphs := 0
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if start, isStart := token.(xml.StartElement); isStart {
			if start.Name.Local == "graph" {
				graphs++
			}
			err = n.addGraphML(decoder, start, keys)
		}
		if _, isSyntax := errors.AsType[*xml.SyntaxError](err); isSyntax {
			return nil, fmt.Errorf("%w; save the whole graph again as GraphML in UTF-8", err)
		}
		if err := cmp.Or(err, n.check(), refuseSeveral(graphs)); err != nil {
			return nil, err
		}
	}
	for _, key := range keys {
		n.fillDefault(key)
	}
	return r.readNetwork(n)
}

// attribute returns the name under which a key's values are recorded.
func (e graphMLElement) attribute() string {
	return attributeKey(cmp.Or(e.Name, e.ID), "id", "source", "target")
}

// fillDefault gives a key's default to the nodes or the edges that it is for.
func (n *network) fillDefault(key graphMLElement) {
	name, value := key.attribute(), strings.TrimSpace(key.Default)
	isFor := func(element string) bool {
		return value != "" && slices.Contains([]string{element, "all", ""}, key.For)
	}
	if isFor("node") {
		n.nodes.fill(name, value)
	}
	if isFor("edge") {
		if name == "weight" && !slices.Contains(n.edges.keys, name) { // every edge has the default
			n.edges.keys = append(n.edges.keys, name)
		}
		n.edges.fill(name, value)
	}
}

func (n *network) addGraphML(decoder *xml.Decoder, start xml.StartElement, keys map[string]graphMLElement) error {
	name := start.Name.Local
	if name != "key" && name != "node" && name != "edge" && name != "hyperedge" {
		return nil
	}
	line, _ := decoder.InputPos()
	var e graphMLElement
	if err := decoder.DecodeElement(&e, &start); err != nil {
		return err
	}
	table := &n.nodes
	switch {
	case e.Graph != nil || name == "hyperedge":
		return fmt.Errorf("line %d has a graph inside a node, or an edge of more than two; save a plain graph", line)
	case name == "key":
		keys[e.ID] = e
		return nil
	case name == "node":
		table.start(line)
		table.set("id", e.ID)
	default:
		table = &n.edges
		table.startEdge(line, e.Source, e.Target)
	}
	for _, data := range e.Data {
		key := graphMLElement{ID: data.Key, Name: keys[data.Key].Name}
		table.set(key.attribute(), strings.TrimSpace(data.Value))
	}
	return nil
}
