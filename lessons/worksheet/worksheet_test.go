package worksheet_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples"
	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/feedback"
	"snnlab/lessons/practice"
	"snnlab/lessons/worksheet"
	"snnlab/model"
	"snnlab/model/graph"
)

func plan(variants int, settings ...model.Assignment) worksheet.Plan {
	return worksheet.Plan{Seed: 1, Variants: variants, Cells: 6, Topics: practice.Topics, Settings: settings}
}

func makeSheets(t *testing.T, p worksheet.Plan) []worksheet.Sheet {
	t.Helper()
	sheets, err := worksheet.Make(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return sheets
}

func answerKey(sheet worksheet.Sheet) (answers []string) {
	for _, section := range sheet.Sections {
		for _, exercise := range section.Exercises {
			answers = append(answers, exercise.Question.Text+" = "+exercise.Answer)
		}
	}
	return answers
}

// wantKeyMarkedRight does as a learner would: it opens the sheet's code with
// the sheet's settings, and types each answer.
func wantKeyMarkedRight(t *testing.T, sheet worksheet.Sheet) {
	t.Helper()
	source, err := examples.BuiltIn(t.Context(), sheet.Result.Source.Name)
	if err != nil {
		t.Fatal(err)
	}
	settings := sheet.Sections[len(sheet.Sections)-1].Result.Settings
	w, _, err := model.Start(source, settings.Assignments(source, source.DefaultSettings())...)
	if err != nil {
		t.Fatal(err)
	}
	r, key := exampletest.Solve(t, w), answerKey(sheet)
	script, err := feedback.ReadAny(t.Context(), r, strings.Join(key, "\n"))
	answers := script.Answers
	if err != nil || len(answers) != len(key) {
		t.Fatalf("%q is read as %d answers: %v", key, len(answers), err)
	}
	notes, err := feedback.Check(t.Context(), r, answers...)
	if err != nil {
		t.Fatal(err)
	}
	for _, note := range notes {
		if !note.Correct || note.Remark != "" {
			t.Errorf("%s %q", note.Heading, note.Remarks)
		}
	}
}

func wantWellWorded(t *testing.T, sheet worksheet.Sheet) {
	t.Helper()
	for _, section := range sheet.Sections {
		given := section.Goal.String() + section.Topic.Reminder(section.Result.Settings).String()
		for _, e := range section.Exercises {
			words := given + e.Prompt.String() + e.Hint.String() + e.Working.Joined("\n").String()
			if len(e.Working) == 0 || strings.Contains(words, "%!") {
				t.Errorf("exercise %d reads %q", e.Number, words)
			}
		}
	}
}

func TestEveryWeightAndAlgorithmGivesASheetWithARightKey(t *testing.T) {
	for _, weight := range graph.Weights.All() {
		for _, algorithm := range model.AlgorithmOption.Choices {
			if algorithm == "components" { // a fair table is in one piece, so it would have one cluster
				continue
			}
			t.Run(weight.Name+" "+algorithm, func(t *testing.T) {
				p := plan(1, model.WeightOption.To(weight.Name), model.AlgorithmOption.To(algorithm))
				if weight.NeedsSolver {
					if _, err := worksheet.Make(t.Context(), p); err == nil {
						t.Error("the sheet asks for a weight that cannot be worked by hand")
					}
					isWeights := func(topic *practice.Topic) bool { return topic == practice.Weights }
					p.Topics = slices.DeleteFunc(slices.Clone(p.Topics), isWeights)
				}
				sheet := makeSheets(t, p)[0]
				wantKeyMarkedRight(t, sheet)
				wantWellWorded(t, sheet)
			})
		}
	}
}

func TestVariantsDifferButAreAsLong(t *testing.T) {
	sheets := makeSheets(t, plan(8))
	first, seen := sheets[0], map[string]bool{}
	for _, sheet := range sheets {
		code, extraEdges := sheet.Result.Source.Name, sheet.Result.Graph.EdgeCount()-first.Result.Graph.EdgeCount()
		if seen[code] || max(extraEdges, -extraEdges) > 1 || len(answerKey(sheet)) != len(answerKey(first)) {
			t.Errorf("variant %d, %s, has %d more edges and asks %q", sheet.Variant, code, extraEdges, answerKey(sheet))
		}
		seen[code] = true
	}
}

// The codes are recorded from an earlier version, because printed sheets rely on them.
func TestASeedGivesTheSameTablesHoweverManyVariantsFollow(t *testing.T) {
	printed := []string{"ws1-364044648395-nf", "ws1-132046636670-hd", "ws1-021442456195-gm"}
	for variants := 1; variants <= len(printed); variants++ {
		for at, sheet := range makeSheets(t, plan(variants)) {
			if code := sheet.Result.Source.Name; code != printed[at] {
				t.Errorf("variant %d of %d is %s, want %s", sheet.Variant, variants, code, printed[at])
			}
		}
	}
}

func TestAPlanThatCannotBeMetIsRefused(t *testing.T) {
	tooManyCells := plan(1)
	tooManyCells.Cells = worksheet.MaxCells + 1
	for want, p := range map[string]worksheet.Plan{
		"variants runs from": plan(0),
		"cells runs from":    tooManyCells,
		"k runs from":        plan(1, model.KOption.To("6")),
	} {
		if _, err := worksheet.Make(t.Context(), p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	// No Jaccard weight reaches 2, so no table has an edge.
	_, err := worksheet.Make(t.Context(), plan(1, model.PruneOption.To("2")))
	if !errors.Is(err, practice.ErrNoTable) {
		t.Errorf("got %v, want ErrNoTable", err)
	}
}
