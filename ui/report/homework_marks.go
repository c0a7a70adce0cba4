package report

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/lessons/homework"
	"snnlab/lessons/prose"
	"snnlab/model/table"
)

// The files about a whole class.
const (
	GradebookFile = "gradebook.csv"
	MattersFile   = "needs-a-person.csv"
	ClassFile     = "report.html"
)

func csvFile(name string, header []string, rows [][]string) (File, error) {
	for i, row := range rows {
		rows[i] = table.Guarded(row...)
	}
	var buffer bytes.Buffer
	err := writeCSV(&buffer, header, slices.Values(rows))
	return File{name, buffer.Bytes()}, err
}

// Gradebook returns a row for each student. A question has 1 or 0, or ? if it needs a person.
func Gradebook(class homework.Class) (File, error) {
	header := []string{"id", "name", "score", "out_of", "status"}
	for _, q := range class.Grades[0].Questions {
		header = append(header, fmt.Sprint("q", q.Number))
	}
	var rows [][]string
	for _, g := range class.Grades {
		var score string
		if g.HasScore {
			score = strconv.Itoa(g.Score())
		}
		row := []string{g.ID, g.Name, score, strconv.Itoa(len(g.Questions)), string(g.Status)}
		for _, m := range g.Marks {
			row = append(row, pointOf(m))
		}
		rows = append(rows, append(row, make([]string, len(header)-len(row))...))
	}
	return csvFile(GradebookFile, header, rows)
}

func pointOf(m homework.Marked) string {
	switch {
	case m.Outcome == homework.Unreadable:
		return "?"
	case m.HasPoint:
		return "1"
	}
	return "0"
}

// Matters returns the list of what needs a person.
func Matters(class homework.Class) (File, error) {
	var rows [][]string
	for _, m := range class.Matters {
		var question string
		if m.Question > 0 {
			question = strconv.Itoa(m.Question)
		}
		rows = append(rows, []string{m.ID, m.Name, m.Place, question, m.Problem, m.Written, m.Expected})
	}
	return csvFile(MattersFile, []string{"id", "name", "file", "question", "problem", "written", "expected"}, rows)
}

var outcomeLooks = map[homework.Outcome]struct{ class, sign string }{
	homework.Right: {"right", "✓"}, homework.Follows: {"follows", "↳"}, homework.Wrong: {"wrong", "✗"},
	homework.Blank: {"empty", "–"}, homework.Unreadable: {"unread", "?"},
}

// Feedback returns one student's answers with their marks, the likely mistakes and the working.
func Feedback(ctx context.Context, g homework.Grade) ([]byte, error) {
	p := newAnswerPage("Feedback for " + whose(g.Person))
	p.writef(`<p class="score">%s of %s points</p>`, g.Score(), len(g.Marks))
	if g.Status == homework.PartlyMarked {
		p.paragraph("Your instructor has to look at a part of your work, so this score may still change.")
	}
	if lessons := lessonsToReview(g); lessons != nil {
		p.paragraph("What you missed is taught in these lessons of snnlab: " + strings.Join(lessons, ", ") + ".")
	}
	if err := p.writeGivens(ctx, g.Paper, false); err != nil {
		return nil, err
	}
	for _, m := range g.Marks {
		look, verdict := outcomeLooks[m.Outcome], string(m.Outcome)
		if m.Outcome == homework.Follows && m.HasPoint {
			verdict += ", so it gets its point"
		}
		p.writef(`<div class="exercise marked %s"><p><b>%s.</b> %s</p>`, look.class, m.Number, m.Prompt)
		p.writef(`<p class="answer"><b>%s</b> <span>%s</span> <i>%s</i></p>`, look.sign, m.Reply, verdict)
		for _, remark := range m.Remarks {
			p.writef(`<p class="remark">%s</p>`, remark)
		}
		if m.Outcome != homework.Right {
			p.writef(`<p class="remark">The right answer is <b>%s = %s</b></p>`, m.Ask, m.Expected)
		}
		p.arithmetic(m.Working)
		p.writef(`</div>`)
	}
	if g.Others != nil {
		p.heading(2, "Lines that answer no question")
		p.writef(`<pre>%s</pre>`, strings.Join(g.Others, "\n"))
	}
	p.writeCode(g.Paper)
	return p.finish(), nil
}

