package table

import (
	"slices"
	"strings"
)

// spacedCommaDecimal is a name and one number, as "A 0,5", or that number alone.
var spacedCommaDecimal = pattern(`^([^\s,]+\s+)?-?\d+(,\d+)?$`)

// chooseSeparator picks, of those that most lines hold, the separator that
// leaves the fewest numbers stuck together.
func chooseSeparator(lines []string) rune {
	best, fewest := ' ', -1
	hasNoNumber := func(line string) bool { return !slices.ContainsFunc(words(line), isNumber) }
	numeric := slices.DeleteFunc(slices.Clone(lines), hasNoNumber)
	for _, separator := range "\t;,| " {
		holds := func(line string) bool { return strings.ContainsRune(line, separator) }
		if separator != ' ' && 2*count(lines, holds) < len(lines) && !mostly(numeric, holds) {
			continue
		}
		divides := func(r rune) bool { return r == separator || separator == ' ' && r == '\t' }
		stuck := 0
		for _, line := range lines {
			stuck += count(strings.FieldsFunc(line, divides), isStuck)
		}
		if separator == ',' && hasCommaDecimals(lines) {
			stuck += len(lines)
		}
		if fewest < 0 || stuck < fewest {
			best, fewest = separator, stuck
		}
	}
	return best
}

// hasCommaDecimals recognizes one spaced column of numbers such as 0,5 by its
// header, which has no comma and a word over each spaced field.
func hasCommaDecimals(lines []string) bool {
	if len(lines) < 2 || strings.Contains(lines[0], ",") {
		return false
	}
	hasComma := strings.Contains(strings.Join(lines, ""), ",")
	headerFits := len(strings.Fields(lines[0])) == len(strings.Fields(lines[1]))
	return hasComma && headerFits && all(lines[1:], spacedCommaDecimal().MatchString)
}

// isStuck reports whether a field still holds what another separator would divide.
func isStuck(field string) bool {
	field = strings.Trim(field, " \"")
	numbers := count(words(field), isNumber)
	return !isNumber(field) && (numbers >= 2 || numbers == 1 && strings.ContainsAny(field, "\t;|,"))
}
