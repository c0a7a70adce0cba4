package table

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/valyala/fastjson/fastfloat"
	"golang.org/x/text/unicode/norm"

	"snnlab/model"
	"snnlab/model/num"
)

var (
	// Numbers whose marks may be, or must be, thousands separators.
	commaGroups = pattern(`^[-−+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)
	pointGroups = pattern(`^[-−+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$`)
	otherGroups = pattern(`^[-−+]?[1-9]\d{0,2}([\x{a0}\x{202f}\x{2009}'’]\d{3})+([.,]\d*)?$`)
)

// numberStyle is the mark that groups thousands in a table, if any does.
type numberStyle string

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func (style numberStyle) parse(field string) (float64, bool) {
	// No number starts with an ASCII character after the digits, such as a letter.
	if field == "" || field[0] > '9' && field[0] < utf8.RuneSelf {
		return 0, false
	}
	if style == "" && isDigit(field[len(field)-1]) && !isHexadecimal(field) {
		// With few digits and no exponent, the faster parser is exact too.
		const exactDigits = 15
		parse := fastfloat.Parse
		if len(field) > exactDigits || hasExponent(field) {
			parse = func(text string) (float64, error) { return strconv.ParseFloat(text, 64) }
		}
		if value, err := parse(field); err == nil {
			return value, true
		}
	}
	switch {
	case otherGroups().MatchString(field):
		field = strings.Map(func(r rune) rune {
			if strings.ContainsRune("\u00a0\u202f\u2009'’", r) {
				return -1
			}
			return r
		}, field)
	case commaGroups().MatchString(field) && (style == "," || !isSingleMark(field)):
		field = strings.ReplaceAll(field, ",", "")
	case pointGroups().MatchString(field) && (style == "." || !isSingleMark(field)):
		field = strings.ReplaceAll(field, ".", "")
	}
	value, err := num.Parse(strings.Map(asWestern, norm.NFKC.String(field)))
	return value, err == nil
}

// asWestern translates the digits of other scripts, whose zeros are listed here, and their marks.
func asWestern(r rune) rune {
	for _, zero := range "٠۰०০๐" {
		if zero <= r && r <= zero+9 {
			return '0' + r - zero
		}
	}
	switch r {
	case '–':
		return '-'
	case '٫':
		return '.'
	}
	return r
}

func hasExponent(field string) bool {
	return len(field) > 2 && (strings.IndexByte(field, 'e') >= 0 || strings.IndexByte(field, 'E') >= 0)
}

// isHexadecimal spots what ParseFloat would take, though no table means it.
func isHexadecimal(field string) bool {
	isX := func(b byte) bool { return b == 'x' || b == 'X' }
	return len(field) > 2 && (isX(field[1]) || isX(field[2]))
}

func isSingleMark(field string) bool { return strings.Count(field, ",")+strings.Count(field, ".") == 1 }

func isNumber(field string) bool {
	_, ok := numberStyle("").parse(field)
	return ok
}

// isWhole reports whether a field is one of 0, 1, 2, …. pandas may write 7 as 7.0.
func isWhole(field string) bool {
	_, ok := whole(field)
	return ok
}

func whole(field string) (int, bool) {
	if field == "" || !isDigit(field[0]) {
		return 0, false
	}
	const largest = 1 << 30 // anything larger is past every limit, and this fits any int
	value, err := fastfloat.Parse(field)
	return int(min(value, largest)), err == nil && value == math.Trunc(value)
}

const month = `(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?`

var (
	date = pattern(`(?i)^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(\d\d)?)([ T]\d.*)?$|^\d\d?:\d\d(:\d\d)?$` +
		`|^\d\d?[-. ]+` + month + `([-. ]+\d{2,4})?$|^` + month + `[- ]\d{1,4}(, \d{4})?$`)
	// spoiled is what stands where a number was meant: one with a unit, a bound, or a spreadsheet's error.
	spoiled = pattern(`^[-−(]?[$€£]?\d+[.,]\d+|^[-−]?\d+\s*(%|[µμumck]?m)$|^[$€£]\d|^\d{1,3}( \d{3})+$` +
		`|^[<>≤≥]=? ?[\d.,]+$|^#[A-ZÄÖÜ¡¿][A-ZÄÖÜ/0]*[!?]$|^Err:\d+$|^-?[Ii]nf$`)
)

var withUnit = pattern(`^([-−]?[\d.,]+)(\s*%|\s*[µμumck]?m| \pL+)$`)

func isDate(field string) bool { return date().MatchString(field) }

func isDash(field string) bool {
	return slices.Contains([]string{"-", "--", "–", "—", "−", ".", "·"}, field)
}

var missingWords = []string{"", "na", "nan", "n/a", "#n/a", "<na>", "null", "none", "?"}

// isMissing reports whether a field says that there is no value.
func isMissing(field string) bool {
	const mostBytes = 7 // no word or dash is longer, so most fields need no search
	if len(field) > mostBytes {
		return false
	}
	return isDash(field) || slices.Contains(missingWords, strings.ToLower(field))
}

// usable reads a number that is within the limits.
func (style numberStyle) usable(field string) (float64, bool) {
	value, ok := style.parse(field)
	if value == 0 {
		return 0, ok // not −0
	}
	size := math.Abs(value)
	return value, ok && size <= model.MaxMagnitude && size >= model.MinMagnitude
}

// number reads a field that must hold one. Place says where it is.
func (s *sheet) number(field string, place func() string) (float64, error) {
	value, ok := s.numbers.usable(field)
	switch {
	case ok:
		return value, nil
	case isNumber(field):
		return 0, fmt.Errorf("%s: %s is outside the limits of %g to %g, within which squares are safe; "+
			"rescale the table", place(), field, model.MinMagnitude, model.MaxMagnitude)
	case field == "":
		return 0, fmt.Errorf("%s: the value is missing; fill it in or remove the row", place())
	case isMissing(field):
		return 0, fmt.Errorf("%s: %q is a missing value; fill it in or remove the row", place(), field)
	}
	if isDate(field) {
		return 0, fmt.Errorf("%s: %s is a date. Excel turns a fraction such as 1/2 into a date; "+
			"type it again as a decimal, such as 0.5", place(), field)
	}
	if m := withUnit().FindStringSubmatch(field); m != nil {
		return 0, formErrorf("%s: %q is not a number; leave out its unit, and write %s", place(), field, m[1])
	}
	meant := strings.NewReplacer("O", "0", "o", "0", "l", "1", "I", "1").Replace(field)
	if isNumber(meant) {
		return 0, formErrorf("%s: %q is not a number, because it has a letter for a digit; write %s",
			place(), field, meant)
	}
	return 0, formErrorf("%s: %q is not a number; write a plain one such as 1.5", place(), clip(field))
}

// isZero reports whether a field is 0, or a dash that stands for 0.
func (s *sheet) isZero(field string) bool {
	value, ok := s.numbers.parse(field)
	return ok && value == 0 || isDash(field)
}
