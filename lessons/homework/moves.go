package homework

import (
	"slices"

	"snnlab/lessons/practice"
	"snnlab/model/cluster"
	"snnlab/model/mark"
	"snnlab/model/set"
)

// A move of Louvain is right if it is right in the run that has no mistake. It follows from a mistake if it is right
// in the student's own run, which has their earlier moves or their m.

// movePlaces returns the places of the questions that ask for a move.
func (p Paper) movePlaces() (places []int) {
	for at, key := range p.Key {
		if key.Kind == mark.Move {
			places = append(places, at)
		}
	}
	return places
}

// ownMoves returns the student's moves, with Louvain's own in place of any that is missing, and the run after them.
func (r *reading) ownMoves(run cluster.Run) (moves []mark.Answer, after cluster.Run) {
	for _, at := range r.movePlaces() {
		move := r.ownMove(run, at)
		moves, run = append(moves, move), run.After(move.Groups[0], joinedBy(move))
	}
	return moves, run
}

// ownMove returns the student's move for a question, or Louvain's own if they gave none.
func (r *reading) ownMove(run cluster.Run, at int) mark.Answer {
	if r.replies[at].isGiven() {
		return r.replies[at].answer
	}
	move := r.Key[at]
	move.Given.Cells, move.IsLeftOut = nil, true
	if choices := run.Choices(move.Groups[0]); choices != nil {
		move.Given.Cells = choices[0]
	}
	return move
}

// joinedBy returns the other cells that a move names.
func joinedBy(move mark.Answer) []int { return set.Without(move.Given.Cells, move.Groups[0]...) }

// isBest reports whether Louvain could make a move at this point of a run. To name the node's own cluster is to stay.
func isBest(run cluster.Run, move mark.Answer) bool {
	node, named := move.Groups[0], joinedBy(move)
	holdsNamed := func(cells []int) bool { return len(set.Without(named, cells...)) == 0 }
	choices := run.Choices(node)
	if choices == nil {
		return holdsNamed(run.Partition.Companions(node))
	}
	return len(named) > 0 && slices.ContainsFunc(choices, holdsNamed)
}

// separateMoves tells the moves that are right from those that are right only after a wrong one.
// It reports whether any move is wrong.
func (r *reading) separateMoves(all notes) (hasWrongMove bool) {
	first := all.firstOf(mark.Move)
	if first == nil {
		return false
	}
	run := practice.StartOfRun(first.Result)
	for _, at := range r.movePlaces() {
		move, note := r.ownMove(run, at), all[at]
		if !isBest(run, move) {
			note.Follows = note.Follows || note.Correct
			note.Correct, hasWrongMove = false, true
			run = run.Step()
			continue
		}
		if !note.Correct {
			note.Correct, note.Remarks = true, nil
		}
		run = run.After(move.Groups[0], joinedBy(move))
	}
	return hasWrongMove
}

// followToEnd lets the final clusters follow from a run that has gone wrong.
func (all notes) followToEnd(run cluster.Run) {
	const mostVisits = 600
	clusters := all.firstOf(mark.Clusters)
	if clusters == nil || !clusters.IsLost() {
		return
	}
	for end := range run.Outcomes(mostVisits) {
		if end.Equal(clusters.Given.Partition) {
			clusters.Follows = true
			return
		}
	}
}
