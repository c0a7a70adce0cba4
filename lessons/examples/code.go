package examples

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"

	"snnlab/model"
)

// A code holds a small table of points, so that a worksheet can name its table
// without a file: the format, "ws1", then each cell's two digits x and y,
// then two letters that catch mistyping. Printed codes must open for ever.
const codePrefix = "ws1-"

var (
	codeShape   = regexp.MustCompile(`^(?i)ws\d+-\w*(-\w*)?$`)
	pointDigits = regexp.MustCompile(`^(\d\d){2,26}$`)
)

func isCode(name string) bool { return codeShape.MatchString(name) }

func checkLetters(digits string) string {
	const letters = "abcdefghjkmnpqrstuvwxyz" // none that reads as a digit
	sum := int(crc32.ChecksumIEEE([]byte(digits)) >> 1)
	return string([]byte{letters[sum%len(letters)], letters[sum/len(letters)%len(letters)]})
}

// Points makes a source of up to 26 cells, A, B, …, at one-digit coordinates.
// Its name is its code.
func Points(points [][2]int) *model.Source {
	source := &model.Source{Kind: model.Coordinates, Axes: []string{"x", "y"}}
	var digits string
	for i, p := range points {
		source.Cells = append(source.Cells, string(rune('A'+i)))
		source.Values = append(source.Values, float64(p[0]), float64(p[1]))
		digits += fmt.Sprintf("%d%d", p[0], p[1])
	}
	source.Name = codePrefix + digits + "-" + checkLetters(digits)
	return source
}

func decode(code string) (*model.Source, error) {
	rest, known := strings.CutPrefix(strings.ToLower(code), codePrefix)
	if !known {
		return nil, fmt.Errorf("the code %s is from a later version of snnlab, or is mistyped; "+
			"a code starts with %s", code, codePrefix)
	}
	digits, check, _ := strings.Cut(rest, "-")
	if !pointDigits.MatchString(digits) || check != checkLetters(digits) {
		return nil, fmt.Errorf("the code %s is mistyped; copy it again from the worksheet", code)
	}
	var points [][2]int
	for at := 0; at < len(digits); at += 2 {
		points = append(points, [2]int{int(digits[at] - '0'), int(digits[at+1] - '0')})
	}
	return Points(points), nil
}
