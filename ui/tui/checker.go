package tui

import (
	"context"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/mark"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// checker marks answers as they are typed or pasted, all of them together, so
// that a later one can be seen to follow from an earlier.
type checker struct {
	*pager
	working *model.Working
	answers []mark.Answer
	marked  *marked
	pending *marked // the job fills it in
	job     *job
}

type marked struct {
	verdicts []mark.Verdict
	notes    []feedback.Note
}

func newChecker(w *model.Working) *checker {
	c := &checker{working: w, marked: &marked{}}
	c.pager = newPager("Check your answers", c.content)
	return c
}

func (c *checker) Update(msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case shownMsg:
		return outcome{ask: c.ask()}
	case tea.PasteMsg:
		answers, err := feedback.ReadAny(context.Background(), c.working, msg.Content)
		if err != nil {
			return complain(err)
		}
		return c.add(answers...)
	case tea.KeyPressMsg:
		if key.Matches(msg, keys.Enter, keys.Check) {
			return outcome{ask: c.ask()}
		}
	}
	cmd, ended := c.job.update(msg)
	if !ended {
		o := c.pager.Update(msg, d)
		o.cmd = cmd
		return o
	}
	err := c.job.err
	if c.job = nil; err != nil {
		c.answers = c.answers[:0]
		for _, v := range c.marked.verdicts {
			c.answers = append(c.answers, v.Answer)
		}
		return complain(err)
	}
	c.marked = c.pending
	c.port.GotoTop()
	return outcome{}
}

func (c *checker) ask() *prompt {
	return ask("Answer:", "Write it as on paper.", "", func(text string) (outcome, error) {
		answers, err := mark.ParseAnswers(c.working, text)
		if err != nil {
			return outcome{}, err
		}
		o := c.add(answers...)
		o.ask = c.ask()
		return o, nil
	})
}

// add marks the new answers along with the old. A second answer to a question replaces the first.
func (c *checker) add(answers ...mark.Answer) outcome {
	c.answers = slices.DeleteFunc(slices.Clone(c.answers), func(old mark.Answer) bool { return slices.ContainsFunc(answers, old.Asks) })
	c.answers = slices.Concat(answers, c.answers)
	all, result, w := c.answers, &marked{}, c.working
	c.job.stop()
	c.pending, c.job = result, startJob(func(ctx context.Context) (err error) {
		result.verdicts, err = mark.Mark(ctx, w, all...)
		for _, v := range result.verdicts {
			result.notes = append(result.notes, feedback.Write(w, v))
		}
		return err
	})
	return outcome{cmd: c.job.watch()}
}

func (c *checker) content(d display) []string {
	lines := paragraphs(d, "", explain.Entry{Text: explain.Summary(c.working), Tone: explain.Faint}, explain.Entry{})
	if c.job != nil {
		lines[len(lines)-1] = " " + c.job.view(d)
	}
	if len(c.marked.verdicts) == 0 {
		return append(lines, paragraphs(d, "", explain.Entry{Text: "Type one answer at a time, or paste several, or a whole matrix of weights. For example:\n\n" +
			strings.Join(feedback.Examples(c.working.Source), "\n")})...)
	}
	for i, note := range c.marked.notes {
		lines = append(lines, paragraphs(d, "  ", explain.Entry{Text: note.Verdict, Tone: explain.Tick(note.Correct).Tone})...)
		narrower := d
		narrower.width -= 2
		if v := c.marked.verdicts[i]; v.Given.Matrix != nil {
			lines = append(lines, draw.Table(d.Theme, feedback.MarkedMatrix(c.working, v), d.width-2, c.working.Len()+20, false).Lines...)
		}
		for at, text := range slices.Concat(note.Remarks, note.Working) {
			tone := explain.Faint
			if at < len(note.Remarks) {
				tone = explain.Plain
			}
			lines = append(lines, indent(indent(paragraphs(narrower, "  ", explain.Entry{Text: text, Tone: tone})))...)
		}
	}
	return append(lines, paragraphs(d, "", explain.Entry{}, explain.Entry{Text: feedback.Summary(c.marked.verdicts), Tone: explain.Strong})...)
}

func (c *checker) Keys() []key.Binding {
	return append([]key.Binding{keys.Brief(keys.Enter, "another answer")}, c.pager.Keys()[:2]...)
}
