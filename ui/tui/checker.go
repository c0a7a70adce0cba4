package tui

import (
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
	answers []mark.Answer // those of the notes, and any that the job is marking
	notes   []feedback.Note
	job     *job
	pending *[]feedback.Note // the job fills it in
}

func newChecker(r *model.Result) *checker {
	c := &checker{result: r}
	c.pager = newPager("Check your answers", c.content)
	return c
}

func (c *checker) takesLines() {}

func (c *checker) Update(ctx context.Context, msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case shownMsg:
		return outcome{ask: c.ask(ctx)}
	case tea.PasteMsg:
		answers, err := feedback.ReadAny(ctx, c.result, msg.Content)
		if err != nil {
			return complain(err)
		}
		return c.add(ctx, answers)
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
		c.notes = *c.pending
		c.port.GotoTop()
	}
	c.answers = nil
	for _, note := range c.notes {
		c.answers = append(c.answers, note.Answer)
	}
	return err
}

func (c *checker) ask(ctx context.Context) *prompt {
	return ask("Answer:", "Write it as on paper.", "", func(text string) (outcome, error) {
		answers, err := mark.ParseAnswers(c.result, text)
		if err != nil {
			return outcome{}, err
		}
		o := c.add(ctx, answers)
		o.ask = c.ask(ctx)
		return o, nil
	})
}

// add marks the new answers along with the old. A second answer to a question replaces the first.
func (c *checker) add(ctx context.Context, answers []mark.Answer) outcome {
	isReplaced := func(old mark.Answer) bool { return slices.ContainsFunc(answers, old.Asks) }
	all := slices.Concat(answers, slices.DeleteFunc(slices.Clone(c.answers), isReplaced))
	notes := new([]feedback.Note)
	c.job.stop()
	c.answers = all
	c.pending = notes
	c.job = startJob(ctx, func(ctx context.Context) (err error) {
		*notes, err = feedback.Check(ctx, c.result, all...)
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
	if len(c.notes) == 0 {
		invitation := prose.Sentence.Linef(
			"Type one answer at a time, or paste several, or a whole matrix of weights. For example:\n")
		examples := paragraphs(d, "", feedback.Examples(c.result.Source)...)
		return slices.Concat(lines, paragraphs(d, "", invitation), examples)
	}
	for _, note := range c.notes {
		lines = append(lines, noteLines(d, note)...)
	}
	return append(lines, paragraphs(d, "", prose.Line{}, feedback.Summary(c.notes))...)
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
	if len(c.notes) == 0 {
		return append(terms, feedback.Examples(c.result.Source).Terms()...)
	}
	for _, note := range c.notes {
		terms = append(terms, note.Terms()...)
	}
	return terms
}

func (c *checker) Keys() []key.Binding {
	return []key.Binding{keys.Brief(keys.Enter, "another answer"), keys.Brief(keys.Back, "back"), scrollKeys}
}
