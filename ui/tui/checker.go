package tui

import (
	"cmp"
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// checker marks answers as they are typed or pasted, all of them together, so
// that a later one can be seen to follow from an earlier.
type checker struct {
	*pager
	result  *model.Result
	marked  marking
	pending *marking // the job fills in its notes
	job     *job
}

// marking is the answers in the order in which they were given, with a note on each.
type marking struct {
	answers []mark.Answer
	notes   []feedback.Note
	newest  int // how many were given last, together
}

// isReplaced reports whether a new answer corrects an old one. A run may ask the same thing again after a move.
func (m marking) isReplaced(at int, answers []mark.Answer) bool {
	old := m.answers[at]
	isMove := func(a mark.Answer) bool { return a.Kind == mark.Move }
	isPast := old.DependsOnMoves() && slices.ContainsFunc(m.answers[at+1:], isMove)
	isRightMove := isMove(old) && (at >= len(m.notes) || m.notes[at].Correct)
	return slices.ContainsFunc(answers, old.Asks) && !isPast && !isRightMove
}

// newestFirst returns the notes in the order in which they are shown.
func (m marking) newestFirst() []feedback.Note {
	older := slices.Clone(m.notes[:len(m.notes)-m.newest])
	slices.Reverse(older)
	return slices.Concat(m.notes[len(older):], older)
}

func newChecker(r *model.Result) *checker {
	c := &checker{result: r}
	c.pager = newPager("Check your answers", c.content)
	return c
}

func (c *checker) takesLines() {}

func (c *checker) stopWork() { c.job.stop() }

func (c *checker) Update(ctx context.Context, msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case shownMsg:
		return outcome{ask: c.ask(ctx)}
	case tea.PasteMsg:
		script, err := feedback.ReadAny(ctx, c.result, msg.Content)
		if err != nil || script.Answers == nil {
			return complain(cmp.Or(err, script.Failure()))
		}
		o := c.add(ctx, script.Answers)
		o.say = complain(script.Failure()).say
		return o
	case tea.KeyPressMsg:
		if key.Matches(msg, keys.Enter, keys.Check) {
			return outcome{ask: c.ask(ctx)}
		}
	}
	cmd, ended := c.job.update(msg)
	if ended {
		return complain(c.endJob())
	}
	o := c.pager.Update(ctx, msg, d)
	o.cmd = cmd
	return o
}

// endJob shows the new marks. If there are none, it takes back the answers that caused that.
func (c *checker) endJob() error {
	err := c.job.err
	c.job = nil
	if err == nil {
		c.marked = *c.pending
		c.port.GotoTop()
	}
	return err
}

func (c *checker) ask(ctx context.Context) *prompt {
	return ask("Answer:", "Write it as on paper.", "", func(text string) (outcome, error) {
		answers, err := mark.ParseAnswers(c.result, text)
		if err != nil || answers == nil {
			return outcome{}, cmp.Or(err, mark.ErrUnknown)
		}
		o := c.add(ctx, answers)
		o.ask = c.ask(ctx)
		return o, nil
	})
}

// add marks the new answers after the old, and after any that are still being marked.
func (c *checker) add(ctx context.Context, answers []mark.Answer) outcome {
	old, next := c.marked, &marking{newest: len(answers)}
	if c.job != nil {
		old = marking{answers: c.pending.answers}
	}
	for at, answer := range old.answers {
		if !old.isReplaced(at, answers) {
			next.answers = append(next.answers, answer)
		}
	}
	next.answers = append(next.answers, answers...)
	c.job.stop()
	c.pending = next
	c.job = startJob(ctx, func(ctx context.Context) (err error) {
		next.notes, err = feedback.Check(ctx, c.result, next.answers...)
		return err
	})
	return outcome{cmd: c.job.watch()}
}

func (c *checker) content(d display) []string {
	var status string
	if c.job != nil {
		status = " " + c.job.view(d)
	}
	lines := append(paragraphs(d, "", prose.Aside.Of(prose.Words(explain.Summary(c.result.Working)))), status)
	if c.marked.notes == nil {
		invitation := prose.Sentence.Linef(
			"Type one answer at a time, or paste several, or a whole matrix of weights. For example:\n")
		examples := paragraphs(d, "", feedback.Examples(c.result.Source)...)
		return slices.Concat(lines, paragraphs(d, "", invitation), examples)
	}
	for _, note := range c.marked.newestFirst() {
		lines = append(lines, noteLines(d, note)...)
	}
	return append(lines, paragraphs(d, "", prose.Line{}, feedback.Summary(c.marked.notes))...)
}

func noteLines(d display, note feedback.Note) []string {
	const roomForChecks = 20
	lines := paragraphs(d, "  ", note.Heading)
	if note.Matrix != nil {
		matrix := draw.Table(d.Theme, *note.Matrix, d.width-2, note.Matrix.Rows+roomForChecks, false)
		lines = append(lines, matrix.Lines...)
	}
	d.width -= 2
	details := paragraphs(d, "  ", slices.Concat(note.Remarks, note.Working.As(prose.Aside))...)
	return append(lines, indent(indent(details))...)
}

func (c *checker) Terms() []*glossary.Term {
	terms := explain.SummaryTerms(c.result.Working)
	if c.marked.notes == nil {
		return append(terms, feedback.Examples(c.result.Source).Terms()...)
	}
	for _, note := range c.marked.notes {
		terms = append(terms, note.Terms()...)
	}
	return terms
}

func (c *checker) Keys() []keys.Offer {
	return []keys.Offer{keys.Offering("another answer", keys.Enter), backKey, scrollKeys}
}
