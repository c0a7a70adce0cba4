package homework

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"snnlab/model"
	"snnlab/model/table"
)

// MaxStudents is the largest class.
const MaxStudents = 2000

var errTooManyStudents = fmt.Errorf("a class has 1 to %d students; split a larger one", MaxStudents)

// Numbered returns a roster of students s001, s002, and so on.
func Numbered(count int) (people []Person, err error) {
	if count < 1 || count > MaxStudents {
		return nil, errTooManyStudents
	}
	for n := 1; n <= count; n++ {
		people = append(people, Person{ID: fmt.Sprintf("s%03d", n)})
	}
	return people, nil
}

// The headings of rosters and forms, as headingKey writes them. Of the ids, the earlier one is preferred.
var (
	idHeadings = []string{
		"id", "studentid", "idnumber", "studentnumber", "studentno", "sisuserid", "userid", "username", "sisloginid",
		"loginid", "emailaddress", "email",
	}
	fullNameHeadings  = []string{"name", "fullname", "studentname", "student"}
	firstNameHeadings = []string{"firstname", "givenname", "forename"}
	lastNameHeadings  = []string{"lastname", "surname", "familyname"}
)

func headingKey(heading string) string { return strings.Join(splitWords(strings.ToLower(heading)), "") }

// columnsHeaded returns the columns that have one of the headings, in the order of those headings.
func columnsHeaded(header table.Record, headings []string) (columns []int) {
	for _, heading := range headings {
		for c, field := range header.Fields {
			if headingKey(field) == heading {
				columns = append(columns, c)
			}
		}
	}
	return columns
}

// nameIn returns a row's name, from one column or from two.
func nameIn(header, row table.Record) string {
	field := func(headings []string) string {
		if columns := columnsHeaded(header, headings); columns != nil {
			return row.At(columns[0])
		}
		return ""
	}
	return cmp.Or(field(fullNameHeadings), strings.TrimSpace(field(firstNameHeadings)+" "+field(lastNameHeadings)))
}

// headerRows is how far down a table its headings are looked for.
const headerRows = 10

// isCanvasNote recognizes the rows that Canvas puts under the headings of its gradebook, and its test student.
func isCanvasNote(row table.Record) bool {
	isPolicy := func(field string) bool { return field == "Manual Posting" || field == "Muted" }
	return row.At(0) == "Points Possible" || row.At(0) == "Student, Test" ||
		row.At(0) == "" && slices.ContainsFunc(row.Fields, isPolicy)
}

// isNoStudent also recognizes the line that closes a table copied from Markdown.
func isNoStudent(row table.Record) bool { return isCanvasNote(row) || row.At(0) == "```" }

// ReadRoster reads a roster from a spreadsheet, Moodle or Canvas. It also says which column gave the ids.
func ReadRoster(in io.Reader, name string) (people []Person, idHeading string, err error) {
	rows, err := table.ReadRecords(in, name)
	if err != nil {
		return nil, "", err
	}
	hasIDs := func(row table.Record) bool { return columnsHeaded(row, idHeadings) != nil }
	top := slices.IndexFunc(rows[:min(len(rows), headerRows)], hasIDs)
	if top < 0 {
		return nil, "", errors.New("it has no column of ids; put the heading id over them")
	}
	header, rows := rows[top], slices.DeleteFunc(rows[top+1:], isNoStudent)
	if len(rows) == 0 || len(rows) > MaxStudents {
		return nil, "", errTooManyStudents
	}
	columns := columnsHeaded(header, idHeadings)
	// Moodle leaves the ID number blank where a school has none. Then the next best column is used.
	isUsed := func(c int) bool {
		return slices.ContainsFunc(rows, func(row table.Record) bool { return row.At(c) != "" })
	}
	chosen := columns[max(0, slices.IndexFunc(columns, isUsed))]
	lineOf := map[string]int{}
	for _, row := range rows {
		person, err := personIn(header, row, chosen)
		earlier, isRepeated := lineOf[idKey(person.ID)]
		if isRepeated && err == nil {
			err = fmt.Errorf("the id %q is on line %d too; give each student an id of their own", person.ID, earlier)
		}
		if err != nil {
			return nil, "", fmt.Errorf("line %d: %w", row.Line, err)
		}
		lineOf[idKey(person.ID)] = row.Line
		people = append(people, person)
	}
	return people, header.At(chosen), nil
}

// newcomers returns the people who have no sheet yet. Another export of the class may give a student another id,
// or take the zeros from its start. That id then becomes an alias.
func (h *Homework) newcomers(people []Person) (rest []Person) {
	students, isTaken := newRegister(h.Students), map[int]bool{}
	people = slices.DeleteFunc(slices.Clone(people), func(p Person) bool {
		same := students.byID[idKey(p.ID)]
		for _, i := range same {
			isTaken[i] = true
		}
		return same != nil
	})
	for _, p := range people {
		ids, name := append([]string{p.ID}, p.Aliases...), wordsOf(p.Name)
		var found []int
		for _, id := range ids {
			found = append(found, students.withID(id)...)
		}
		at := slices.IndexFunc(found, func(i int) bool {
			own := students.names[i]
			sharesAWord := slices.ContainsFunc(name, func(word string) bool { return slices.Contains(own, word) })
			return !isTaken[i] && (sharesAWord || len(name) == 0 || len(own) == 0)
		})
		if at < 0 {
			rest = append(rest, p)
			continue
		}
		student := &h.Students[found[at]]
		isTaken[found[at]] = true
		isKnown := func(id string) bool { return students.withID(id) != nil }
		student.Aliases = append(student.Aliases, slices.DeleteFunc(ids, isKnown)...)
	}
	return rest
}

// roundedID is what a spreadsheet makes of a long number, as 2.02401E+11.
var roundedID = regexp.MustCompile(`^\d[.,]\d+[eE]\+\d+$`)

func personIn(header, row table.Record, idColumn int) (Person, error) {
	const longest = 200
	id, name := row.At(idColumn), nameIn(header, row)
	switch {
	case !utf8.ValidString(id + name):
		return Person{}, errors.New(
			"it is not UTF-8 text, so its letters are uncertain; save the roster as CSV (UTF-8)",
		)
	case id == "":
		return Person{}, fmt.Errorf("it has nothing under %q; give that student an id, or remove the line",
			header.At(idColumn))
	case roundedID.MatchString(id):
		return Person{}, fmt.Errorf(
			"a spreadsheet has rounded the id to %s; use the file as the course site gave it",
			id,
		)
	case len(id) > longest || len(name) > longest || strings.Contains(id+name, "\n"):
		return Person{}, errors.New("its id or its name is too long, or has a line break; check the quotation marks")
	case len(row.Fields) > len(header.Fields):
		return Person{}, errors.New("it has more fields than there are headings; put a name that has a comma in quotes")
	}
	person := Person{ID: model.Printable(id), Name: model.Printable(name)}
	for _, c := range columnsHeaded(header, idHeadings) {
		if c != idColumn && row.At(c) != "" {
			person.Aliases = append(person.Aliases, model.Printable(row.At(c)))
		}
	}
	return person, nil
}
