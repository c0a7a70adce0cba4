// Package prosetest checks printed arithmetic as a reader with a calculator
// would: it works out each part of a chain a = b = c, and compares them.
package prosetest

import (
	"fmt"
	"regexp"
	"strings"
)

// Reader reads the lines of one page in order.
type Reader struct {
	// Facts are names that have one meaning. A chain that starts with one must agree with it.
	Facts Symbols
	// Given are names that a chain may give a new value, as "k = 3" does. A chain adds any other name to them.
	Given Symbols

	Compared int      // how many parts were compared with another
	Unread   []string // the parts that could not be worked out, other than names and sums with an ellipsis
}

var (
	// clauseEnd does not match the comma in a set or a call, which Read has hidden by then.
	clauseEnd   = regexp.MustCompile(`[,;:.] +|\.$|  +| and `)
	bracketed   = regexp.MustCompile(`\{[^{}]*\}`)
	equalsSign  = regexp.MustCompile(` [=≈] `)
	anyOperator = regexp.MustCompile(` [+−×∩∪] |[/·²√|]`)
)

// Read returns an error for the first chain in the line whose parts are not equal.
func (r *Reader) Read(line string) error {
	tight := bracketed.ReplaceAllStringFunc(line, func(set string) string { return strings.ReplaceAll(set, ", ", ",") })
	for _, clause := range clauseEnd.Split(tight, -1) {
		parts := equalsSign.Split(clause, -1)
		if len(parts) < 2 {
			continue
		}
		if err := r.readChain(parts); err != nil {
			return fmt.Errorf("%w, in: %s", err, line)
		}
	}
	return nil
}

func (r *Reader) readChain(parts []string) error {
	last := len(parts) - 1
	parts[0] = withoutOpeningWords(parts[0])
	parts[last] = withoutClosingWords(parts[last])
	var names []string
	for len(parts) > 1 && r.isFreeName(parts[0]) {
		names, parts = append(names, parts[0]), parts[1:]
	}

	var values []Value
	var read []string
	for _, part := range parts {
		value, isRead := Evaluate(part, r.Facts, r.Given)
		if !isRead {
			if anyOperator.MatchString(part) && !strings.Contains(part, "…") {
				r.Unread = append(r.Unread, part)
			}
			continue
		}
		for i, earlier := range values {
			if !value.Agrees(earlier) {
				return fmt.Errorf("%s is not %s", read[i], part)
			}
			r.Compared++
		}
		values, read = append(values, value), append(read, part)
	}
	for _, name := range names {
		if len(values) > 0 {
			r.Given[name] = values[len(values)-1]
		}
	}
	return nil
}

// isFreeName reports whether the part is a name that a chain may give a value.
func (r *Reader) isFreeName(part string) bool {
	_, hasValue := Evaluate(part, r.Facts)
	return !hasValue && !anyOperator.MatchString(part)
}

// withoutOpeningWords turns "so 2m" into "2m". It leaves a formula whole.
func withoutOpeningWords(part string) string {
	if anyOperator.MatchString(part) {
		return part
	}
	return part[strings.LastIndex(part, " ")+1:]
}

// withoutClosingWords turns "0.5 is in range 1" into "0.5".
func withoutClosingWords(part string) string {
	if anyOperator.MatchString(part) && !strings.Contains(part, " is ") {
		return part
	}
	value, _, _ := strings.Cut(part, " ")
	return value
}
