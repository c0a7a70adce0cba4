// Package homework sets a different sheet for each student of a class, and marks what they hand in.
package homework

import (
	"crypto/sha256"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"snnlab/model/table"
)

// Format is the version of homework.json that this snnlab writes.
const Format = 1

// Homework is what homework.json holds. Sheets, keys and marks all follow from it alone.
type Homework struct {
	Format   int       `json:"format"`
	Plan     Plan      `json:"plan"`
	Students []Student `json:"students"`
}

// Plan is what the instructor chose. It is kept, so that later students get work of the same kind.
type Plan struct {
	Seed     uint64   `json:"seed"`
	Topics   []string `json:"topics"`
	Settings []string `json:"settings,omitempty"` // each as NAME=VALUE, for tables that are drawn
	Table    string   `json:"table,omitempty"`    // the code of the instructor's own table
}

// Person is a row of the roster.
type Person struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"` // other ids, such as an email address
}

// Student is a person with their sheet.
type Student struct {
	Person
	Source    string     `json:"source"` // a code that opens the table with its settings
	Questions []Question `json:"questions"`
}

// Question is one question of a sheet. Check marks "Ask = Expected" as right.
type Question struct {
	Number   int    `json:"number"`
	Ask      string `json:"ask"`
	Expected string `json:"expected"`
	Topic    string `json:"topic"`
	Prompt   string `json:"prompt"`
}

// PredictionTopic is the Topic of the questions about another setting.
const PredictionTopic = "prediction"

// Read reads homework.json.
func Read(in io.Reader) (*Homework, error) {
	text, err := table.ReadText(in, "")
	if err != nil {
		return nil, err
	}
	var version struct {
		Format int `json:"format"`
	}
	if json.Unmarshal([]byte(text), &version) == nil && version.Format > Format {
		return nil, errors.New("it is from a later snnlab; update snnlab")
	}
	var h Homework
	if err := json.Unmarshal([]byte(text), &h); err != nil {
		return nil, fmt.Errorf("it is damaged (%w); use the file as snnlab wrote it", err)
	}
	if h.Format < 1 || len(h.Students) == 0 {
		return nil, errors.New("it has no format or no students; use the file as snnlab wrote it")
	}
	return &h, h.check()
}

func (h *Homework) check() error {
	for _, s := range h.Students {
		isNumbered := len(s.Questions) > 0 && len(s.Questions) == len(h.Students[0].Questions)
		for at, q := range s.Questions {
			isNumbered = isNumbered && q.Number == at+1
		}
		if !isNumbered {
			return fmt.Errorf(
				"the questions of %q are not numbered like the others; use the file as snnlab wrote it",
				s.ID,
			)
		}
	}
	return nil
}

// Write writes homework.json.
func (h *Homework) Write(out io.Writer) error {
	if err := json.MarshalWrite(out, h, jsontext.WithIndent(" ")); err != nil {
		return err
	}
	_, err := io.WriteString(out, "\n")
	return err
}

// Stamp tells a student's sheet from any other, so that answers to another homework are not marked against it.
func (s Student) Stamp() string {
	text := s.Source
	for _, q := range s.Questions {
		text += "\n" + q.Ask
	}
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text)))
}

var (
	unsafeInName = regexp.MustCompile(`[^A-Za-z0-9@_.-]|\.\.+|\.$`)
	stampOfID    = regexp.MustCompile(`-[0-9a-f]{8}$`)
)

// FileName returns the name of one of a person's files, such as sheet-1234.html. It is safe on every system, and
// differs for any two ids of a roster.
func (p Person) FileName(kind, ending string) string {
	const longest = 60
	name := unsafeInName.ReplaceAllString(p.ID, "_")
	if name != p.ID || len(name) > longest || stampOfID.MatchString(strings.ToLower(name)) {
		name = fmt.Sprintf("%.*s-%.4x", longest, name, sha256.Sum256([]byte(p.ID)))
	}
	return kind + "-" + name + ending
}
