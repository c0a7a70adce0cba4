package report

import (
	"bytes"
	"context"
	_ "embed" // for the style sheet
	"fmt"
	"html"
	"strings"

	"snnlab/lessons/examples"
	"snnlab/lessons/explain"
	"snnlab/lessons/practice"
	"snnlab/lessons/prose"
	"snnlab/lessons/worksheet"
	"snnlab/model"
	"snnlab/ui/link"
	"snnlab/ui/picture"
)

//go:embed templates/worksheet.css
var worksheetStyle string

// File is a named piece of output.
type File struct {
	Name string
	Data []byte
}

// paper is a document that can also hold figures and room to write.
type paper interface {
	document
	figure(name, title, svg string)
	exercise(number int, prompt string, body func())
	blank(question string)
	link(address string)
}

// Worksheet returns a variant's sheet and key, each as Markdown and as HTML, and
// the figures that the Markdown refers to. The address is that of the web page, or "".
func Worksheet(ctx context.Context, sheet worksheet.Sheet, address string) (files []File, err error) {
	for _, form := range []sheetForm{
		{Sheet: sheet, name: "sheet", title: "From distances to clusters: sheet"},
		{Sheet: sheet, name: "key", title: "Answers to sheet", isKey: true},
	} {
		form.address = address
		form.name = fmt.Sprintf("%s-%d", form.name, sheet.Variant)
		form.title = fmt.Sprintf("%s %d", form.title, sheet.Variant)

		var markdown, page bytes.Buffer
		form.paper = markdownPaper{markdownDocument{printer: &printer{out: &markdown}}, form.name, &files}
		if err := form.write(ctx); err != nil {
			return nil, err
		}
		fmt.Fprintf(&page, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"+
			"<title>%s</title>\n<style>\n%s</style>\n", form.title, worksheetStyle)
		form.paper = htmlPaper{htmlDocument{&printer{out: &page}}}
		if err := form.write(ctx); err != nil {
			return nil, err
		}
		page.WriteString("</html>\n")
		files = append(files, File{form.name + ".md", markdown.Bytes()}, File{form.name + ".html", page.Bytes()})
	}
	return files, nil
}

// sheetForm writes a sheet or its key on one sort of paper.
type sheetForm struct {
	worksheet.Sheet
	paper
	name, title string
	address     string
	isKey       bool
}

// printedPage returns a page with no cursor and no notes.
func printedPage(ctx context.Context, r *model.Result, place explain.Place, hide bool) (explain.Page, error) {
	page, err := explain.Open(ctx, explain.View{Working: r.Working, Place: place, Hide: hide, NoCursor: true})
	page.Table.Notes = nil
	return page, err
}

// emptyMatrix returns a table for a student to fill in, with a row and a column for each cell.
func emptyMatrix(source *model.Source) explain.Table {
	return explain.NewNames(source, true).Matrix(func(int, int) explain.Entry { return explain.Entry{} })
}

func (f sheetForm) write(ctx context.Context) error {
	f.heading(1, fmt.Sprintf("%s (seed %d)", f.title, f.Seed))
	if !f.isKey {
		f.blank("Name")
	}
	f.paragraph("Settings: " + explain.Summary(f.Result.Working) + ".")
	if err := f.writeGivens(ctx); err != nil {
		return err
	}
	hasWeighed := false
	for _, section := range f.Sections {
		needsWeights := section.Topic == practice.Weights || section.Topic.Step.AboutClusters
		// The sums need every weight. A sheet that has not asked for one gives them all.
		givesWeights := needsWeights && !hasWeighed && (f.isKey || section.Topic != practice.Weights)
		if err := f.writeSection(ctx, section, givesWeights); err != nil {
			return err
		}
		hasWeighed = needsWeights
	}
	return f.writeCommand()
}

// writeGivens writes the points and the table of their distances.
func (f sheetForm) writeGivens(ctx context.Context) error {
	points, err := printedPage(ctx, f.Result, explain.Distances.Start().In(explain.Coordinates), true)
	if err != nil {
		return err
	}
	distances, err := printedPage(ctx, f.Result, explain.Distances.Start(), false)
	if err != nil {
		return err
	}
	asksForDistances := f.Sections[0].Topic == practice.Neighbors
	if asksForDistances && !f.isKey {
		distances.Table = emptyMatrix(f.Result.Source)
	}
	f.table(points.Table)
	f.table(distances.Table)
	if !f.isKey {
		f.drawPage("points", "The cells", points)
	}
	return nil
}

