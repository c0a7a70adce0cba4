package report

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed" // for the style sheet and the script
	"encoding/base64"
	"fmt"
	"html"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/homework"
	"snnlab/lessons/homework/inbox"
	"snnlab/lessons/practice"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/mark"
	"snnlab/ui/picture"
)

var (
	//go:embed templates/homework.css
	homeworkStyle string
	//go:embed templates/sheet.js
	sheetScript string
)

// homeworkPage is one HTML file of a homework. It can load nothing, and runs no script but the sheet's own.
type homeworkPage struct {
	htmlDocument
	buffer *bytes.Buffer
}

// newAnswerPage starts a page that mark must never take for a student's work.
func newAnswerPage(title string) homeworkPage { return newHomeworkPage(title, inbox.OwnPage) }

func newHomeworkPage(title, generator string) homeworkPage {
	var buffer bytes.Buffer
	p := homeworkPage{htmlDocument{&printer{out: &buffer}}, &buffer}
	hash := sha256.Sum256([]byte(sheetScript))
	p.printf(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="%s">
<meta http-equiv="Content-Security-Policy"
content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-%s'">
<title>%s</title>
<style>
%s%s</style>
`, generator, base64.StdEncoding.EncodeToString(hash[:]), html.EscapeString(title), worksheetStyle, homeworkStyle)
	p.heading(1, title)
	return p
}

// writef writes markup, in which each argument is text.
func (p homeworkPage) writef(markup string, texts ...any) {
	for i, text := range texts {
		texts[i] = html.EscapeString(fmt.Sprint(text))
	}
	p.printf(markup+"\n", texts...)
}

func (p homeworkPage) finish() []byte {
	p.printf("</html>\n")
	return p.buffer.Bytes()
}

func whose(person homework.Person) string {
	if person.Name == "" {
		return person.ID
	}
	return person.Name + " (" + person.ID + ")"
}

// Sheet returns a student's sheet, to print or to fill in. It holds no answer, and no code that opens its table.
func Sheet(ctx context.Context, paper homework.Paper) ([]byte, error) {
	p := newHomeworkPage("Homework for "+whose(paper.Person), "snnlab")
	p.paragraph("Give each number as a fraction, or as a decimal with at least two places. " +
		"Each question is worth one point.")
	p.writef(`<p class="on-screen">Type your answers into the boxes. At the end, save them and hand in that file.</p>`)
	if err := p.writeGivens(ctx, paper, paper.HasTopic(practice.Neighbors)); err != nil {
		return nil, err
	}
	p.writef(`<form id="sheet" autocomplete="off" data-id="%s" data-name="%s" data-stamp="%s" data-file="%s">`,
		paper.ID, paper.Name, paper.Stamp(), paper.FileName("answers", ".txt"))
	for at, q := range paper.Questions {
		if err := p.startTopic(ctx, paper, at); err != nil {
			return nil, err
		}
		p.writef(`<div class="exercise"><p id="prompt-%[1]s"><b>%[1]s.</b> %[2]s</p>
<label class="answer"><span>%[3]s =</span> <input name="%[1]s" data-ask="%[3]s" placeholder="%[4]s"
aria-describedby="prompt-%[1]s" autocapitalize="off" autocorrect="off" spellcheck="false"></label></div>`,
			q.Number, q.Prompt, q.Ask, shortForms[paper.Key[at].Kind.Shape])
	}
	p.writef(`</form>
<div class="on-screen hand-in"><button id="save">Save my answers</button> <span id="status" role="status"></span>
<noscript><p>This viewer cannot save. Open the file in a browser,
or write your id and your numbered answers in a text file.</p></noscript>
<details><summary>If no file is saved, copy this text and hand it in</summary>
<textarea id="copy" rows="8" readonly aria-label="Your answers as text"></textarea></details></div>`)
	p.printf("<script type=\"module\">%s</script>\n", sheetScript)
	return p.finish(), nil
}

var shortForms = map[mark.Shape]string{
	mark.Number:      "a number",
	mark.Set:         "cells, as X, Y",
	mark.Pairs:       "pairs, as X-Y, Y-Z",
	mark.YesNo:       "yes or no",
	mark.Destination: "a cluster, as X, Y; or stays",
	mark.Partition:   "clusters, as {X,Y}, {Z}",
}

// writeGivens writes the settings, and the table from which the sheet starts.
func (p homeworkPage) writeGivens(ctx context.Context, paper homework.Paper, hidesDistances bool) error {
	r := paper.Result
	p.paragraph("Settings: " + explain.Summary(r.Working) + ".")
	if !r.Source.HasDistances() {
		return p.writeTable(ctx, r, explain.Start(r.Source))
	}
	if !practice.AsksForDistances(r.Working) {
		return p.writeTable(ctx, r, explain.Distances.Start())
	}
	place := explain.Distances.Start().In(explain.Coordinates)
	if err := p.writeTable(ctx, r, place); err != nil {
		return err
	}
	if hidesDistances { // the student fills them in
		p.writef(`<span class="on-paper">`)
		p.table(emptyMatrix(r.Source))
		p.writef(`</span>`)
	} else if err := p.writeTable(ctx, r, explain.Distances.Start()); err != nil {
		return err
	}
	return p.draw(ctx, r, place)
}

func (p homeworkPage) writeTable(ctx context.Context, r *model.Result, place explain.Place) error {
	page, err := printedPage(ctx, r, place, false)
	if err == nil {
		p.table(page.Table)
	}
	return err
}

func (p homeworkPage) draw(ctx context.Context, r *model.Result, place explain.Place) error {
	page, err := printedPage(ctx, r, place, true)
	if err == nil {
		p.printf("%s", picture.Figure(page, picture.PrintWidth, "The cells", model.Credit{}))
	}
	return err
}

// startTopic writes a topic's heading and its rules, if the question at a place is its first.
func (p homeworkPage) startTopic(ctx context.Context, paper homework.Paper, at int) error {
	name, r := paper.Questions[at].Topic, paper.Result
	if at > 0 && paper.Questions[at-1].Topic == name {
		return nil
	}
	place := slices.IndexFunc(practice.Topics, func(t *practice.Topic) bool { return t.String() == name })
	if place < 0 {
		p.heading(2, "What if a setting changes?")
		p.paragraph("Each question changes only the one setting that it names.")
		return nil
	}
	topic := practice.Topics[place]
	p.heading(2, topic.Step.Title())
	p.paragraph(reminder(paper, topic).String())
	// The sums need every weight. A sheet that has not asked for one gives them all.
	isFirstSum := topic.Step.AboutClusters && (topic == practice.Modularity || !paper.HasTopic(practice.Modularity))
	if isFirstSum && !paper.HasTopic(practice.Weights) && r.Source.HasLists() {
		return p.writeTable(ctx, r, explain.Weights.Start())
	}
	return nil
}

func reminder(paper homework.Paper, topic *practice.Topic) prose.Text {
	r := paper.Result
	text := topic.Reminder(r.Settings)
	strength := prose.Textf("A cell's [strength] is the sum of the weights of its edges.")
	switch {
	case topic == practice.Neighbors && !practice.AsksForDistances(r.Working):
		text = prose.Textf("A cell never [lists] itself.")
	case topic == practice.Weights && !paper.HasTopic(practice.Edges):
		text = prose.Textf("%s %s", explain.RuleMeaning(r.Settings.Rule), text)
	case topic == practice.Modularity:
		text = prose.Textf("%s %s", text, strength)
	case topic == practice.Louvain:
		if !paper.HasTopic(practice.Modularity) {
			text = prose.Textf("%s %s [Σtot] adds a cluster's strengths, and [m] is the sum of all weights.",
				text, strength)
		}
		return prose.Textf("%s A cell goes to the largest g, and stays if its own is as large. "+
			"Of two equal moves, either is right. Visit the cells in order, again and again, until none moves. "+
			"Then make each cluster one node, and go on in the same way.", text)
	}
	if topic == practice.Weights && r.Settings.Weight.Reads == graph.SetRanks {
		return prose.Textf("%s A cell has rank 0 in its own set, and its nearest neighbor has rank 1.", text)
	}
	if topic == practice.Neighbors && r.Lists.Ties() != nil {
		return prose.Textf("%s In a tie, the earlier cell wins.", text)
	}
	return text
}

// Key returns a student's questions with their answers and all the working.
func Key(ctx context.Context, paper homework.Paper) ([]byte, error) {
	p, r := newAnswerPage("Answers for "+whose(paper.Person)), paper.Result
	if err := p.writeGivens(ctx, paper, false); err != nil {
		return nil, err
	}
	if r.Source.HasLists() && paper.HasTopic(practice.Weights) {
		if err := p.writeTable(ctx, r, explain.Weights.Start()); err != nil {
			return nil, err
		}
	}
	for at, q := range paper.Questions {
		working, err := paper.Working(ctx, at)
		if err != nil {
			return nil, err
		}
		p.writef(`<div class="exercise"><p><b>%s.</b> %s</p><p class="answer"><b>%s = %s</b></p>`,
			q.Number, q.Prompt, q.Ask, q.Expected)
		p.arithmetic(working)
		p.writef(`</div>`)
	}
	p.writeCode(paper)
	return p.finish(), nil
}

func (p homeworkPage) writeCode(paper homework.Paper) {
	p.heading(2, "See every step")
	p.paragraph("In snnlab, choose “Check my homework”, and give it this code. It holds the table and its settings.")
	p.writef(`<pre class="code">%s</pre>`, paper.Source)
}
