package tui

import (
	"snnlab/lessons/prose"
	"snnlab/model"
)

// draft is a table that is being typed.
type draft struct {
	source    *model.Source // as far as it goes; nil until it has two cells
	opened    *model.Source // as it was read, if it was
	isUnsaved bool
	savedAs   string
}

func (t *draft) Unsaved() *model.Source {
	if t.isUnsaved {
		return t.source
	}
	return nil
}

func (t *draft) save(d display) outcome {
	s := savingOf(t.source, t.opened, t.savedAs)
	s.done = func(path string) { t.isUnsaved, t.savedAs = false, path }
	return d.host.save(s)
}

// finish opens the walk in the draft's place.
func (t *draft) finish() (outcome, error) {
	w, err := startWalk(t.source)
	if err != nil {
		return outcome{}, err
	}
	if t.isUnsaved {
		w.forgetFile()
	}
	w.opened, w.savedAs = t.opened, t.savedAs
	return tell("The table is complete. e edits an entry, and Ctrl+S saves it.").replacedBy(w), nil
}

// askForKind asks what kind of table to type.
func askForKind() outcome {
	c := &chooser{title: "Type a table", question: prose.Sentence.Linef("What do you have?")}
	c.answers = []answer{{
		text: "Distances", aside: "how far apart every two cells are",
		preview: example("You name the cells, and then type each distance once:", "d(A,B) = 1", "d(A,C) = 1.8",
			"d(B,C) = 3"),
		take: func() outcome {
			o := askForGrid()
			o.close = true
			return o
		},
	}}
	for _, form := range lineForms {
		c.answers = append(c.answers, answer{
			text: prose.Words(form.name).Capitalized().String(), aside: form.about,
			preview: example("You type one "+form.line+" on each line:", form.examples...),
			take:    func() outcome { return outcome{}.replacedBy(&typist{form: form}) },
		})
	}
	return outcome{open: c}
}
