// Package prose holds sentences as data. A Line has a role, and each of its
// spans says what it is, so that nothing has to search a sentence for its parts.
package prose

import (
	"slices"

	"snnlab/lessons/glossary"
)

// Role says what a line is for. Whatever shows the line picks a look for it.
type Role int

// The roles.
const (
	Sentence Role = iota // ordinary words or arithmetic
	Headline             // the one line that matters most
	Aside                // a remark that can be skipped
	Legend               // explains a drawn mark, so a screen reader needs none of it
	Credit               // says whose data this is
	Prompt               // asks the learner for something
	Notice               // tells of a change, or gives a hint
	Right                // says that something is correct
	Wrong                // says that something is not
)

// Line is a sentence or a short paragraph.
type Line struct {
	Role Role
	Text Text
}

func (l Line) String() string { return l.Text.String() }

// Of returns text as a line in this role.
func (r Role) Of(text Text) Line { return Line{Role: r, Text: text} }

// Linef returns a line in this role. The format is as for Textf.
func (r Role) Linef(format string, args ...any) Line { return r.Of(Textf(format, args...)) }

// Lines is a run of lines. Its methods add to its end.
type Lines []Line

// Add adds lines, but none that is empty.
func (l *Lines) Add(lines ...Line) {
	for _, line := range lines {
		if len(line.Text) > 0 {
			*l = append(*l, line)
		}
	}
}

// Sayf adds a Sentence.
func (l *Lines) Sayf(format string, args ...any) { l.Add(Sentence.Linef(format, args...)) }

// Headlinef adds a Headline.
func (l *Lines) Headlinef(format string, args ...any) { l.Add(Headline.Linef(format, args...)) }

// Abridged returns the lines with each long sum cut short.
func (l Lines) Abridged() Lines {
	short := make(Lines, len(l))
	for i, line := range l {
		short[i] = line.Role.Of(line.Text.Abridged())
	}
	return short
}

// Headline returns the text of the first line in that role, or nil.
func (l Lines) Headline() Text {
	for _, line := range l {
		if line.Role == Headline {
			return line.Text
		}
	}
	return nil
}

// As returns the same lines, all in one role.
func (l Lines) As(role Role) Lines {
	recast := make(Lines, len(l))
	for i, line := range l {
		recast[i] = role.Of(line.Text)
	}
	return recast
}

// Without returns the lines that are not in that role.
func (l Lines) Without(role Role) Lines {
	return slices.DeleteFunc(slices.Clone(l), func(line Line) bool { return line.Role == role })
}

// Has reports whether one of the lines says the same as this one.
func (l Lines) Has(line Line) bool {
	return slices.ContainsFunc(l, func(other Line) bool { return other.Text.Equal(line.Text) })
}

// Joined returns the lines as one text, with a separator between them.
func (l Lines) Joined(separator string) Text {
	return Join(Each(l, func(line Line) Text { return line.Text }), separator)
}

// Strings returns each line as plain text.
func (l Lines) Strings() []string {
	texts := make([]string, len(l))
	for i, line := range l {
		texts[i] = line.String()
	}
	return texts
}

// Terms returns the terms that the lines use.
func (l Lines) Terms() (terms []*glossary.Term) {
	for _, line := range l {
		terms = append(terms, line.Text.Terms()...)
	}
	return terms
}
