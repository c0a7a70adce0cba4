package homework

import (
	"context"
	"slices"

	"snnlab/lessons/feedback"
	"snnlab/lessons/prose"
	"snnlab/model/cluster"
	"snnlab/model/mark"
	"snnlab/model/set"
)

// Outcome is how one question went.
type Outcome string

// The outcomes.
const (
	Right      Outcome = "right"
	Follows    Outcome = "follows from an earlier mistake"
	Wrong      Outcome = "wrong"
	Blank      Outcome = "not answered"
	Unreadable Outcome = "needs a person"
)

// Marked is one question with the student's reply and its mark.
type Marked struct {
	Question
	Reply    string
	Outcome  Outcome
	HasPoint bool
	Mistake  *mark.Mistake // the likeliest, or nil
	Remarks  prose.Lines
	Working  prose.Lines // the right one, unless the reply is right
}

// score marks each question of a reading.
func (r *reading) score(ctx context.Context, followsThrough bool) ([]Marked, error) {
	notes, err := r.check(ctx)
	if err != nil {
		return nil, err
	}
	marks := make([]Marked, len(r.Key))
	for at, given := range r.replies {
		m := Marked{Question: r.Questions[at], Reply: given.text}
		switch note := notes[at]; {
		case given.text == "":
			m.Outcome = Blank
		case given.err != nil:
			m.Outcome = Unreadable
			m.Remarks.Sayf("This answer could not be read, so your instructor will mark it.")
		case note.Correct:
			m.Outcome, m.Remarks = Right, note.Remarks
		case note.Follows:
			m.Outcome = Follows
			m.Remarks.Sayf("You worked this out correctly from an earlier answer that is wrong.")
		default:
			m.Outcome, m.Remarks, m.Working = Wrong, note.Remarks, note.Working
			if note.Findings != nil {
				m.Mistake = note.Findings[0].Mistake
			}
		}
		m.HasPoint = m.Outcome == Right || m.Outcome == Follows && followsThrough
		if m.Outcome != Right && m.Working == nil {
			if m.Working, err = r.Working(ctx, at); err != nil {
				return nil, err
			}
			if from := r.Key[at].From; from != nil && from.Count() < r.Result.Len() {
				m.Working = slices.Insert(m.Working, 0, prose.Sentence.Linef("This is the run with the right moves."))
			}
		}
		marks[at] = m
	}
	return marks, nil
}

// check marks the replies together, and returns the note on each by the place of its question.
func (r *reading) check(ctx context.Context) (map[int]*feedback.Note, error) {
	// The moves go last, so that they do not change what any other answer means.
	var places, movePlaces []int
	var answers []mark.Answer
	for at, given := range r.replies {
		if r.Key[at].Kind == mark.Move {
			movePlaces = append(movePlaces, at)
		} else if given.isGiven() {
			places, answers = append(places, at), append(answers, given.answer)
		}
	}
	moves, ownRun := r.ownMoves(movePlaces)
	list, err := feedback.Check(ctx, r.Result, append(answers, moves...)...)
	if err != nil {
		return nil, err
	}
	notes := map[int]*feedback.Note{}
	for i, at := range append(places, movePlaces...) {
		notes[at] = &list[i]
	}
	if r.separateMoves(movePlaces, notes) {
		followRun(ownRun, list)
	}
	return notes, nil
}

// ownMoves returns the student's moves, with Louvain's own in place of any that is missing, and the run after them.
func (r *reading) ownMoves(places []int) (moves []mark.Answer, run cluster.Run) {
	run = r.startOfRun(r.Result)
	for _, at := range places {
		move := r.replies[at].answer
		if !r.replies[at].isGiven() {
			move = r.Key[at]
			move.Given.Cells = append(run.Choices(move.Groups[0]), nil)[0]
		}
		moves = append(moves, move)
		run = run.After(move.Groups[0], set.Without(move.Given.Cells, move.Groups[0]...))
	}
	return moves, run
}

// separateMoves tells the moves that are right from those that are right only after a wrong one.
// It reports whether any is wrong.
func (r *reading) separateMoves(places []int, notes map[int]*feedback.Note) (hasStrayed bool) {
	if places == nil {
		return false
	}
	run := r.startOfRun(notes[places[0]].Result) // as it goes with no wrong move
	for _, at := range places {
		node, note := r.Key[at].Groups[0], notes[at]
		named := set.Without(r.replies[at].answer.Given.Cells, node...)
		choices := run.Choices(node)
		holdsNamed := func(cells []int) bool { return len(set.Without(named, cells...)) == 0 }
		chosen := slices.IndexFunc(choices, holdsNamed)
		isRight := len(named) > 0 && chosen >= 0 || choices == nil && holdsNamed(run.Partition.Companions(node))
		switch {
		case !r.replies[at].isGiven():
		case isRight && !note.Correct:
			note.Correct, note.Remarks = true, nil
		case !isRight:
			note.Follows, note.Correct, hasStrayed = note.Follows || note.Correct, false, true
		}
		if isRight && len(named) > 0 && choices != nil {
			run = run.After(node, choices[chosen])
		} else {
			run = run.Step()
		}
	}
	return hasStrayed
}

// followRun lets the final clusters follow from a run that has gone wrong.
func followRun(run cluster.Run, notes []feedback.Note) {
	const mostVisits = 600
	for at, note := range notes {
		if note.Kind != mark.Clusters || note.Correct {
			continue
		}
		for end := range run.Outcomes(mostVisits) {
			notes[at].Follows = notes[at].Follows || end.Equal(note.Given.Partition)
		}
	}
}
