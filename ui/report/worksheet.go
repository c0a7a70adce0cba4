package report

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"snnlab/lessons/explain"
	"snnlab/lessons/practice"
	"snnlab/lessons/worksheet"
	"snnlab/model"
	"snnlab/ui/draw"
)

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
}

// Worksheet returns a variant's sheet and key, each as Markdown and as HTML, and
// the figures that the Markdown refers to.
func Worksheet(sheet worksheet.Sheet) (files []File) {
	style, _ := templates.ReadFile("templates/worksheet.css") // it is embedded
	for _, isKey := range []bool{false, true} {
		name, title := fmt.Sprintf("sheet-%d", sheet.Variant), fmt.Sprintf("From distances to clusters: sheet %d", sheet.Variant)
		if isKey {
			name, title = fmt.Sprintf("key-%d", sheet.Variant), fmt.Sprintf("Answers to sheet %d", sheet.Variant)
		}
		var markdown, page bytes.Buffer
		writeSheet(markdownPaper{markdownDocument{printer{&markdown}}, name, &files}, sheet, title, isKey)
		fmt.Fprintf(&page, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>%s</title>\n<style>\n%s</style>\n", title, style)
		writeSheet(htmlPaper{htmlDocument{printer{&page}}}, sheet, title, isKey)
		files = append(files, File{name + ".md", markdown.Bytes()}, File{name + ".html", append(page.Bytes(), "</html>\n"...)})
	}
	return files
}

func writeSheet(p paper, sheet worksheet.Sheet, title string, isKey bool) {
	w := sheet.Working
	open := func(w *model.Working, step explain.Step, pane string, hide bool) explain.Page {
		page := explain.Open(explain.View{Working: w, Place: explain.Place{Step: step, Pane: pane, B: 1}, Hide: hide, NoCursor: true})
		page.Table.Notes = nil
		return page
	}
	p.heading(1, fmt.Sprintf("%s (seed %d)", title, sheet.Seed))
	if !isKey {
		p.blank("Name")
	}
	p.paragraph("Settings: " + explain.Summary(w) + ".")
	points := open(w, explain.Distances, "coordinates", true)
	p.table(points.Table, w.Len())
	// The first topic asks for the distances; without it, they are given.
	distances := open(w, explain.Distances, "", false).Table
	if !isKey && sheet.Sections[0].Topic == practice.Neighbors {
		distances = explain.MatrixOf(explain.NewNames(w.Source, true), w.Len(), func(int, int) explain.Entry { return explain.Entry{} })
	}
	p.table(distances, w.Len())
	if !isKey {
		p.figure("points", "The cells", draw.SVG(points, draw.PrintWidth, "The cells", ""))
	}
	weighed := false
	for _, section := range sheet.Sections {
		step, _ := explain.ParseStep(string(section.Topic)) // each topic is a step
		p.heading(2, step.String())
		p.paragraph(section.Goal + " " + explain.Reminder(w, step))
		// The sums need every weight. A sheet that has not asked for one gives them all.
		if step >= explain.Weights && !weighed && (isKey || step > explain.Weights) {
			weights := open(w, explain.Weights, "", false).Table
			p.table(weights, weights.Rows)
		}
		weighed = step >= explain.Weights
		if isKey && step != explain.Louvain {
			page := open(section.Working, step, "", false)
			p.figure(string(section.Topic), step.String(), draw.SVG(page, draw.PrintWidth, step.String(), ""))
		}
		for _, e := range section.Exercises {
			p.exercise(e.Number, e.Prompt, func() {
				if isKey {
					p.arithmetic(slices.Concat([]string{"Answer: " + e.Question + " = " + e.Answer}, e.Working))
				} else {
					p.blank(e.Question + " =")
				}
			})
		}
	}
	writeCommand(p, sheet)
}

func writeCommand(p paper, sheet worksheet.Sheet) {
	w := sheet.Working
	if last := sheet.Sections[len(sheet.Sections)-1]; last.Topic == practice.Louvain {
		w = last.Working // a move starts from the given clusters
	}
	p.heading(2, "Check your work")
	p.paragraph("This opens the table, with no file. Press c there, and type an answer as it is written above.")
	p.arithmetic([]string{shellescape.QuoteCommand(append([]string{"snnlab", w.Source.Name}, explain.Flags(w, w.Source.DefaultSettings())...))})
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
	p.arithmetic([]string{question + " " + strings.Repeat("_", 30)})
}

type htmlPaper struct{ htmlDocument }

func (p htmlPaper) figure(_, _, svg string) { _, _ = io.WriteString(p, svg) }

func (p htmlPaper) exercise(number int, prompt string, body func()) {
	p.printf("<div class=\"exercise\">\n<p><b>%d.</b> %s</p>\n", number, html.EscapeString(prompt))
	body()
	p.printf("</div>\n")
}

func (p htmlPaper) blank(question string) {
	p.printf("<p class=\"blank\">%s</p>\n", html.EscapeString(question))
}
