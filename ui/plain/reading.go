package plain

import (
	"cmp"
	"context"
	"strings"

	"snnlab/lessons/explain"
)

// update brings the page up to date after anything that the learner did.
func (r *reader) update(ctx context.Context) error {
	if err := r.lesson.Walk.Prepare(ctx); err != nil {
		return err
	}
	return r.lesson.Observe(ctx)
}

// readScreen reads the whole of the present screen.
func (r *reader) readScreen(ctx context.Context) error {
	if r.lesson.IsFinished() {
		return nil
	}
	if total := r.lesson.Deck().Len(); total > 0 {
		r.sayf("\nScreen %d of %d: %s", r.lesson.Number(), total, r.lesson.Screen().Title)
	} else {
		r.sayf("\nScreen %d: %s", r.lesson.Number(), r.lesson.Screen().Title)
	}
	if err := r.update(ctx); err != nil {
		return err
	}
	r.readPage()
	r.narrate()
	return nil
}

// readChange reads the page after a change of settings, and what the change did.
func (r *reader) readChange(ctx context.Context) error {
	if err := r.update(ctx); err != nil {
		return err
	}
	r.readPage()
	r.say(r.lesson.Walk.ChangeLine())
	if r.lesson.IsExploring() {
		r.narrate()
	}
	return nil
}

// readSelection reads the row that the cursor is on, and its arithmetic.
func (r *reader) readSelection(ctx context.Context) error {
	if err := r.update(ctx); err != nil {
		return err
	}
	if table := r.lesson.Walk.Page.Table.Excerpt(r.lesson.Walk.Page.Table.Rows); table.Rows > 0 {
		r.readRow(table, table.Row)
	}
	r.say(r.lesson.Arithmetic()...)
	return nil
}

func (r *reader) narrate() {
	r.say(r.lesson.Narration()...)
	if question := r.lesson.Question(); question != nil && !r.lesson.IsExploring() {
		r.sayf("Type %s.", question.Form)
	}
}

// readPage reads the settings, the table and the selected row's arithmetic.
func (r *reader) readPage() {
	const mostRows = 16
	walk := r.lesson.Walk
	r.sayf("Settings: %s.", explain.Summary(walk.Working()))
	// With the results hidden, the picture may hold givens that the table does not.
	if picture := walk.Page.Picture; walk.View.Hide && !picture.Scatter && picture.Edges != nil {
		r.sayf("The picture joins %s.", picture.Describe())
	}
	table := walk.Page.Table.Excerpt(mostRows)
	if table.Rows > 0 {
		r.sayf("Table: %s.", table.Title)
	}
	for row := range table.Rows {
		r.readRow(table, row)
	}
	r.say(table.Notes...)
	r.say(r.lesson.Arithmetic()...)
}

// readRow reads each entry of a row with its column's heading.
func (r *reader) readRow(table explain.Table, row int) {
	var parts []string
	for c := range table.Columns {
		entry := table.Entry(row, c)
		switch text, title := cmp.Or(entry.Spoken, entry.String()), table.Column(c).Title; {
		case text == "" || entry.IsFiller:
		case title == "":
			parts = append(parts, text)
		default:
			parts = append(parts, title+": "+text)
		}
	}
	r.sayf("%s.", strings.Join(parts, "; "))
}
