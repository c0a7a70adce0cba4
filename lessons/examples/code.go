package examples

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"snnlab/model"
)

// A code holds a small table of points, so that a worksheet can name its table
// without a file: the format, "ws1", then each cell's two digits x and y,
// then two letters that catch mistyping. Format "ws2" has settings before
// those letters. Printed codes must open for ever.
const (
	plainFormat    = "ws1"
	settingsFormat = "ws2"
)

var (
	codeShape   = regexp.MustCompile(`^(?i)ws\d+(-\w*)+$`)
	pointDigits = regexp.MustCompile(`^(\d\d){2,26}$`)
)

func isCode(name string) bool { return codeShape.MatchString(name) }

func checkLetters(body string) string {
	const letters = "abcdefghjkmnpqrstuvwxyz" // none that reads as a digit
	sum := int(crc32.ChecksumIEEE([]byte(body)) >> 1)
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
	source.Name = joinCode(plainFormat, digits)
	settings := source.UsualSettings()
	settings.KeepsSearch = true // a printed sheet's answers are Louvain's, whatever its preset
	source.Opening = &settings
	return source
}

func joinCode(format string, parts ...string) string {
	body := strings.Join(parts, "-")
	return format + "-" + body + "-" + checkLetters(body)
}

// Code returns the code that opens a source from Points, of up to 10 cells, with these settings.
func Code(source *model.Source, settings model.Settings) string {
	digits := strings.Split(source.Name, "-")[1]
	return joinCode(settingsFormat, append([]string{digits}, settingParts(source, settings)...)...)
}

func decode(ctx context.Context, code string) (*model.Source, error) {
	parts := strings.Split(strings.ToLower(code), "-")
	format, body := parts[0], parts[1:max(2, len(parts)-1)]
	if format == tableFormat {
		source, err := decodeTable(ctx, body[0])
		if err != nil || !strings.EqualFold(code, joinCode(format, body...)) {
			return nil, cmp.Or(ctx.Err(), errors.New("the code is cut short or mistyped; copy all of it again"))
		}
		source.Name = strings.ToLower(code)
		return source, nil
	}
	if format != plainFormat && format != settingsFormat {
		return nil, fmt.Errorf("the code %s is from a later version of snnlab, or is mistyped; "+
			"a code starts with %s- or %s-", code, settingsFormat, plainFormat)
	}
	digits := body[0]
	hasItsParts := (len(body) > 1) == (format == settingsFormat) && !slices.Contains(body, "")
	if !pointDigits.MatchString(digits) || !hasItsParts || !strings.EqualFold(code, joinCode(format, body...)) {
		return nil, fmt.Errorf("the code %s is mistyped; copy it again from the worksheet", code)
	}
	var points [][2]int
	for at := 0; at < len(digits); at += 2 {
		points = append(points, [2]int{int(digits[at] - '0'), int(digits[at+1] - '0')})
	}
	source := Points(points)
	if format == plainFormat {
		return source, nil
	}
	settings, err := readSettings(source, body[1:])
	if err != nil {
		return nil, fmt.Errorf("the code %s is from a later version of snnlab, or is mistyped: %w", code, err)
	}
	source.Name, source.Opening = strings.ToLower(code), &settings
	return source, nil
}
