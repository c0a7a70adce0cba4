package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Find returns the cell with that name. Letter case matters only where it
// tells two cells apart, and #3 is the third cell.
func (s *Source) Find(name string) (int, error) {
	name = strings.TrimSpace(name)
	if i := slices.Index(s.Cells, name); i >= 0 {
		return i, nil
	}
	alike := func(cell string) bool { return strings.EqualFold(cell, name) }
	if i := slices.IndexFunc(s.Cells, alike); i >= 0 {
		if j := slices.IndexFunc(s.Cells[i+1:], alike); j >= 0 {
			return 0, fmt.Errorf("%q could be %s or %s; match its letter case", name, s.Cells[i], s.Cells[i+1+j])
		}
		return i, nil
	}
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		if row, err := strconv.Atoi(digits); err == nil && row >= 1 && row <= s.Len() {
			return row - 1, nil
		}
	}
	const shown = 8
	known := strings.Join(s.Cells[:min(shown, s.Len())], ", ")
	if s.Len() > shown {
		known += ", …"
	}
	return 0, fmt.Errorf("no cell is named %q; the cells are %s", name, known)
}

// FindPair reads two cells written as A-B, A–B, A--B or A,B. Names may hold
// dashes themselves, so every place to split is tried.
func (s *Source) FindPair(text string) (a, b int, err error) {
	err = fmt.Errorf("%q is not a pair of cells; write it as %s-%s", text, s.Cells[0], s.Cells[1])
	for _, separator := range []string{"--", ",", "–", "—", "-"} {
		for at := range text {
			rest, found := strings.CutPrefix(text[at:], separator)
			if !found {
				continue
			}
			a, errA := s.Find(text[:at])
			b, errB := s.Find(rest)
			switch {
			case errA == nil && errB == nil:
				return a, b, nil
			case errA == nil:
				err = errB
			case errB == nil:
				err = errA
			}
		}
	}
	return 0, 0, err
}

// Printable returns a user's text with nothing left in it that a terminal
// would obey: white space becomes a space and a control code its symbol.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r < ' ':
			return '␀' + r
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Literal returns text that Find reads as cell i even inside a list: its name,
// or its number if the name holds punctuation that lists use.
func (s *Source) Literal(i int) string {
	if strings.ContainsAny(s.Cells[i], ",;|={}()") {
		return "#" + strconv.Itoa(i+1)
	}
	return s.Cells[i]
}

// Literals returns the Literal of each cell.
func (s *Source) Literals(cells []int) []string {
	texts := make([]string, len(cells))
	for at, i := range cells {
		texts[at] = s.Literal(i)
	}
	return texts
}

// PairLiteral returns text that FindPair reads as cells a and b.
func (s *Source) PairLiteral(a, b int) string {
	if strings.ContainsAny(s.Literal(a)+s.Literal(b), "-–—") {
		return s.Literal(a) + "," + s.Literal(b)
	}
	return s.Literal(a) + "-" + s.Literal(b)
}

// FindSet reads cells written as "{A, B}", "A, B", "A B" or, where every name
// is one character, "AB". It returns them as written, repeats included.
func (s *Source) FindSet(text string) ([]int, error) {
	text = strings.TrimSpace(text)
	if i, err := s.Find(text); err == nil {
		return []int{i}, nil
	}
	text = strings.Trim(text, "{}[]() ")
	if slices.Contains([]string{"", "∅", "ø", "none", "empty", "empty set", "nothing"}, strings.ToLower(text)) {
		return nil, nil
	}
	var cells []int
	for _, item := range SplitList(text) {
		found, err := s.findRun(item)
		if err != nil {
			return nil, err
		}
		cells = append(cells, found...)
	}
	return cells, nil
}

// SplitList divides a list at its commas, its semicolons and the word "and".
func SplitList(text string) []string {
	isBlank := func(item string) bool { return strings.TrimSpace(item) == "" }
	return slices.DeleteFunc(splitAt(andWord.ReplaceAllString(text, ","), ",;"), isBlank)
}

func splitAt(text, separators string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

// findRun reads one name, or several with no comma between them.
func (s *Source) findRun(text string) (cells []int, err error) {
	i, err := s.Find(text)
	if err == nil {
		return []int{i}, nil
	}
	parts := strings.Fields(text)
	if !s.HasNameLongerThan(1) {
		parts = strings.Split(strings.Join(parts, ""), "")
	}
	for _, part := range parts {
		i, partErr := s.Find(part)
		if partErr != nil {
			return nil, err
		}
		cells = append(cells, i)
	}
	return cells, nil
}

// HasNameLongerThan reports whether any cell's name has more characters than that.
func (s *Source) HasNameLongerThan(limit int) bool {
	return slices.ContainsFunc(s.Cells, func(name string) bool { return utf8.RuneCountInString(name) > limit })
}