func (f sheetForm) drawPage(name, title string, page explain.Page) {
	f.figure(name, title, picture.Figure(page, picture.PrintWidth, title, model.Credit{}))
}

func (f sheetForm) writeSection(ctx context.Context, section worksheet.Section, givesWeights bool) error {
	step := section.Topic.Step
	f.heading(2, step.Title())
	f.paragraph(prose.Textf("%s %s", section.Goal, section.Topic.Reminder(f.Result.Settings)).String())
	if givesWeights {
		weights, err := printedPage(ctx, f.Result, explain.Weights.Start(), false)
		if err != nil {
			return err
		}
		f.table(weights.Table)
	}
	// Step 7 would show the algorithm's first visit, which is not the move that is asked about.
	if f.isKey && step != explain.Louvain {
		page, err := printedPage(ctx, section.Result, step.Start(), false)
		if err != nil {
			return err
		}
		f.drawPage(step.Name, step.Title(), page)
	}
	for _, e := range section.Exercises {
		f.exercise(e.Number, e.Prompt.String(), func() {
			if f.isKey {
				answer := prose.Headline.Linef("Answer: %s = %s", e.Question.Text, e.Answer)
				f.arithmetic(append(prose.Lines{answer}, e.Working...))
			} else {
				f.blank(e.Question.Text + " =")
			}
		})
	}
	return nil
}

func (f sheetForm) writeCommand() error {
	w := f.Result.Working
	if last := f.Sections[len(f.Sections)-1]; last.Topic == practice.Louvain {
		w = last.Result.Working // a move starts from the given clusters
	}
	f.heading(2, "Check your work")
	f.paragraph("This opens the table with its settings. Press c there, and type an answer as it is written above.")
	code := examples.Code(w.Source, w.Settings)
	if f.address != "" {
		target, err := link.Command{Arguments: []string{code}}.At(f.address)
		if err != nil {
			return err
		}
		f.link(target)
		f.paragraph("Or, in a terminal:")
	}
	f.arithmetic(prose.Lines{prose.Sentence.Of(prose.Words("snnlab " + code))})
	return nil
}

type markdownPaper struct {
	markdownDocument
	name  string
	files *[]File
}

func (p markdownPaper) figure(name, title, svg string) {
	name = p.name + "-" + name + ".svg"
	*p.files = append(*p.files, File{name, []byte(svg)})
	p.printf("![%s](%s)\n\n", title, name)
}

func (p markdownPaper) exercise(number int, prompt string, body func()) {
	p.printf("**%d.** %s\n\n", number, escapeMarkdown(prompt))
	body()
}

func (p markdownPaper) blank(question string) {
	p.arithmetic(prose.Lines{prose.Prompt.Linef("%s %s", question, strings.Repeat("_", 30))})
}

// inAngles escapes what would end a Markdown link's address.
var inAngles = strings.NewReplacer("<", "%3C", ">", "%3E", " ", "%20", "\\", "%5C")

func (p markdownPaper) link(address string) {
	p.printf("[%s](<%s>)\n\n", escapeMarkdown(address), inAngles.Replace(address))
}

type htmlPaper struct{ htmlDocument }

func (p htmlPaper) figure(_, _, svg string) { p.printf("%s", svg) }

func (p htmlPaper) exercise(number int, prompt string, body func()) {
	p.printf("<div class=\"exercise\">\n<p><b>%d.</b> %s</p>\n", number, html.EscapeString(prompt))
	body()
	p.printf("</div>\n")
}

func (p htmlPaper) link(address string) {
	p.printf("<p style=\"overflow-wrap: anywhere\"><a href=\"%s\">%[1]s</a></p>\n", html.EscapeString(address))
}

func (p htmlPaper) blank(question string) {
	p.printf("<p class=\"blank\">%s</p>\n", html.EscapeString(question))
}
