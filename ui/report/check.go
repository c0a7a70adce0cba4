package report

import (
	"encoding/json"
	"io"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/mark"
)

// AllCorrect reports whether every answer is right.
func AllCorrect(verdicts []mark.Verdict) bool {
	return !slices.ContainsFunc(verdicts, func(v mark.Verdict) bool { return !v.Correct })
}

// CheckText writes the marks for reading.
func CheckText(out io.Writer, w *model.Working, verdicts []mark.Verdict, ascii bool) {
	d := newText(out, ascii)
	d.paragraph("Settings: " + explain.Summary(w) + ".")
	for _, v := range verdicts {
		note := feedback.Write(w, v)
		d.printf("%s\n", d.Text(note.Verdict))
		if v.Given.Matrix != nil {
			d.printf("\n")
			d.table(feedback.MarkedMatrix(w, v), w.Len())
		}
		d.arithmetic(slices.Concat(note.Remarks, note.Working))
	}
	if len(verdicts) > 1 {
		d.printf("%s\n", d.Text(feedback.Summary(verdicts)))
	}
}

type answerJSON struct {
	Answer       string          `json:"answer"`
	Correct      bool            `json:"correct"`
	Expected     string          `json:"expected"`
	Slips        []mark.Slip     `json:"slips"`
	Remark       mark.Remark     `json:"remark,omitempty"`
	First        bool            `json:"first_wrong,omitempty"`
	Follows      bool            `json:"follows,omitempty"`
	WrongEntries [][2]string     `json:"wrong_entries,omitempty"`
	Checks       map[string]bool `json:"checks,omitempty"`
	Feedback     []string        `json:"feedback,omitempty"`
}

// CheckJSON writes the marks for a program.
func CheckJSON(out io.Writer, w *model.Working, verdicts []mark.Verdict) error {
	answers := make([]answerJSON, len(verdicts))
	for i, v := range verdicts {
		a := answerJSON{
			Answer: v.Text, Correct: v.Correct, Expected: feedback.Literal(w, v.Kind, v.Expected), Slips: []mark.Slip{},
			Remark: v.Remark, First: v.First, Follows: v.Follows, Feedback: feedback.Write(w, v).Lines()[1:],
		}
		for _, finding := range v.Findings {
			a.Slips = append(a.Slips, finding.Slip)
		}
		if v.Remark == mark.ScaledGain {
			a.Slips = append(a.Slips, mark.SlipScaledGain)
		}
		for _, at := range v.WrongEntries {
			a.WrongEntries = append(a.WrongEntries, [2]string{w.Source.Cells[at[0]], w.Source.Cells[at[1]]})
		}
		if v.Given.Matrix != nil && v.Kind != mark.ArrowMatrix {
			a.Checks = map[string]bool{}
			for check, failures := range v.Checks {
				a.Checks[explain.CheckNames[check]] = failures == nil
			}
		}
		answers[i] = a
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Correct bool         `json:"correct"`
		Answers []answerJSON `json:"answers"`
	}{AllCorrect(verdicts), answers})
}
