package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"

	"snnlab/model"
)

// GML is a list of keys and values, and a value is a number, a quoted text, or such a list in brackets:
// graph [ node [ id 1 label "A" ] edge [ source 1 target 2 weight 0.5 ] ].

var gmlStart = pattern(`^(\s*(#.*|\w+ +("[^"]*"|[\d.]+))\n)*\s*graph\s*\[`)

func isGML(text string) bool {
	start := prefix(text, sampleBytes)
	return strings.Contains(start, "graph") && gmlStart().MatchString(start)
}

// gmlScanner gives the words, quoted texts and brackets of a text.
type gmlScanner struct {
	rest string
	line int
}

// next returns the next token, or "" at the end.
func (s *gmlScanner) next() (token string) {
	for token == "" && s.rest != "" {
		length := 1
		switch s.rest[0] {
		case ' ', '\t', '\n':
		case '[', ']':
			token = s.rest[:1]
		case '#':
			remark, _, _ := strings.Cut(s.rest, "\n")
			length = len(remark)
		case '"':
			length = min(len(s.rest), strings.IndexByte(s.rest[1:], '"')+2)
			token = s.rest[:length]
		default:
			length = strings.IndexAny(s.rest, " \t\n[]")
			if length < 0 {
				length = len(s.rest)
			}
			token = s.rest[:length]
		}
		s.line += strings.Count(s.rest[:length], "\n")
		s.rest = s.rest[length:]
	}
	return token
}

func (r *reader) readGML(_ context.Context, text string) (*model.Source, error) {
	n := newNetwork("GML")
	tokens := gmlScanner{rest: text, line: 1}
	tables := map[string]*records{"node": &n.nodes, "edge": &n.edges}
	var path []string // the keys of the lists that are open
	graphs := 0
	for key := tokens.next(); key != ""; key = tokens.next() {
		if key == "]" && len(path) > 0 {
			path = path[:len(path)-1]
			continue
		}
		value := tokens.next()
		switch {
		case value == "" || value == "]" || strings.ContainsAny(key[:1], `[]"`):
			return nil, fmt.Errorf("line %d: GML needs a key and then its value here; save the graph again",
				tokens.line)
		case value == "[":
			if len(path) == 1 && tables[key] != nil {
				tables[key].start(tokens.line)
			}
			path = append(path, key)
			if len(path) == 1 {
				graphs++
			}
		case len(path) == 2 && tables[path[1]] != nil:
			tables[path[1]].set(key, html.UnescapeString(strings.Trim(value, `"`)))
		}
		if err := n.check(); err != nil {
			return nil, err
		}
	}
	if len(path) > 0 {
		return nil, errors.New("the GML file ends before its brackets close; save the whole graph again")
	}
	// The best-known graphs in GML call the weight "value".
	if at := slices.Index(n.edges.keys, "value"); at >= 0 && n.edges.get("weight") == nil {
		n.edges.keys[at] = "weight"
	}
	source, err := r.readNetwork(n)
	return source, cmp.Or(refuseSeveral(graphs), err)
}

func refuseSeveral(graphs int) error {
	if graphs > 1 {
		return fmt.Errorf("it holds %d graphs; save one of them alone", graphs)
	}
	return nil
}
