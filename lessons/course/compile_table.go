package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"snnlab/lessons/examples"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/table"
)

// openTable starts a new scene, if the keys name a table.
func (c *compiler) openTable(ctx context.Context, keys tableKeys) error {
	source, err := c.readTable(ctx, keys)
	if err == nil && source == nil {
		return nil
	}
	var w *model.Working
	if err == nil {
		w, err = model.New(source, c.opening(source))
	}
	c.hasLostTable = err != nil
	if c.hasLostTable {
		return cmp.Or(keys.Source, keys.Table).blameOnce(err)
	}
	c.scene = Scene{Working: w, Place: explain.Start(source)}
	return nil
}

func (c *compiler) readTable(ctx context.Context, keys tableKeys) (*model.Source, error) {
	o, err := keys.options()
	switch {
	case err != nil:
		return nil, err
	case keys.Table.text != "" && keys.Source.text != "":
		return nil, keys.Table.blame(errors.New("give a source or a table, not both"))
	case keys.Table.text != "":
		// Blank lines ahead of the table make its line numbers those of the lesson file.
		text := strings.Repeat("\n", keys.Table.line) + keys.Table.text
		return c.read(ctx, strings.NewReader(text), phrase{"table", keys.Table.line}, o)
	case keys.Source.text != "":
		source, err := c.openSource(ctx, keys.Source, o)
		return source, keys.Source.blame(err)
	}
	return nil, nil
}

func (c *compiler) openSource(ctx context.Context, name phrase, o table.Options) (*model.Source, error) {
	source, err := examples.BuiltIn(ctx, name.text)
	if !errors.Is(err, examples.ErrUnknown) {
		if err == nil && o.Columns != "" && source.Measures != nil {
			source, err = source.OnMeasures(strings.Split(o.Columns, ","))
			o.Columns = ""
		}
		o.Kind = ""
		if o != (table.Options{}) {
			return nil, fmt.Errorf("%s is built in, so it has no columns to choose; remove those keys", name.text)
		}
		return source, err
	}
	file, err := c.folder.Open(strings.TrimPrefix(name.text, "./"))
	if err != nil {
		return nil, fmt.Errorf("%q is not a built-in source or a file inside the lesson's own folder; "+
			"put the table there", name.text)
	}
	defer func() { _ = file.Close() }()
	return c.read(ctx, file, name, o)
}

// read takes the first reading of a table that has several, and notes that for the lesson's author.
func (c *compiler) read(ctx context.Context, r io.Reader, name phrase, o table.Options) (*model.Source, error) {
	source, answered, err := table.ReadUnasked(ctx, r, name.text, o)
	if err != nil {
		return nil, err
	}
	for _, q := range answered {
		c.notes = append(c.notes, fmt.Sprintf("line %d: %s; the lesson assumes that %s. To make this clear, add %s",
			name.line, q.Doubt, q.Choices[0].If, asKeys(q.Choices)))
	}
	source.Name = "" // no command outside the lesson could open it
	return source, nil
}

// asKeys writes each choice as the keys of a lesson file.
func asKeys(choices []table.Choice) string {
	var texts []string
	for _, c := range choices {
		var keys []string
		for _, option := range table.AllOptions {
			if value := option.Get(c.Options); value != "" {
				keys = append(keys, fmt.Sprintf("“%s: %s”", option.Name, value))
			}
		}
		texts = append(texts, strings.Join(keys, " and "))
	}
	return strings.Join(texts, ", or ")
}
