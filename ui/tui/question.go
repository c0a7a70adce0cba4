package tui

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/table"
	"snnlab/ui/draw"
)

// askHowToRead offers each reading of a table, and shows its first rows with their roles.
func (from origin) askHowToRead(q *table.Question) *chooser {
	c := &chooser{
		title:    "How should " + model.Printable(filepath.Base(q.Name)) + " be read?",
		question: prose.Sentence.Of(prose.Message(q.Doubt)),
		cursor:   q.Likeliest(),
	}
	if q.IsFault {
		c.question = prose.Wrong.Linef("%s Or choose below.", prose.Message(q.Doubt))
	}
	for _, choice := range q.Choices {
		read := func(ctx context.Context) (*model.Source, error) { return q.Answer(ctx, choice) }
		a := answer{
			text:    sentenceOf(choice),
			preview: func(d display) []string { return previewReading(d, choice) },
			take: func() outcome {
				return outcome{}.replacedBy(from.loading(read, choice.Options))
			},
		}
		if choice.IsLikely {
			a.aside = "most likely"
		}
		c.answers = append(c.answers, a)
	}
	return c
}

// sentenceOf starts a choice with a capital, unless it starts with a heading, whose spelling is the user's.
func sentenceOf(choice table.Choice) string {
	text := model.Printable(choice.If)
	starts := func(c table.PreviewColumn) bool { return c.Heading != "" && strings.HasPrefix(text, c.Heading+" ") }
	if slices.ContainsFunc(choice.Preview.Columns, starts) {
		return text
	}
	return prose.Words(text).Capitalized().String()
}

func previewReading(d display, choice table.Choice) []string {
	var lines prose.Lines
	if choice.Reading != "" {
		lines.Sayf("Read as %s.", choice.Reading)
	}
	lines.Add(prose.Aside.Linef("On the command line: %s", model.Printable(choice.Flags())))
	summary := paragraphs(d, "  ", lines...)
	const leastRows = 4
	room := max(leastRows, d.height-len(summary)-1)
	if len(choice.Preview.Columns) == 0 {
		return summary
	}
	return slices.Concat(draw.Table(d.Theme, previewTable(choice.Preview, room), d.width-1, room, false).Lines,
		[]string{""}, summary)
}

// previewTable puts each column's role over its first fields. It has no more lines than the height.
func previewTable(p table.Preview, height int) explain.Table {
	return explain.Table{
		Rows: min(1+len(p.Lines), height-1), Columns: 1 + len(p.Columns),
		Column: func(c int) explain.Column {
			if c == 0 {
				return explain.Column{Title: "line", Numeric: true}
			}
			column := p.Columns[c-1]
			if column.Others > 0 {
				column.Heading = strings.TrimSpace(fmt.Sprintf("%s and %d more", column.Heading, column.Others))
			}
			return explain.Column{Title: column.Heading, Loose: true}
		},
		Entry: func(r, c int) explain.Entry {
			switch {
			case c == 0 && r == 0:
				return explain.Entry{}
			case c == 0:
				return explain.Entry{Text: strconv.Itoa(p.Lines[r-1]), Tone: explain.Faint}
			}
			column := p.Columns[c-1]
			entry := explain.Entry{Text: string(column.Role), Tone: explain.Selected}
			if r > 0 {
				entry = explain.Entry{Text: column.Fields[r-1]}
			}
			if column.Role == model.LeftOut {
				entry.Tone = explain.Faint
			}
			return entry
		},
	}
}