func lessonsToReview(g homework.Grade) (titles []string) {
	for at, m := range g.Marks {
		title := "“" + g.ThemeOf(at).Lesson() + "”"
		isMissed := m.Outcome == homework.Wrong || m.Outcome == homework.Blank
		if isMissed && !slices.Contains(titles, title) {
			titles = append(titles, title)
		}
	}
	return titles
}

// ClassReport returns one page on how the class did. It names no student.
func ClassReport(class homework.Class) File {
	p, s := newAnswerPage("How the class did"), class.Summary()
	p.paragraph(ClassInBrief(class) + ".")
	if len(s.Scores) > 0 {
		middle := float64(s.Scores[(len(s.Scores)-1)/2]+s.Scores[len(s.Scores)/2]) / 2
		p.paragraph(fmt.Sprintf("The median score is %g of %d. The lowest is %d, and the highest is %d.",
			middle, len(s.Questions), s.Scores[0], s.Scores[len(s.Scores)-1]))
	}
	if s.Marked > 0 {
		p.writeQuestions(s)
		p.writeMistakes(s)
	}
	return File{ClassFile, p.finish()}
}

// ClassInBrief says how many students have each status, and how much needs a person.
func ClassInBrief(class homework.Class) string {
	s := class.Summary()
	text := fmt.Sprintf("%d of %s marked", s.Marked, prose.Count(len(class.Grades), "student"))
	if missing := s.Statuses[homework.Missing]; missing > 0 {
		text += fmt.Sprintf(", and nothing found from %d", missing)
	}
	if len(class.Matters) > 0 {
		text += fmt.Sprintf("; %s lists %s to look at", MattersFile, prose.Count(len(class.Matters), "thing"))
	}
	return text
}

var outcomesInOrder = []homework.Outcome{
	homework.Wrong, homework.Blank, homework.Unreadable, homework.Follows, homework.Right,
}

func (p homeworkPage) writeQuestions(s homework.Summary) {
	const barWidth = 200.0
	p.heading(2, "Which questions were missed")
	p.writef(`<p class="legend">`)
	for _, outcome := range outcomesInOrder {
		p.writef(`<span><svg viewBox="0 0 1 1"><rect class="%s" width="1" height="1"/></svg> %s</span>`,
			outcomeLooks[outcome].class, outcome)
	}
	p.writef(`</p><table class="chart"><tr><th><th>Question<th>Missed by<th>Students<th>Lesson`)
	for at, q := range s.Questions {
		missed := q.Students[homework.Wrong] + q.Students[homework.Blank]
		p.writef(`<tr><td class="count">%s<td>%s<td class="count">%s<td class="bar">`+
			`<svg viewBox="0 0 %s 10" preserveAspectRatio="none" role="img">`, at+1, q.Title, missed, barWidth)
		start := 0.0
		for _, outcome := range outcomesInOrder {
			width := barWidth * float64(q.Students[outcome]) / float64(s.Marked)
			if width > 0 {
				p.writef(`<rect class="%s" x="%.6s" width="%.6s" height="10"><title>%s: %s</title></rect>`,
					outcomeLooks[outcome].class, start, width, outcome, q.Students[outcome])
			}
			start += width
		}
		p.writef(`</svg><td>%s`, q.Lesson())
	}
	p.writef(`</table>`)
}

func (p homeworkPage) writeMistakes(s homework.Summary) {
	const most = 7
	p.heading(2, "Which mistakes were common")
	if s.Mistakes == nil {
		p.paragraph("No wrong answer fits one of the usual mistakes.")
		return
	}
	p.paragraph("A student is counted if the mistake gives exactly their wrong answer. That can also happen by chance.")
	p.writef(`<table class="chart"><tr><th>Mistake<th>Students<th>Lesson`)
	for _, m := range s.Mistakes[:min(most, len(s.Mistakes))] {
		p.writef(`<tr><td>%s<td class="count">%s<td>%s`, m.Title, m.Students, m.Lesson())
	}
	p.writef(`</table>`)
}
