package plain

import (
	"context"
	"slices"
	"strings"

	"snnlab/lessons/action"
	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model/choice"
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

// readResponse reads a hint, or the mark for a wrong reply. Either one ends any exploring, which the learner is told.
func (r *reader) readResponse(ctx context.Context, wasExploring bool) error {
	if err := r.update(ctx); err != nil {
		return err
	}
	if wasExploring && !r.lesson.IsExploring() {
		r.sayf("You are back at the lesson's settings: %s.", explain.Summary(r.lesson.Walk.Working()))
	}
	r.narrate()
	return nil
}

// readSelection reads the row that the cursor is on, and its arithmetic.
func (r *reader) readSelection(ctx context.Context) error {
	if err := r.update(ctx); err != nil {
		return err
	}
	if table := r.lesson.Walk.Page.Table; table.Rows > 0 {
		r.sayf("%s.", spokenRow(table.Excerpt(table.Rows), table.Row))
	}
	r.say(r.lesson.Arithmetic()...)
	return nil
}

// narrate reads what the lesson says now, and what to type next.
func (r *reader) narrate() {
	r.say(r.lesson.Narration()...)
	switch question := r.lesson.Question(); {
	case r.lesson.IsGoalMet():
		r.sayf("%s to go on.", instruction(action.Next))
	case question != nil && !r.lesson.IsExploring():
		r.sayf("Type %s.", question.Form)
	}
}

// readPage reads the settings, the table and the selected row's arithmetic.
func (r *reader) readPage() {
	const mostRows = 16
	walk := r.lesson.Walk
	show := r.lesson.Show()
	if r.lesson.IsExploring() {
		show = course.ShowBoth
	}
	if panels := r.lesson.Panels(); panels != nil {
		for _, panel := range panels {
			r.sayf("%s: %s.", panel.Name, prose.Count(len(panel.Picture.Groups), "cluster"))
		}
		return
	}
	if show != course.ShowText {
		r.readSettings()
		r.readPicture()
	}
	if own := r.lesson.OwnTable(); own != nil {
		r.readRows(*own)
		return
	}
	if show == course.ShowText {
		return
	}
	if show == course.ShowPicture && walk.View.Hide && !walk.View.Example { // all its table would say is "hidden"
		return
	}
	table := walk.Page.Table.Excerpt(mostRows)
	if table.Rows > 0 && table.Title != "" {
		r.sayf("Table: %s.", table.Title)
	}
	r.readRows(table)
	r.say(table.Notes...)
	if table.Row >= mostRows {
		r.sayf("Row %d is selected: %s.", table.Row+1, spokenRow(table, table.Row))
	}
	r.say(r.lesson.Arithmetic()...)
}

func (r *reader) readRows(table explain.Table) {
	for row := range table.Rows {
		r.sayf("%s.", spokenRow(table, row))
	}
}

func (r *reader) readSettings() {
	walk := r.lesson.Walk
	summary := explain.Summary(walk.Working())
	if walk.View.Known != nil {
		summary = strings.Join(choice.Names(walk.Settings()), ", ")
	}
	if summary != "" {
		r.sayf("Settings: %s.", summary)
	}
}

// readPicture lists the picture's edges where the table is not enough: its
// results are hidden, or a question is open whose hints may speak of the arrows.
func (r *reader) readPicture() {
	picture := r.lesson.Walk.Page.Picture
	if picture.Scatter || picture.Edges == nil {
		return
	}
	hasArrows := slices.ContainsFunc(picture.Edges, func(e explain.Edge) bool { return e.Arrow || e.Back })
	isHidden := r.lesson.Walk.View.Hide
	isAskedAbout := r.lesson.Question() != nil && !r.lesson.IsExploring() && r.lesson.Show() != course.ShowTable
	switch {
	case hasArrows && (isHidden || isAskedAbout):
		r.sayf("The picture's arrows join %s.", picture.Describe())
	case isHidden:
		r.sayf("The picture joins %s.", picture.Describe())
	}
}
