package table

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

var namedPoints = &notation{
	name: "a point", example: "A = (1, 2)", signs: "([",
	item:   pattern(`^([^(){}\[\]=:,;]*?)\s*[=:]?\s*[(\[]([^()\[\]]*)[)\]]`),
	fields: pointFields,
	fits:   func(s typedSample) bool { return widthOf(s.items) > 2 || pairsNamed(fieldsAt(s.items, 0)) == nil },
	read:   (*reader).readTypedPoints,
}

func pointFields(m []string) []string {
	separator := ","
	if strings.Contains(m[2], ";") {
		separator = ";"
	}
	coordinates := strings.Split(m[2], separator)
	if len(coordinates) == 1 {
		coordinates = strings.Fields(m[2])
	}
	isCoordinate := func(field string) bool { return isNumber(strings.TrimSpace(field)) }
	if !slices.ContainsFunc(coordinates, isCoordinate) || slices.Contains(coordinates, "") { // R prints [1,] and [,1]
		return nil
	}
	return append([]string{unquotedName(m[1])}, coordinates...)
}

// readTypedPoints reads points whose first field is their name, which is blank if they have none.
func (r *reader) readTypedPoints(ctx context.Context) (*model.Source, error) {
	return r.readBracketedPoints(ctx, !r.columns[0].isBlank)
}

func (r *reader) readBracketedPoints(ctx context.Context, isNamed bool) (*model.Source, error) {
	if len(r.rows) > model.MaxCells {
		return nil, errTooManyCells
	}
	isNumbered := all(r.rows, row.isAllWhole)
	if isNamed {
		r.columns[0].role = model.AsNames
	}
	if isNamed && isNumbered && listOnlyOwners(r.rows) && r.given.Kind != model.Coordinates {
		return r.readNumberedLists()
	}
	if r.given.Columns != "" {
		return nil, errNoColumnsToChoose
	}
	first := r.rows[0]
	differsInLength := func(line row) bool { return len(line.fields) != len(first.fields) }
	if at := slices.IndexFunc(r.rows, differsInLength); at >= 0 {
		return nil, fmt.Errorf("the points on lines %d and %d have different numbers of coordinates; "+
			"give each the same number, and write decimals with a point", first.line, r.rows[at].line)
	}
	b, err := r.findBody()
	if err != nil {
		return nil, err
	}
	if len(r.withRole(model.AsLabels)) > 0 || len(b.columns) == 0 {
		return nil, formErrorf("a point holds something that is not a number; write each as A = (1, 2)")
	}
	return r.readPoints(ctx, b)
}
