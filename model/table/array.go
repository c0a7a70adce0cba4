package table

import (
	"context"
	"fmt"
	"strings"

	"snnlab/model"
)

// An array is a list of lists as Python or NumPy prints it. Its rows may wrap.

var (
	arrayStart = pattern(`^\s*(\w+\s*=\s*)?((np\.)?array\(\s*)?\[\s*\[`)
	arrayRow   = pattern(`\[([^\[\]]*)\]`)
	arrayEnd   = pattern(`^[\s,\]]*((dtype|shape)=[\w.(), ]+)?\)?[\s;]*$`)
)

func isArray(text string) bool {
	lines := sample(prefix(text, sampleBytes))
	start := strings.Join(head(lines, 2), " ")
	return strings.Contains(start, "[") && arrayStart().MatchString(start)
}

func (r *reader) readArray(ctx context.Context, text string) (*model.Source, error) {
	s, err := splitArray(r.withoutComments(text))
	if err != nil {
		return nil, err
	}
	return r.readRows(ctx, s)
}

func splitArray(text string) (*sheet, error) {
	s := &sheet{}
	line, done := 1, 0
	if before, _, ok := strings.Cut(text, "..."); ok {
		return nil, errCutShort(1+strings.Count(before, "\n"), "...")
	}
	for i, m := range arrayRow().FindAllStringSubmatchIndex(text, -1) {
		between := text[done:m[0]]
		if i > 0 && strings.Trim(between, ", \t\n") != "" {
			break
		}
		line += strings.Count(between, "\n")
		fields := listMembers(strings.ReplaceAll(text[m[2]:m[3]], "\n", " "), nil)
		if err := s.add(line, fields); err != nil {
			return nil, err
		}
		line += strings.Count(text[m[0]:m[1]], "\n")
		done = m[1]
	}
	if len(s.rows) == 0 || !arrayEnd().MatchString(text[done:]) {
		return nil, fmt.Errorf("line %d: something else follows the array; give one alone, as [[1, 2], [3, 4]]", line)
	}
	return s, nil
}
