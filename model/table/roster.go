package table

import (
	"errors"
	"fmt"
	"strings"

	"snnlab/model"
)

// roster numbers cells in order of first appearance.
type roster struct {
	names   []string
	numbers map[string]int32
	// declared marks the cells that were named for their own sake, not only as the end of an edge or in a list.
	declared map[string]bool
}

var (
	errTooManyCells = fmt.Errorf("it is past the limit of %d cells; keep a sample of them", model.MaxCells)
	// ErrTooFewCells is the error for a table that may be correct so far, but needs another cell.
	ErrTooFewCells = errors.New("it has only one cell, and a cell needs another to be its neighbor; give at least 2")
)

func (r *roster) number(field string, line int) (int32, error) {
	if number, known := r.numbers[field]; known && field[0] != '\'' { // most fields need no cleaning
		return number, nil
	}
	name, err := cleanName(field, line)
	if err != nil {
		return 0, err
	}
	if number, known := r.numbers[name]; known {
		return number, nil
	}
	if len(r.names) == model.MaxCells {
		return 0, errTooManyCells
	}
	if r.numbers == nil {
		r.numbers, r.declared = map[string]int32{}, map[string]bool{}
	}
	r.numbers[name] = int32(len(r.names))
	r.names = append(r.names, name)
	return r.numbers[name], nil
}

func (r *roster) declare(field string, line int) (int32, error) {
	number, err := r.number(field, line)
	if err == nil {
		r.declared[r.names[number]] = true
	}
	return number, err
}

// source starts a source of these cells. A mistake with the Shift key could have made
// one cell into two, so such names must be declared, or the kind must have been asked for.
func (r *roster) source(kind, asked model.Kind, form string) (*model.Source, error) {
	if err := refuseAlike(r.names, r.declared); err != nil && asked == "" {
		return nil, faultOf(err, asKind(kind, "they are two"))
	}
	return &model.Source{Kind: kind, Cells: r.names, Form: form}, nil
}

// RefuseNamesAlike refuses two names that differ only in letter case.
func RefuseNamesAlike(names []string) error { return refuseAlike(names, nil) }

func refuseAlike(names []string, declared map[string]bool) error {
	seen := map[string]string{}
	for _, name := range names {
		other, areAlike := seen[strings.ToLower(name)]
		if areAlike && (!declared[name] || !declared[other]) {
			return fmt.Errorf("%s and %s differ only in letter case; spell them the same if they are one cell",
				other, name)
		}
		seen[strings.ToLower(name)] = name
	}
	return nil
}
