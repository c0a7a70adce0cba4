package course

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"snnlab/model/num"
)

// textKeys hold an author's own text, or a list of such texts. Other keys hold settings or more keys.
var textKeys = []string{
	"title", "about", "table", "say", "claims",
	"prompt", "answer", "until", "hints", "explain", "right", "wrong", "why", "otherwise",
}

var (
	// lineBreak matches all that the YAML library counts as the end of a line.
	lineBreak = regexp.MustCompile(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)
	// documentEnd matches a line that ends a YAML document.
	documentEnd = regexp.MustCompile(`^(---|\.\.\.)(\s|$)`)
	// cellNumber matches a comment that starts like the name of a numbered cell, such as #3.
	cellNumber = regexp.MustCompile(`^#\d`)
	// bareItem matches a line that holds only a list's dash and a comment.
	bareItem = regexp.MustCompile(`^\s*-\s+(#.*)`)
	// properties matches the anchor and the tag that can stand before a value.
	properties = regexp.MustCompile(`^([&!]\S*\s*)*`)
)

// lossFinder finds the parts of a lesson file that YAML leaves out. The library says which
// comment follows a value. It does not say where a value ends, and it gives a comment after
// a dash or on a line of its own to a nearby node, so those are read from the lines.
type lossFinder struct {
	lines []string
	found *flaws
}

// checkYAML adds a flaw for each text that a comment cuts off, and for a second document.
func (found *flaws) checkYAML(data []byte) {
	if found == nil {
		return
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	var document yaml.Node
	if decoder.Decode(&document) != nil {
		return // parse reports it
	}
	f := lossFinder{lines: lineBreak.Split(string(data), -1), found: found}
	root := document.Content[0]
	f.walk(root)
	if hasMore(decoder) {
		f.secondDocument(root)
	}
}

// hasMore reports whether anything is left other than comments and empty documents.
func hasMore(decoder *yaml.Decoder) bool {
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			return !errors.Is(err, io.EOF)
		}
		if !isEmpty(document.Content[0]) {
			return true
		}
	}
}

// isPlain reports whether a node is a single value with no quotes, | or >.
func isPlain(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Style&^yaml.TaggedStyle == 0
}

func isEmpty(node *yaml.Node) bool { return isPlain(node) && node.Value == "" }

// line returns the line with that number, or "" if there is none.
func (f lossFinder) line(number int) string {
	if number < 1 || number > len(f.lines) {
		return ""
	}
	return f.lines[number-1]
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func (f lossFinder) secondDocument(root *yaml.Node) {
	for number := root.Line + 1; number <= len(f.lines); number++ {
		if m := documentEnd.FindStringSubmatch(f.line(number)); m != nil {
			f.found.addf(number, "%q ends the lesson, so everything after it is ignored; "+
				"remove this line, or move the rest to a file of its own", m[1])
			return
		}
	}
	f.found.addf(root.Line, "the lesson ends at the first line that is indented less than this one, "+
		"so the rest is ignored; start each top-level key in the same column")
}

func (f lossFinder) walk(node *yaml.Node) {
	for at, child := range node.Content {
		if isValue := node.Kind == yaml.MappingNode && at%2 == 1; isValue {
			f.entry(node.Content[at-1], child)
		}
		f.walk(child)
	}
}

// entry checks one key with its value.
func (f lossFinder) entry(key, value *yaml.Node) {
	isText := slices.Contains(textKeys, key.Value)
	// A comment straight after the key can hold the whole value, or its first line.
	comment := key.LineComment
	isAllLost := isText && isEmpty(value) && comment != ""
	isStartLost := isPlain(value) && cellNumber.MatchString(comment)
	if isAllLost || isStartLost {
		f.lose(key.Line, comment)
	}
	if !isText {
		return
	}
	f.text(value, key.Column)
	if value.Kind == yaml.SequenceNode {
		for _, item := range value.Content {
			f.itemStart(item)
			f.text(item, value.Column)
		}
	}
}

// itemStart checks for a comment straight after a list's dash, which can hold the whole item or its first line.
func (f lossFinder) itemStart(item *yaml.Node) {
	for _, number := range []int{item.Line - 1, item.Line} {
		m := bareItem.FindStringSubmatch(f.line(number))
		if m == nil || !isPlain(item) {
			continue
		}
		isAllLost := isEmpty(item) && number == item.Line
		if isAllLost || cellNumber.MatchString(m[1]) {
			f.lose(number, m[1])
		}
	}
}

// text checks the end of a text, whose key or dash stands in the given column.
func (f lossFinder) text(node *yaml.Node, column int) {
	words := strings.Fields(node.Value)
	_, err := num.Parse(node.Value)
	isNumber := err == nil
	if isNumber || !isPlain(node) || len(words) == 0 {
		return
	}
	last := f.lastLine(node, len(words))
	// The library joins the comments that stand before and after a value.
	comment := node.LineComment[strings.LastIndex(node.LineComment, "\n")+1:]
	before, hasComment := strings.CutSuffix(f.line(last), comment)
	// Inside [ ] or { }, a comma can end the text before the comment starts.
	touchesText := strings.HasSuffix(strings.TrimSpace(before), words[len(words)-1])
	if comment != "" && hasComment && touchesText {
		f.lose(last, comment)
	}
	next := f.line(last + 1)
	continuesText := indent(next) >= column
	if continuesText && cellNumber.MatchString(strings.TrimSpace(next)) {
		f.lose(last+1, next)
	}
}

// lastLine returns the line on which a plain value of that many words ends.
func (f lossFinder) lastLine(node *yaml.Node, words int) int {
	first := []rune(f.line(node.Line))
	start := string(first[min(node.Column-1, len(first)):])
	number := node.Line
	words -= countWords(properties.ReplaceAllString(start, ""))
	for words > 0 && number < len(f.lines) {
		number++
		words -= countWords(f.line(number))
	}
	return number
}

// countWords counts the words of a line of plain text, up to its comment.
func countWords(line string) int {
	words := strings.Fields(line)
	if at := slices.IndexFunc(words, func(word string) bool { return word[0] == '#' }); at >= 0 {
		return at
	}
	return len(words)
}

func (f lossFinder) lose(line int, comment string) {
	f.found.addf(line, "%q is lost, because YAML reads a # after a space as the start of a comment; "+
		"put the whole text in quotes, or move a real comment to a line of its own", strings.TrimSpace(comment))
}
