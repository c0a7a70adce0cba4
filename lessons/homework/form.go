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
		if columnsHeaded(header, []string{"outof"}) != nil && columnsHeaded(header, []string{"status"}) != nil {
			return []script{{place: d.Place, err: errors.New("it is a gradebook, and no student's work")}}
		}
		f := formOf(header)
		if len(f.questions) < min(2, questions) || f.ids == nil && !f.hasNames() {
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
	header    table.Record
	ids       []int
	questions []line // for each column of answers, the number of its question, and no text
	columns   []int  // and where it is
}

var (
	questionHeading = regexp.MustCompile(
		`(?i)^(?:q|question|response|answer|no\.?|#)?[\s_]*0*(\d{1,3})(?:$|[\s.):_–-])`,
	)
	asksForID   = regexp.MustCompile(`(?i)\b(?:id|student (?:number|no)|e-?mail|user ?name)\b`)
	asksForName = regexp.MustCompile(`(?i)\bname\b`)
	// aboutAnswer matches the columns that Microsoft and Google Forms add beside each answer.
	aboutAnswer = regexp.MustCompile(`(?i)^(?:points|feedback) - |\[(?:score|feedback)\]$`)
)

func formOf(header table.Record) (f form) {
	f.header = header
	has := func(key string) bool { return columnsHeaded(header, []string{key}) != nil }
	// A Moodle quiz can give each question's text beside its response, and Microsoft Forms numbers its rows under ID.
	hasResponses, numbersItsRows := has("response1"), has("starttime") && has("completiontime")
	for c, heading := range header.Fields {
		m, key := questionHeading.FindStringSubmatch(heading), headingKey(heading)
		switch {
		case aboutAnswer.MatchString(heading), numbersItsRows && key == "id":
		case slices.Contains(idHeadings, key) || asksForID.MatchString(heading):
			f.ids = append(f.ids, c)
		case m != nil && !asksForName.MatchString(heading) && (!hasResponses || strings.HasPrefix(key, "response")):
			number, _ := strconv.Atoi(m[1])
			f.questions, f.columns = append(f.questions, line{number: number}), append(f.columns, c)
		}
	}
	return f
}

func (f form) hasNames() bool {
	return columnsHeaded(f.header, slices.Concat(fullNameHeadings, lastNameHeadings)) != nil
}

// check refuses columns whose numbers may not be those of the sheet.
func (f form) check(questions int) error {
	seen := map[int]bool{}
	for at, q := range f.questions {
		if q.number < 1 || q.number > questions || seen[q.number] {
			return fmt.Errorf("its column %q does not fit the sheet, which has questions 1 to %d; "+
				"start the heading of each answer with its number on the sheet", f.header.At(f.columns[at]), questions)
		}
		seen[q.number] = true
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
	for at, q := range f.questions {
		q.text = model.Printable(strings.Join(strings.Fields(row.At(f.columns[at])), " "))
		s.lines = append(s.lines, q)
	}
	if len(row.Fields) > len(f.header.Fields) {
		s.err = fmt.Errorf(
			"the row has more fields than there are headings; put each answer that has a comma in quotes",
		)
	}
	return s
}
