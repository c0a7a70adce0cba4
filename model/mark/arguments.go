package mark

import (
	"cmp"
	"errors"
	"slices"

	"snnlab/model"
	"snnlab/model/set"
)

// These read the cells and the sets that a question names.

// readCells reads one cell, or two that each have an argument of their own.
func readCells(q *Question, source *model.Source, names []string) error {
	a, errA := source.Find(names[0])
	b, errB := source.Find(names[len(names)-1])
	q.A, q.B = a, b
	return cmp.Or(errA, errB)
}

func readPair(q *Question, source *model.Source, arguments []string) (err error) {
	q.A, q.B, err = findPair(source, arguments[0])
	return err
}

// findPair also takes "A B", "A;B" and "AB".
func findPair(source *model.Source, text string) (a, b int, err error) {
	a, b, err = source.FindPair(text)
	if err == nil {
		return a, b, nil
	}
	text = arrow.ReplaceAllString(text, ",")
	if cells, setErr := source.FindSet(text); setErr == nil && len(cells) == 2 {
		return cells[0], cells[1], nil
	}
	return 0, 0, err
}

func readGroups(q *Question, source *model.Source, arguments []string) error {
	groups, err := source.FindGroups(arguments[0])
	for _, group := range groups {
		q.Groups = append(q.Groups, slices.Sorted(slices.Values(group)))
	}
	return err
}

func readGroup(q *Question, source *model.Source, arguments []string) error {
	cells, err := source.FindSet(arguments[0])
	if err == nil && len(cells) == 0 {
		return errors.New("the set is empty; name its cells, as in {A,B}")
	}
	q.Groups = [][]int{set.Of(cells...)}
	return err
}

func readTwoGroups(q *Question, source *model.Source, arguments []string) error {
	if err := readGroups(q, source, arguments); err != nil {
		return err
	}
	if len(q.Groups) != 2 || set.Intersection(q.Groups[0], q.Groups[1]) != nil && !q.IsLoop() {
		return errors.New("name two merged nodes that share no cell, as in w({A,B},{C,D})")
	}
	return nil
}

// readSets reads two sets that are written out, which may share cells.
func readSets(q *Question, source *model.Source, arguments []string) error {
	for _, argument := range arguments {
		cells, err := source.FindSet(argument)
		if err != nil {
			return err
		}
		q.Groups = append(q.Groups, set.Of(cells...))
	}
	return nil
}

func readMove(q *Question, source *model.Source, arguments []string) error {
	if err := readGroup(q, source, arguments); err != nil {
		return err
	}
	target, err := source.FindSet(arguments[1])
	q.Groups = append(q.Groups, set.Without(set.Of(target...), q.Groups[0]...))
	return err
}
