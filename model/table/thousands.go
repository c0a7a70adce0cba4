package table

import (
	"slices"
	"strings"

	"snnlab/model"
)

// A comma or a point may mark the decimals, or group the thousands.

// chooseNumberStyle settles whether 1,234 and 1.234 are thousands or decimals,
// from the table's other numbers.
func (s *sheet) chooseNumberStyle() error {
	hasComma := func(r row) bool {
		return slices.ContainsFunc(r.fields, func(field string) bool { return strings.IndexByte(field, ',') >= 0 })
	}
	if s.separator == 0 || s.plain {
		return nil
	}
	if s.separator != ';' && !slices.ContainsFunc(s.rows, hasComma) {
		return nil
	}
	comma := s.evidence(",", ".", commaGroups().MatchString)
	point := s.evidence(".", ",", pointGroups().MatchString)
	switch {
	case comma.groups && !comma.decimal:
		s.numbers = ","
	case point.groups && !point.decimal:
		s.numbers = "."
	case comma.isInDoubt() && (s.separator != ';' || point.decimal):
		return comma.ambiguous()
	case point.isInDoubt() && (comma.decimal || comma.doubt != "" || point.hundreds):
		return point.ambiguous()
	}
	return nil
}

// doubtCommas asks about a number such as 1,234 in a table that chooseNumberStyle cannot judge, because no
// separator divides its fields. Such a number has been read as a decimal.
func (s *sheet) doubtCommas(kind model.Kind) error {
	if s == nil || s.separator != 0 || kind == model.Lists {
		return nil
	}
	comma := s.evidence(",", ".", commaGroups().MatchString)
	if !comma.isInDoubt() {
		return nil
	}
	return ask(comma.ambiguous().Error(), asKind(kind, comma.doubt+" is a decimal"))
}

// markEvidence is what a table shows about its use of one mark.
type markEvidence struct {
	decimal, groups bool   // it is surely a decimal mark, or surely groups thousands
	doubt           string // a number in which it could be either
	line            int
	hundreds        bool // whole numbers of three digits occur
}

func (e markEvidence) isInDoubt() bool { return e.doubt != "" && !e.decimal }

func (s *sheet) evidence(mark, other string, isGrouped func(string) bool) (e markEvidence) {
	for _, r := range head(s.rows, longSampleLines) {
		for _, field := range head(r.fields, sampleLines) {
			switch {
			case !isNumber(field):
			case !strings.Contains(field, mark):
				if len(field) == 3 && !strings.Contains(field, other) {
					e.hundreds = true
				}
			case !isGrouped(field):
				e.decimal = true
			case !isSingleMark(field):
				e.groups = true
			case e.doubt == "":
				e.doubt, e.line = field, r.line
			}
		}
	}
	return e
}

func (e markEvidence) ambiguous() error {
	whole := strings.NewReplacer(",", "", ".", "").Replace(e.doubt)
	return formErrorf("line %d: %s could be a decimal or the whole number %s; "+
		"write %s0 for the decimal, or leave out the thousands separator", e.line, e.doubt, whole, e.doubt)
}
