package report

import (
	"encoding/json"
	"io"

	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/mark"
)

// CheckText writes the marks for reading.
func CheckText(out io.Writer, w *model.Working, notes []feedback.Note, ascii bool) error {
	d := newText(&printer{out: out}, ascii)
	d.paragraph("Settings: " + explain.Summary(w) + ".")
	for _, note := range notes {
		d.printf("%s\n", d.Text(note.Heading.String()))
		if note.Matrix != nil {
			d.printf("\n")
			d.table(note.Matrix.Excerpt(w.Len()))
		}
		d.arithmetic(note.Details())
	}
	if len(notes) > 1 {
		d.printf("%s\n", d.Text(feedback.Summary(notes).String()))
	}
	return d.err
}

type answerJSON struct {
	Answer       string          `json:"answer"`
	Correct      bool            `json:"correct"`
	Expected     string          `json:"expected"`
	Slips        []string        `json:"slips"`
	IsLikely     bool            `json:"slip_is_likely,omitempty"`
	Remark       mark.Remark     `json:"remark,omitempty"`
	First        bool            `json:"first_wrong,omitempty"`
	Follows      bool            `json:"follows,omitempty"`
	WrongEntries [][2]string     `json:"wrong_entries,omitempty"`
	Checks       map[string]bool `json:"checks,omitempty"`
	Feedback     []string        `json:"feedback,omitempty"`
}

func expected(source *model.Source, note feedback.Note) string {
	if note.Expected.PairCount() > len(note.Expected.Pairs) {
		return prose.Count(note.Expected.PairCount(), "pair").String() // export writes them
	}
	return feedback.Literal(source, note.Kind, note.Expected)
}

func newAnswerJSON(source *model.Source, note feedback.Note) answerJSON {
	a := answerJSON{
		Answer:   note.Text,
		Correct:  note.Correct,
		Expected: expected(source, note),
		Slips:    []string{},
		IsLikely: len(note.Findings) == 1 && note.Findings[0].IsLikely,
		Remark:   note.Remark,
		First:    note.First,
		Follows:  note.Follows,
		Feedback: note.Details().Strings(),
	}
	for _, finding := range note.Findings {
		a.Slips = append(a.Slips, finding.Mistake.Name)
	}
	if note.Remark == mark.ScaledGain { // the manual lists it under both
		a.Slips = append(a.Slips, string(mark.ScaledGain))
	}
	for _, at := range note.WrongEntries {
		a.WrongEntries = append(a.WrongEntries, [2]string{source.Cells[at[0]], source.Cells[at[1]]})
	}
	if note.Checks != nil {
		a.Checks = map[string]bool{}
		for _, check := range graph.Checks {
			a.Checks[check.Name] = note.Checks[check] == nil
		}
	}
	return a
}

// CheckJSON writes the marks for a program.
func CheckJSON(out io.Writer, source *model.Source, notes []feedback.Note, unreadable []error) error {
	answers := make([]answerJSON, len(notes))
	for i, note := range notes {
		answers[i] = newAnswerJSON(source, note)
	}
	var messages []string
	for _, err := range unreadable {
		messages = append(messages, model.Printable(err.Error()))
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Correct    bool         `json:"correct"`
		Answers    []answerJSON `json:"answers"`
		Unreadable []string     `json:"unreadable,omitempty"`
	}{feedback.AllCorrect(notes) && unreadable == nil, answers, messages})
}
