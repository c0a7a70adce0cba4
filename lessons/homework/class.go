package homework

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snnlab/lessons/homework/inbox"
	"snnlab/model/parallel"
)

// Status says whether a student's score is final.
type Status string

// The statuses.
const (
	Done           Status = "marked"
	PartlyMarked   Status = "needs a person"
	NotReadable    Status = "unreadable"
	TwoSubmissions Status = "two submissions"
	Missing        Status = "missing"
)

// Grade is one student's result.
type Grade struct {
	Paper
	Status Status
	Marks  []Marked // nil unless the status is Done or PartlyMarked
	Others []string // the lines that answer no question
	// HasScore is false if no score can be given yet. A student who seems to have handed in nothing has none
	// while there is work whose owner is unknown.
	HasScore bool
}

// Score returns the points of the questions that could be marked.
func (g Grade) Score() (points int) {
	for _, m := range g.Marks {
		if m.HasPoint {
			points++
		}
	}
	return points
}

// Matter is something that needs a person.
type Matter struct {
	Person          // empty if it is not known whose it is
	Place    string // the file, and the row in it
	Question int    // 0 if it is about more than one
	Problem  string
	Written  string
	Expected string
}

// Class is the marks of a whole class.
type Class struct {
	Grades  []Grade // in the order of the roster
	Matters []Matter
}

// Mark marks what a class has handed in. With followsThrough, an answer that follows correctly from a wrong one
// gets its point.
func (h *Homework) Mark(ctx context.Context, documents []inbox.Document, followsThrough bool) (Class, error) {
	class := Class{Grades: make([]Grade, len(h.Students))}
	scripts, unowned := h.sortOut(documents)
	matters := make([][]Matter, len(h.Students))
	err := parallel.Each(ctx, "marking", len(h.Students), func(ctx context.Context, _, i int) error {
		paper, err := h.Students[i].Open(ctx)
		if err != nil {
			return err
		}
		g := grader{Grade: Grade{Paper: paper}, followsThrough: followsThrough}
		g.mark(ctx, scripts[i])
		g.HasScore = g.Marks != nil || g.Status == Missing && unowned == nil
		class.Grades[i], matters[i] = g.Grade, g.matters
		return ctx.Err()
	})
	class.Matters = slices.Concat(unowned, slices.Concat(matters...))
	return class, err
}

// sortOut returns each student's scripts, and a matter for each script that belongs to nobody.
func (h *Homework) sortOut(documents []inbox.Document) (scripts [][]script, unowned []Matter) {
	students := newRegister(h.Students)
	scripts = make([][]script, len(h.Students))
	for _, document := range documents {
		for _, s := range scriptsIn(document, len(h.Students[0].Questions)) {
			owner, err := students.owner(s)
			unclear, isUnclear := errors.AsType[*unclearOwner](err)
			switch {
			case isUnclear:
				s.err = unclear
				for _, i := range unclear.students {
					scripts[i] = append(scripts[i], s)
				}
			case err == nil:
				scripts[owner] = append(scripts[owner], s)
			case s.err != nil:
				unowned = append(unowned, Matter{Place: s.place, Problem: s.err.Error()})
			default:
				unowned = append(unowned, Matter{Place: s.place, Problem: "unknown student: " + err.Error()})
			}
		}
	}
	return scripts, unowned
}

// grader marks one student's scripts.
type grader struct {
	Grade
	followsThrough bool
	matters        []Matter
}

func (g *grader) raise(m Matter) {
	m.Person = g.Person
	g.matters = append(g.matters, m)
}

// attempt is a script that has been marked.
type attempt struct {
	*reading
	place string
	marks []Marked
}

func (g *grader) mark(ctx context.Context, scripts []script) {
	var attempts []attempt
	for _, s := range scripts {
		next, err := g.attempt(ctx, s)
		isCopy := func(a attempt) bool { return a.hasSameReplies(next.reading) }
		if err != nil {
			g.raise(Matter{Place: s.place, Problem: err.Error()})
		} else if !slices.ContainsFunc(attempts, isCopy) {
			attempts = append(attempts, next)
		}
	}
	switch {
	case len(scripts) == 0:
		g.Status = Missing
	case len(attempts) == 0:
		g.Status = NotReadable
	case len(attempts) == 1:
		g.accept(attempts[0])
	default:
		g.Status = TwoSubmissions
		for _, a := range attempts {
			problem := "one of %d different submissions, and would score %d; keep only the one that counts"
			g.raise(Matter{Place: a.place, Problem: fmt.Sprintf(problem, len(attempts), Grade{Marks: a.marks}.Score())})
		}
	}
}

func (g *grader) attempt(ctx context.Context, s script) (a attempt, err error) {
	switch {
	case s.err != nil:
		return a, s.err
	case s.stamp != "" && s.stamp != g.Stamp():
		return a, errors.New("it was saved from another sheet than this student's, perhaps of another homework")
	}
	a = attempt{reading: g.read(s), place: s.place}
	isNumbered := slices.ContainsFunc(s.lines, func(l line) bool { return l.number > 0 })
	if a.isEmpty() && !isNumbered {
		return a, errors.New("no answer in it has a number or names its question")
	}
	a.marks, err = a.score(ctx, g.followsThrough)
	return a, err
}

func (g *grader) accept(a attempt) {
	g.Marks = a.marks
	for at, given := range a.replies {
		if q := g.Questions[at]; given.err != nil {
			g.raise(Matter{
				Place: a.place, Question: q.Number, Problem: given.err.Error(),
				Written: given.text, Expected: q.Ask + " = " + q.Expected,
			})
		}
	}
	for _, line := range a.strays {
		g.Others = append(g.Others, line.text)
		if doubt := a.doubtAbout(line); doubt != "" {
			g.raise(Matter{Place: a.place, Problem: doubt, Written: line.text})
		}
	}
	g.Status = Done
	if g.matters != nil {
		g.Status = PartlyMarked
	}
}
