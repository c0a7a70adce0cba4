package tui

import (
	"context"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/model/mark"
	"snnlab/ui/keys"
)

// interview asks for the exercise's settings, one at a time, and then opens the checker.
type interview struct {
	*chooser
	walk  *session.Walk
	asked int // how many questions have been shown, with this one
}

func startInterview(ctx context.Context, w *session.Walk) outcome {
	source := w.Working().Source
	hasOwnSettings := !source.DefaultSettings().Equal(source.UsualSettings()) // as the source of a ws2 code has
	if hasOwnSettings {
		return openChecker(ctx, w.Working())
	}
	i := &interview{walk: w}
	i.advance(ctx)
	return outcome{open: i}
}

func openChecker(ctx context.Context, w *model.Working) outcome {
	if w.Len() > mark.MaxMatrixCells { // the walk works out a large table in the background
		return tell("Press c to check your answers.")
	}
	r, err := w.Solve(ctx)
	if err != nil {
		return complain(err)
	}
	return outcome{open: newChecker(r)}
}

// advance moves to the next question, or to the checker if there is none.
func (i *interview) advance(ctx context.Context) outcome {
	questions := explain.Interview(i.walk.Working())
	if i.asked == len(questions) {
		o := openChecker(ctx, i.walk.Working())
		o.close = true
		return o
	}
	q := questions[i.asked]
	i.asked++
	i.chooser = &chooser{
		title:    fmt.Sprintf("The exercise's settings: %d of %d", i.asked, len(questions)),
		question: prose.Sentence.Of(q.Text),
		cursor:   max(0, slices.IndexFunc(q.Replies, func(r explain.Reply) bool { return r.IsPresent })),
	}
	for _, reply := range q.Replies {
		i.answers = append(i.answers, i.offer(ctx, q, reply))
	}
	return outcome{}
}

func (i *interview) offer(ctx context.Context, q explain.SettingQuestion, reply explain.Reply) answer {
	assign := func(value string) (outcome, error) {
		if err := i.walk.Assign(q.Option.To(value)); err != nil {
			return outcome{}, err
		}
		return i.advance(ctx), nil
	}
	preview := append(prose.Lines{prose.Sentence.Of(reply.Meaning)}, effectOf(ctx, i.walk.Working(), q, reply)...)
	return answer{
		text: reply.Text, aside: reply.Name,
		preview: func(d display) []string { return paragraphs(d, "", preview...) },
		take: func() outcome {
			if reply.Value == "" {
				return outcome{ask: ask(q.Label+":", reply.Meaning.String(), "", assign)}
			}
			o, err := assign(reply.Value)
			if err != nil {
				return complain(err)
			}
			return o
		},
	}
}

// effectOf shows a reply at work on a small table. If the table refuses the reply, choosing it says why.
func effectOf(ctx context.Context, w *model.Working, q explain.SettingQuestion, reply explain.Reply) prose.Lines {
	if q.Effect == nil || reply.Value == "" || !w.IsSmall() {
		return nil
	}
	w, _, err := w.Assign(q.Option.To(reply.Value))
	if err != nil {
		return nil
	}
	r, err := w.Solve(ctx)
	if err != nil {
		return nil
	}
	return append(prose.Lines{{}, prose.Aside.Linef("On your table:")}, q.Effect(explain.NewWriter(r))...)
}

func (i *interview) Update(ctx context.Context, msg tea.Msg, d display) outcome {
	if isPress(msg, keys.Back) && i.asked > 1 {
		i.asked -= 2 // advance then shows the question before this one
		return i.advance(ctx)
	}
	return i.chooser.Update(ctx, msg, d)
}
