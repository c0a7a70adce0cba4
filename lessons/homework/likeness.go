package homework

import (
	"context"
	"fmt"
	"strings"

	"snnlab/lessons/prose"
	"snnlab/model/mark"
)

// tally counts how many students of a class have the same answers.
type tally struct {
	answers map[string]int // by the whole list of answers
	qs      map[string]int // by Q
}

func tallyOf(students []Student) tally {
	t := tally{answers: map[string]int{}, qs: map[string]int{}}
	for _, student := range students {
		t.add(student)
	}
	return t
}

func (t tally) add(student Student) {
	t.answers[answersOf(student)]++
	if q := qOf(student); q != "" {
		t.qs[q]++
	}
}

// repeats counts the students who have the same answers as an earlier one.
func (t tally) repeats() (count int) {
	for _, students := range t.answers {
		count += students - 1
	}
	return count
}

func answersOf(student Student) (answers string) {
	for _, q := range student.Questions {
		answers += q.Expected + "\n"
	}
	return answers
}

func qOf(student Student) string {
	for _, q := range student.Questions {
		if strings.HasPrefix(q.Ask, mark.Q.Name+"(") {
			return q.Expected
		}
	}
	return ""
}

// unlikeOthers draws again until no classmate has the same answers, and few have the same Q. On a small table of the
// instructor's that may be impossible, and then it takes the best of its draws.
func (s *setter) unlikeOthers(ctx context.Context, drawn Student, place int) (best Student, err error) {
	const mostAttempts, studentsPerShare = 40, 15
	likeness := func(student Student) int {
		tooMany := max(0, s.tally.qs[qOf(student)]-1-place/studentsPerShare)
		return s.tally.answers[answersOf(student)]*MaxStudents + tooMany
	}
	// Once many sheets repeat, a new one is unlikely to be found, so the search is shorter.
	attempts := mostAttempts / (1 + s.tally.repeats()/studentsPerShare)
	best = drawn
	for attempt := 1; attempt <= attempts && likeness(best) > 0; attempt++ {
		if drawn, err = s.draw(ctx, place, attempt); err != nil {
			return best, err
		}
		if likeness(drawn) < likeness(best) {
			best = drawn
		}
	}
	return best, nil
}

// Likeness says where the sheets are more alike than they should be, or else returns "".
func (h *Homework) Likeness() string {
	t, mostWithOneQ := tallyOf(h.Students), 0
	for _, students := range t.qs {
		mostWithOneQ = max(mostWithOneQ, students)
	}
	cause := "there are too few topics"
	if h.Plan.Table != "" {
		cause = "the table is too small"
	}
	const fewestAlike, studentsPerShare = 6, 10
	switch {
	case t.repeats() > 0:
		return fmt.Sprintf("%s for all sheets to differ: %s would give the same answers as an earlier one",
			cause, prose.Count(t.repeats(), "student"))
	case mostWithOneQ > max(fewestAlike, len(h.Students)/studentsPerShare):
		return fmt.Sprintf("%s for all sheets to differ much: %d students share one Q", cause, mostWithOneQ)
	}
	return ""
}
