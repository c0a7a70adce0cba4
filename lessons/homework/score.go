package homework

import (
	"context"
	"slices"

	"snnlab/lessons/feedback"
	"snnlab/lessons/practice"
	"snnlab/lessons/prose"
	"snnlab/model/mark"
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
	all, err := r.check(ctx)
	if err != nil {
		return nil, err
	}
	marks := make([]Marked, len(r.Key))
	for at, given := range r.replies {
		m := Marked{Question: r.Questions[at], Reply: given.text}
		switch note := all[at]; {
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
func (r *reading) check(ctx context.Context) (notes, error) {
	// The moves go last, so that they do not change what any other answer means.
	var places []int
	var answers []mark.Answer
	for at, given := range r.replies {
		if given.isGiven() && r.Key[at].Kind != mark.Move {
			places, answers = append(places, at), append(answers, given.answer)
		}
	}
	moves, ownRun := r.ownMoves(practice.StartOfRun(r.Result))
	list, err := feedback.Check(ctx, r.Result, slices.Concat(answers, moves)...)
	if err != nil {
		return nil, err
	}
	all := make(notes, len(r.Key))
	for i, at := range slices.Concat(places, r.movePlaces()) {
		all[at] = &list[i]
	}
	if r.separateMoves(all) {
		all.followToEnd(ownRun)
	}
	return all, nil
}

// notes has the note on each question of a paper, or nil where there is no answer to mark.
type notes []*feedback.Note

// firstOf returns the note on the first answer of a kind that is not a prediction, or nil.
func (all notes) firstOf(kind *mark.Kind) *feedback.Note {
	for _, note := range all {
		if note != nil && note.Kind == kind && !note.IsPrediction() {
			return note
		}
	}
	return nil
}
