package table

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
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
		if key.Default != "" {
			n.nodes.fill(key.Name, key.Default)
			n.edges.fill(key.Name, key.Default)
		}
	}
	return r.readNetwork(n)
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
		table.start(line)
		table.set("source", e.Source)
		table.set("target", e.Target)
	}
	for _, data := range e.Data {
		key := cmp.Or(keys[data.Key].Name, data.Key)
		if key == "id" || key == "source" || key == "target" {
			key = "data " + key
		}
		table.set(key, strings.TrimSpace(data.Value))
	}
	return nil
}
