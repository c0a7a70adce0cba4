package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"snnlab/model"
)

// clean turns a field into text that is safe to show.
func clean(field string) string {
	if rest, guarded := strings.CutPrefix(field, "'"); guarded && Guard(rest) != rest {
		field = rest
	}
	// pandas writes the name 7 as 7.0 once its column has held a fraction.
	whole, found := strings.CutSuffix(field, ".0")
	isDigits := whole != "" && strings.Trim(whole, "0123456789") == ""
	if found && isDigits {
		field = whole
	}
	if !strings.ContainsFunc(field, func(r rune) bool { return r < ' ' || r > '~' }) {
		return field
	}
	return model.Printable(norm.NFC.String(field))
}

// maxNameLength is longer than any barcode; more is a sentence or a broken file.
const maxNameLength = 200

func cleanName(field string, line int) (string, error) {
	switch {
	case field == "":
		return "", fmt.Errorf("line %d has no name, although other lines do; name every cell", line)
	case utf8.RuneCountInString(field) > maxNameLength:
		return "", fmt.Errorf("line %d: a name is past the limit of %d characters; shorten it", line, maxNameLength)
	}
	return cleanText(field, line)
}

func cleanText(field string, line int) (string, error) {
	if !utf8.ValidString(field) {
		return "", fmt.Errorf("line %d: %q is not UTF-8 text, so its letters are uncertain; "+
			"save the table as CSV (UTF-8)", line, clip(field))
	}
	return clean(field), nil
}

// cleanNames checks that the names are distinct. Line gives each one's line.
func cleanNames(fields []string, line func(i int) int) ([]string, error) {
	names := make([]string, len(fields))
	seen := make(map[string]int, len(fields))
	for i, field := range fields {
		name, err := cleanName(field, line(i))
		if err != nil {
			return nil, err
		}
		if first, repeated := seen[name]; repeated {
			const remedy = "give each cell a name of its own"
			if line(first) == line(i) {
				return nil, fmt.Errorf("line %d has the name %s twice; %s", line(i), name, remedy)
			}
			return nil, fmt.Errorf("line %d repeats the name %s from line %d; %s", line(i), name, line(first), remedy)
		}
		names[i] = name
		seen[name] = i
	}
	return names, nil
}

func numbered(n, first int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = strconv.Itoa(first + i)
	}
	return names
}

// isCounting reports whether the fields run 0, 1, 2, … or 1, 2, 3, ….
func isCounting(fields []string) bool {
	if len(fields) == 0 {
		return false
	}
	first, _ := whole(fields[0])
	for i, field := range fields {
		if n, ok := whole(field); !ok || n != first+i {
			return false
		}
	}
	return first <= 1
}

func isMatched(match int) bool { return match >= 0 }

// matchHeadings returns, for each heading, the name that it stands for or −1.
// It allows for letter case, spacing, and what R does to column names.
func matchHeadings(headings, names []string) []int {
	matches := slices.Repeat([]int{-1}, len(headings))
	taken := make([]bool, len(names))
	for _, key := range []func(string) string{
		clean,
		func(text string) string { return strings.ToLower(strings.Join(strings.Fields(clean(text)), "")) },
		fold,
		func(text string) string { return strings.TrimPrefix(fold(text), "x") },
	} {
		free := map[string][]int{}
		for i, name := range names {
			if !taken[i] {
				free[key(name)] = append(free[key(name)], i)
			}
		}
		for h, heading := range headings {
			if isMatched(matches[h]) || key(heading) == "" {
				continue
			}
			found := free[key(heading)]
			if len(found) == 1 && !taken[found[0]] {
				matches[h] = found[0]
				taken[found[0]] = true
			}
		}
	}
	return matches
}

// isLikeNames reports whether a word continues the names that start these rows, as D does A, B, C and c9 does c1, c2.
func isLikeNames(word string, rows []row) bool {
	stem := func(name string) string {
		switch letters := []rune(name); {
		case len(letters) == 1 && unicode.IsUpper(letters[0]):
			return "A"
		case len(letters) == 1 && unicode.IsLetter(letters[0]):
			return "a"
		}
		return strings.TrimRightFunc(name, unicode.IsDigit)
	}
	isAlike := func(r row) bool { return r.at(0) != "" && stem(r.at(0)) == stem(word) }
	return word != "" && slices.ContainsFunc(head(rows, longSampleLines), isAlike)
}
