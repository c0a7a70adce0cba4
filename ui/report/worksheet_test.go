package report

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/practice"
	"snnlab/lessons/prose"
	"snnlab/lessons/worksheet"
	"snnlab/model"
)

const (
	figureElements = " svg title g rect circle polygon polyline text tspan"
	sheetElements  = documentElements + figureElements + " html meta style div b strong img"
)

var figureLink = regexp.MustCompile(`!\[.*\]\((.*)\)`)

// readSheets returns a variant's pages by name, and checks that each figure exists and is used.
func readSheets(t *testing.T, sheet worksheet.Sheet) map[string]webPage {
	t.Helper()
	files, err := Worksheet(t.Context(), sheet, "")
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]webPage{}
	var figures, links []string
	for _, file := range files {
		text := string(file.Data)
		switch {
		case strings.HasSuffix(file.Name, ".svg"):
			readHTML(t, text, figureElements).expect(t, "text", sheet.Result.Source.Cells...)
			figures = append(figures, file.Name)
		case strings.HasSuffix(file.Name, ".md"):
			pages[file.Name] = readMarkdown(t, text, sheetElements)
			for _, link := range figureLink.FindAllStringSubmatch(text, -1) {
				links = append(links, link[1])
			}
		default:
			// HTML leaves this element open, and the reader is one of XML.
			pages[file.Name] = readHTML(t, strings.Replace(text, `"utf-8">`, `"utf-8"/>`, 1), sheetElements)
		}
	}
	if figures == nil || !slices.Equal(figures, links) {
		t.Errorf("the figures are %v, and the links %v", figures, links)
	}
	if drawn := len(pages["sheet-1.html"]["svg"]) + len(pages["key-1.html"]["svg"]); drawn != len(figures) {
		t.Errorf("the HTML has %d figures, and the Markdown %d", drawn, len(figures))
	}
	return pages
}

func (p webPage) words() string { return strings.Join(slices.Concat(p["p"], p["pre"]), "\n") }

func checkSheets(t *testing.T, sheet worksheet.Sheet) {
	t.Helper()
	pages := readSheets(t, sheet)
	for _, extension := range []string{".md", ".html"} {
		questions, key := pages["sheet-1"+extension], pages["key-1"+extension]
		questions.expect(t, "th", sheet.Result.Source.Cells...)
		for _, section := range sheet.Sections {
			for _, e := range section.Exercises {
				expectIn(t, questions.words(), e.Prompt.String(), e.Question.Text+" =")
				expectIn(t, key.words(), e.Prompt.String(), "Answer: "+e.Question.Text+" = "+e.Answer)
			}
		}
		if strings.Contains(questions.words(), "Answer:") {
			t.Errorf("sheet-1%s gives an answer away", extension)
		}
	}
}

func plan(settings ...model.Assignment) worksheet.Plan {
	return worksheet.Plan{Seed: 1, Variants: 1, Cells: 6, Topics: practice.Topics, Settings: settings}
}

func TestASheetAsksEachQuestionAndItsKeyAnswersIt(t *testing.T) {
	options := []*model.Option{model.WeightOption, model.SymmetrizeOption, model.MetricOption, model.AlgorithmOption}
	for _, option := range options {
		for _, value := range option.Choices {
			t.Run(option.Name+"="+value, func(t *testing.T) {
				wanted := plan(option.To(value))
				sheets, err := worksheet.Make(t.Context(), wanted)
				if err != nil { // not every setting gives a fair problem on every topic
					wanted.Topics = []*practice.Topic{practice.Neighbors, practice.Edges}
					sheets, err = worksheet.Make(t.Context(), wanted)
				}
				if err != nil {
					t.Skip(err)
				}
				checkSheets(t, sheets[0])
			})
		}
	}
}

func TestASheetKeepsItsQuestionsAsText(t *testing.T) {
	sheets, err := worksheet.Make(t.Context(), plan())
	if err != nil {
		t.Fatal(err)
	}
	const odd = "<i>&\" *[y](z)*"
	exercise := &sheets[0].Sections[0].Exercises[0]
	exercise.Prompt = prose.Words(odd)
	exercise.Question.Text += odd
	exercise.Answer += odd
	checkSheets(t, sheets[0])
}
