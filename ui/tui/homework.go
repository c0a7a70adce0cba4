package tui

import (
	"context"
	"errors"

	"snnlab/lessons/examples"
	"snnlab/lessons/prose"
)

// homework asks where the exercise's table is. A walk that opens over it starts with an interview.
type homework struct{ *chooser }

func openHomework(ctx context.Context, h host) outcome {
	openCode := func(code string) (outcome, error) {
		o, err := openExample(ctx, code)
		if errors.Is(err, examples.ErrUnknown) {
			err = errors.New("a code starts with ws, and is at the end of the worksheet")
		}
		return o, err
	}
	return outcome{open: homework{&chooser{
		title:    "Check my homework",
		question: prose.Sentence.Linef("First, snnlab needs the exercise's table. How do you want to give it?"),
		answers: []answer{{
			text: "Type it", aside: "distances, points, edges or neighbor lists", take: askForKind,
			preview: example("You say what kind of table it is, and then type it line by line, as in:",
				"d(A,B) = 1", "A = (1, 2)", "A-B: 0.5", "N(A) = {B, C}"),
		}, {
			text: "Paste it", aside: "from a spreadsheet, a document or a web page",
			take:    h.askForPaste,
			preview: example("Copy the table with its headings, and paste it on this screen."),
		}, {
			text: "Open a file", aside: "such as CSV or text", take: h.chooseFile,
			preview: example("You choose the file from a list."),
		}, {
			text: "Type a worksheet's code", aside: "it starts with ws",
			take: func() outcome {
				return outcome{ask: ask("Code:", "Copy it from the end of the worksheet.", "", openCode)}
			},
			preview: example("A worksheet from snnlab ends with a code that holds its table."),
		}},
	}}}
}
