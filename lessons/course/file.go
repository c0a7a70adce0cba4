package course

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"snnlab/model"
	"snnlab/model/table"
)

// Format is the latest version of the lesson format. All the earlier ones are read too.
const Format = 2

// Limits on a lesson file.
const (
	maxFileBytes = 1 << 20
	maxScreens   = 200
	maxRows      = 8 // of a screen's own table
)

// phrase is a text and the line on which it stands.
type phrase struct {
	text string
	line int
}

func (p *phrase) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.ScalarNode {
		return fmt.Errorf("line %d: this must be text; "+
			"put it in quotes if it starts with { or [, or holds a colon", node.Line)
	}
	looksLikeText := len(node.LineComment) > 1 && node.LineComment[1] != ' '
	isUnquoted := node.Style == 0
	if isUnquoted && looksLikeText {
		return fmt.Errorf("line %d: everything from the # on would be lost as a comment; "+
			"put the text in quotes", node.Line)
	}
	p.text, p.line = node.Value, node.Line
	return nil
}

// blame adds the phrase's line to an error.
func (p phrase) blame(err error) error {
	if err == nil {
		return nil
	}
	return lineError{p.line, err}
}

// blameOnce is blame for an error that may name its line already.
func (p phrase) blameOnce(err error) error {
	if _, hasLine := errors.AsType[lineError](err); hasLine {
		return err
	}
	return tableError{p.line, err}
}

// tableError is a mistake in a lesson's table, whose message gives any line by itself.
type tableError lineError

func (e tableError) Error() string { return e.err.Error() }
func (e tableError) Unwrap() error { return e.err }

// lineError is a mistake on one line of a lesson file.
type lineError struct {
	line int
	err  error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }
func (e lineError) Unwrap() error { return e.err }

// changes are the settings under a "set", named as on the command line.
type changes struct {
	assignments []model.Assignment
	err         error // of a name that is no setting; it is reported when its screen is reached
	phrase
}

func (c *changes) UnmarshalYAML(node *yaml.Node) error {
	c.line = node.Line
	if node.Kind != yaml.MappingNode {
		return c.blame(errors.New("settings are names with values, such as {k: 3, symmetrize: mutual}"))
	}
	for at := 0; at < len(node.Content); at += 2 {
		option, err := model.FindOption(node.Content[at].Value)
		if err != nil {
			c.err = err
			break
		}
		values := []*yaml.Node{node.Content[at+1]}
		if values[0].Kind == yaml.SequenceNode {
			values = values[0].Content
		}
		for _, value := range values {
			c.assignments = append(c.assignments, option.To(value.Value))
		}
	}
	return nil
}

type lessonFile struct {
	Format   int
	Title    phrase
	About    phrase
	After    phrase
	Optional bool
	Table    tableKeys `yaml:",inline"`
	Screens  []screenFile
}

// tableKeys name a source or hold one, and say how to read it.
type tableKeys struct {
	Source phrase
	Table  phrase

	Input, Names, Columns, Positions, Header, Sheet list

	Labels      labelsKey
	SkipMissing list `yaml:"skip-missing"`
	SkipLines   list `yaml:"skip-lines"`
	KeepLines   list `yaml:"keep-lines"`
}

// options returns the keys as the reader takes them. Each key has the name of its flag.
func (keys tableKeys) options() (o table.Options, err error) {
	values := map[string]list{
		"input": keys.Input, "names": keys.Names, "labels": keys.Labels.column, "columns": keys.Columns,
		"positions": keys.Positions, "skip-missing": keys.SkipMissing, "header": keys.Header,
		"skip-lines": keys.SkipLines, "keep-lines": keys.KeepLines, "sheet": keys.Sheet,
	}
	for _, option := range table.AllOptions {
		if value := values[option.Name]; value.text != "" {
			err = cmp.Or(err, value.blame(option.Set(&o, value.text)))
		}
	}
	return o, err
}

// list is a phrase that may also be written as a sequence: "A,B" or [A, B].
type list struct{ phrase }

func (l *list) UnmarshalYAML(node *yaml.Node) error {
	var items []string
	if node.Kind != yaml.SequenceNode || node.Decode(&items) != nil {
		return l.phrase.UnmarshalYAML(node)
	}
	l.phrase = phrase{strings.Join(items, ","), node.Line}
	return nil
}

// labelsKey is true to colour a screen by label, or else names the column of labels.
type labelsKey struct {
	colours bool
	column  list
}

func (k *labelsKey) UnmarshalYAML(node *yaml.Node) error {
	if node.Decode(&k.colours) == nil {
		return nil
	}
	return k.column.UnmarshalYAML(node)
}

// sceneKeys change the settings and the place.
type sceneKeys struct {
	Reset  bool
	Set    changes
	Step   phrase
	Pane   phrase
	Select phrase
	Panels []panelFile
}

type screenFile struct {
	Title   phrase
	Table   tableKeys `yaml:",inline"`
	Scene   sceneKeys `yaml:",inline"`
	Show    phrase
	Example bool
	Rows    [][]phrase
	Say     phrase
	Claims  []phrase
	Ask     *taskFile
	Goal    *taskFile
	Run     *runFile
}

type runFile struct {
	Helped  int
	Explain phrase
	Review  phrase
}

// mistakeFile is a wrong answer that the author expects, as a fact.
type mistakeFile struct{ Answer, Why phrase }

type taskFile struct {
	Prompt    phrase
	Answer    phrase
	Choices   []choiceFile
	Mistakes  []mistakeFile
	Until     []phrase
	Choose    phrase
	Otherwise phrase
	Review    phrase
	Hints     []phrase
	Hide      bool
	Show      phrase
	Scene     sceneKeys `yaml:",inline"`
	Explain   phrase
	Claims    []phrase
}

type choiceFile struct {
	Right phrase
	Wrong phrase
	Why   phrase
}

// goTypes matches the Go type names in the YAML library's messages.
var goTypes = regexp.MustCompile(`(?s)^yaml: (unmarshal errors:\s*)?| in type course\.\w+| into \S*course\.\w+|\n.*`)

const adviceOnKeys = "check the key's spelling and indentation, and put quotes around text that holds any of : # ? { ["

func parse(data []byte, found *flaws) (file lessonFile, err error) {
	// A later format may have keys that this one lacks, so its number is read first.
	var version struct{ Format int }
	if yaml.Unmarshal(data, &version) == nil && version.Format > Format {
		return file, fmt.Errorf("it is in lesson format %d, and this snnlab reads format %d; update snnlab",
			version.Format, Format)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	err = decoder.Decode(&file)
	// The library reads on after a key that it does not know, so the rest can still be checked.
	wrong, isOfKeys := errors.AsType[*yaml.TypeError](err)
	if isOfKeys && found != nil {
		for _, message := range wrong.Errors {
			var line int
			_, _ = fmt.Sscanf(message, "line %d:", &line) // each of its messages starts so
			_, cause, _ := strings.Cut(goTypes.ReplaceAllString(message, ""), ": ")
			found.addf(line, "%s; %s", cause, adviceOnKeys)
		}
		err = nil
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return file, fmt.Errorf("%s; %s", goTypes.ReplaceAllString(err.Error(), ""), adviceOnKeys)
	case file.Format < 1:
		return file, fmt.Errorf("line 1: a lesson starts with \"format: %d\"", Format)
	case file.Title.text == "" || len(file.Screens) == 0:
		return file, errors.New("line 1: a lesson needs a title and at least one screen under \"screens\"")
	case len(file.Screens) > maxScreens:
		return file, fmt.Errorf("it is past the limit of %d screens; split it", maxScreens)
	}
	return file, nil
}
