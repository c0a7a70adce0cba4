package mark

import (
	"slices"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Visit is what following a learner's run of Louvain shows about one move.
type Visit struct {
	Turn      []int // if not nil, the node that should have moved before this one
	NoCluster []int // if not nil, cells that the move takes for a cluster, although they are not one
	isSkipped bool  // it comes after right moves that were not written down
}

func (v Visit) isFaulty() bool { return v.Turn != nil || v.NoCluster != nil }

// isOfRun reports whether later answers start from where an answer of this kind leaves off.
func (k *Kind) isOfRun() bool { return k == Move || k == DeltaQ }

func (q Question) isMove() bool { return q.Kind == Move }

// asksForPartition reports whether a question is about the present clusters, and does not name them.
func (q Question) asksForPartition() bool {
	return q.Kind == Clusters || q.Kind == ClusterCount || q.Kind == Q && q.Groups == nil
}

// DependsOnMoves reports whether the moves before a question can change its answer.
func (q Question) DependsOnMoves() bool { return q.Kind.isOfRun() || q.asksForPartition() }

func startOfRun(w *model.Working) cluster.Partition {
	if w.Settings.Partition != nil {
		return w.Settings.Partition
	}
	return cluster.Singles(w.Len())
}

func areTogether(p cluster.Partition, cells []int) bool {
	return !slices.ContainsFunc(cells, func(i int) bool { return p[i] != p[cells[0]] })
}

// clusterOf returns the cluster that holds the target, without the node. It reports whether there is one.
func clusterOf(p cluster.Partition, node, target []int) (cells []int, fits bool) {
	if len(target) == 0 {
		return nil, true
	}
	return set.Without(p.Groups()[p[target[0]]], node...), areTogether(p, target)
}

// replay gives each answer the partition that the moves before it have made.
func replay(w *model.Working, g *graph.Graph, answers []Answer) []Answer {
	answers = slices.Clone(answers)
	if slices.ContainsFunc(answers, Answer.isMove) {
		followMoves(w, g, answers)
	} else if w.Len() <= MaxMatrixCells && !g.IsEmpty() {
		followGains(w, g, answers)
	}
	return answers
}

// from returns the answer as one about that partition, if it can be.
func (a Answer) from(p cluster.Partition) (_ Answer, fits bool) {
	a.From, a.or = p, nil
	if a.Kind != DeltaQ {
		return a, a.asksForPartition()
	}
	node := a.Groups[0]
	target, fits := clusterOf(p, node, a.Groups[1])
	a.Groups = [][]int{node, target}
	return a, fits && areTogether(p, node) && (len(target) == 0 || p[target[0]] != p[node[0]])
}

// follower follows the moves that a learner states.
type follower struct {
	run          cluster.Run
	before       cluster.Partition // as it was before the last move
	lastNode     []int
	followsOrder bool
}

// followMoves does the work of replay for answers that have a move. It returns the follower after the last move.
func followMoves(w *model.Working, g *graph.Graph, answers []Answer) *follower {
	start := startOfRun(w)
	first := answers[slices.IndexFunc(answers, Answer.isMove)]
	node, target := first.Groups[0], first.Given.Cells
	joins := len(target) > 0 && !first.Given.isStaying
	if joins && start[target[0]] == start[node[0]] {
		start = cluster.Singles(w.Len()) // a cell joins one that it is already with, so this run is from the beginning
	}
	f := &follower{run: cluster.NewRun(g, w.Settings.Search(w.Len()), start)}
	f.followsOrder = start.Count() == w.Len() // a partition by hand may be from the middle of a sweep
	for at, answer := range answers {
		if answer.Kind == Move {
			answers[at] = f.move(answer)
			continue
		}
		now := f.run.Partition
		if answer.Kind == DeltaQ && slices.Equal(answer.Groups[0], f.lastNode) {
			now = f.before // the gain is given as the reason for the move
		}
		running, fits := answer.from(now)
		isPartOfRun := answer.From == nil && (f.lastNode != nil || answer.Kind == DeltaQ)
		if !fits || !isPartOfRun {
			continue
		}
		running.or = answer.or
		if answer.Kind == Clusters || answer.Kind == ClusterCount {
			running.or = append(running.or, f.endings(answer)...)
		}
		answers[at] = running
	}
	return f
}

// endings returns the answer as one about each end that the run can still reach, for a learner who skips to it.
func (f *follower) endings(answer Answer) (readings []Answer) {
	for end := range f.run.Outcomes(mostVisits) {
		reading, _ := answer.from(end)
		readings = append(readings, reading)
	}
	return readings
}

// move carries out a move, right or wrong, and returns it with the clusters named in full.
func (f *follower) move(answer Answer) Answer {
	node := answer.Groups[0]
	if answer.IsLeftOut {
		answer.Given.Cells = nil
		if choices := f.run.Choices(node); choices != nil {
			answer.Given.Cells = choices[0]
		}
	}
	target := set.Without(answer.Given.Cells, node...)
	inTurn, firstToMove := f.advance(node)
	switch {
	case firstToMove == nil || !f.followsOrder:
	case isRightThere(inTurn, node, target):
		f.run, answer.isSkipped = inTurn, true
	default:
		answer.Turn, f.followsOrder = firstToMove, false // they may have another order, so it is said once
	}
	if len(node) > len(f.run.NodeOf(node[0])) {
		f.run = f.run.Merged()
	}
	if held := f.run.NodeOf(node[0]); len(set.Without(node, held...)) > 0 {
		answer.NoCluster = node
	}
	node = f.run.NodeOf(node[0])
	target = set.Without(target, node...)
	whole, fits := clusterOf(f.run.Partition, node, target)
	if !fits {
		answer.NoCluster = target
	}
	if len(whole) > 0 && f.run.Partition[whole[0]] == f.run.Partition[node[0]] {
		whole = nil // it names its own cluster, and so stays
	}
	answer.From = f.run.Partition
	answer.Groups, answer.Given.Cells = [][]int{node}, whole
	f.before, f.lastNode = f.run.Partition, node
	f.run = f.run.After(node, whole)
	return answer
}

// advance runs Louvain until it is that node's turn. It also returns the first node that moves on the way, or nil.
func (f *follower) advance(node []int) (run cluster.Run, firstToMove []int) {
	for run = f.run; ; {
		isNode := len(node) <= len(run.NodeOf(node[0]))
		switch {
		case isNode && set.Has(run.Turn(), node[0]), !isNode && run.IsSettled() && !run.CanMerge():
			return run, firstToMove
		case !isNode && run.IsSettled():
			run = run.Merged()
		default:
			next := run.Step()
			if firstToMove == nil && !next.Partition.Equal(run.Partition) {
				firstToMove = run.Turn()
			}
			run = next
		}
	}
}

// isRightThere reports whether a move names a node and a cluster of the run exactly, and is right.
func isRightThere(run cluster.Run, node, target []int) bool {
	if !slices.Equal(run.NodeOf(node[0]), node) {
		return false
	}
	choices := run.Choices(node)
	isTarget := func(cells []int) bool { return slices.Equal(cells, target) }
	return slices.ContainsFunc(choices, isTarget) || choices == nil && len(target) == 0
}

// followGains adds readings to a list of ΔQs. In these, each node has made the best of its listed moves
// before the next node's are worked out.
func followGains(w *model.Working, g *graph.Graph, answers []Answer) {
	states := []cluster.Partition{startOfRun(w)}
	var listed []Answer // the moves of the node that is being weighed
	hasMoved := false
	for at, answer := range answers {
		isSameNode := answer.Kind == DeltaQ && listed != nil && slices.Equal(answer.Groups[0], listed[0].Groups[0])
		if answer.Kind != DeltaQ && !answer.asksForPartition() {
			continue
		}
		if !isSameNode && listed != nil {
			states = carryOut(w, g, states, listed)
			listed, hasMoved = nil, true
		}
		if answer.Kind == DeltaQ {
			listed = append(listed, answer)
		}
		for _, state := range states {
			if running, fits := answer.from(state); fits && hasMoved {
				answers[at].or = append(slices.Clip(answers[at].or), running)
			}
		}
	}
}

// carryOut returns each partition that a node's best listed move can make, by the learner's gains or by the true ones.
func carryOut(
	w *model.Working,
	g *graph.Graph,
	states []cluster.Partition,
	listed []Answer,
) (next []cluster.Partition) {
	const mostStates = 8
	s := &scenario{working: w, graph: g}
	for _, gainOf := range []func(Answer) num.Value{
		func(a Answer) num.Value { return s.delta(a.Question, a.From) },
		func(a Answer) num.Value { return a.Given.Number.Value },
	} {
		for _, state := range states {
			best, highest := []cluster.Partition{state}, num.Value{}
			for _, answer := range listed {
				move, fits := answer.from(state)
				if !fits || len(move.Groups[1]) == 0 {
					continue
				}
				after := state.Moved(move.Groups[0], int(state[move.Groups[1][0]]))
				gain := gainOf(move)
				switch {
				case gain.Cmp(highest) > 0:
					best, highest = []cluster.Partition{after}, gain
				case gain.Cmp(highest) == 0 && !gain.IsZero():
					best = append(best, after)
				}
			}
			for _, p := range best {
				if !slices.ContainsFunc(next, p.Equal) && len(next) < mostStates {
					next = append(next, p)
				}
			}
		}
	}
	return next
}
