package homework

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snnlab/lessons/homework/inbox"
	"snnlab/model"
	"snnlab/model/table"
)

// scriptsIn returns a document's scripts: one for each row of a form's table, and else one.
func scriptsIn(d inbox.Document, questions int) []script {
	whole := script{place: d.Place, path: d.Path, isFromCells: d.Records != nil, err: d.Err}
	for top, header := range d.Records[:min(len(d.Records), headerRows)] {
		if hasHeading(header, "outof") && hasHeading(header, "status") {
			return []script{{place: d.Place, err: errors.New("it is a gradebook, and no student's work")}}
		}
		f := formOf(header)
		if len(f.answers) < min(2, questions) || !f.saysWho() {
			continue
		}
		if err := f.check(questions); err != nil {
			return []script{{place: d.Place, err: err}}
		}
		var scripts []script
		for _, row := range d.Records[top+1:] {
			scripts = append(scripts, f.script(d.Place, row))
		}
		return scripts
	}
	whole.readText(d.Text + asText(d.Records))
	return []script{whole}
}

var isNumber = regexp.MustCompile(`(?i)^q?\d+$`).MatchString

// asText writes one student's table, with a row for each question, as lines.
func asText(rows []table.Record) string {
	var text strings.Builder
	for _, row := range rows {
		joiner := ", "
		if isNumber(row.At(0)) {
			joiner = ") "
		}
		text.WriteString(strings.TrimSuffix(row.At(0)+joiner+strings.Join(row.Fields[1:], ", "), ", ") + "\n")
	}
	return text.String()
}

// form is the header of a table with a row for each student.
type form struct {
	header  table.Record
	ids     []int
	answers []answerColumn
}

// answerColumn says which question a column answers.
type answerColumn struct{ column, question int }

var (
	questionHeading = regexp.MustCompile(
		`(?i)^(?:q|question|response|answer|no\.?|#)?[\s_]*0*(\d{1,3})(?:$|[\s.):_–-])`,
	)
	asksForID   = regexp.MustCompile(`(?i)\b(?:id|student (?:number|no)|e-?mail|user ?name)\b`)
	asksForName = regexp.MustCompile(`(?i)\bname\b`)
	// aboutAnswer matches the columns that Microsoft and Google Forms add beside each answer.
	aboutAnswer = regexp.MustCompile(`(?i)^(?:points|feedback) - |\[(?:score|feedback)\]$`)
)

func hasHeading(header table.Record, key string) bool {
	return columnsHeaded(header, []string{key}) != nil
}

func formOf(header table.Record) (f form) {
	f.header = header
	// A Moodle quiz can give each question's text beside its response, and Microsoft Forms numbers its rows under ID.
	hasResponses := hasHeading(header, "response1")
	numbersItsRows := hasHeading(header, "starttime") && hasHeading(header, "completiontime")
	for c, heading := range header.Fields {
		m, key := questionHeading.FindStringSubmatch(heading), headingKey(heading)
		isQuestionText := hasResponses && !strings.HasPrefix(key, "response")
		switch {
		case aboutAnswer.MatchString(heading), numbersItsRows && key == "id":
		case slices.Contains(idHeadings, key) || asksForID.MatchString(heading):
			f.ids = append(f.ids, c)
		case m != nil && !asksForName.MatchString(heading) && !isQuestionText:
			number, _ := strconv.Atoi(m[1])
			f.answers = append(f.answers, answerColumn{c, number})
		}
	}
	return f
}

// saysWho reports whether the form has a column of ids or of names.
func (f form) saysWho() bool {
	return f.ids != nil || columnsHeaded(f.header, slices.Concat(fullNameHeadings, lastNameHeadings)) != nil
}

// check refuses columns whose numbers may not be those of the sheet.
func (f form) check(questions int) error {
	seen := map[int]bool{}
	for _, a := range f.answers {
		if a.question < 1 || a.question > questions || seen[a.question] {
			return fmt.Errorf("its column %q does not fit the sheet, which has questions 1 to %d; "+
				"start the heading of each answer with its number on the sheet", f.header.At(a.column), questions)
		}
		seen[a.question] = true
	}
	for number := 1; number <= questions; number++ {
		if !seen[number] {
			return fmt.Errorf("it has no column for question %d; start the heading of each answer with its number, "+
				"and add an empty column for a question that you did not ask", number)
		}
	}
	return nil
}

func (f form) script(place string, row table.Record) script {
	s := script{place: fmt.Sprintf("%s, line %d", place, row.Line), name: nameIn(f.header, row), isFromCells: true}
	for _, c := range f.ids {
		if id := row.At(c); id != "" && id != "anonymous" {
			s.ids = append(s.ids, model.Printable(id))
		}
	}
	for _, a := range f.answers {
		text := strings.Join(strings.Fields(row.At(a.column)), " ")
		s.lines = append(s.lines, line{a.question, model.Printable(text)})
	}
	if len(row.Fields) > len(f.header.Fields) {
		s.err = errors.New("the row has more fields than there are headings; " +
			"put each answer that has a comma in quotes")
	}
	return s
}
