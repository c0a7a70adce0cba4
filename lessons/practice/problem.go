// Package practice makes small problems to work by hand, and an endless session
// of them that withdraws its help as answers come right.
package practice

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"snnlab/lessons/examples"
	"snnlab/model"
)

// Topic is one thing to practise.
type Topic string

// The topics.
const (
	Neighbors  Topic = "neighbors"
	Edges      Topic = "edges"
	Weights    Topic = "weights"
	Modularity Topic = "modularity"
	Louvain    Topic = "louvain"
)

// Topics lists every topic, in the order of the working.
var Topics = []Topic{Neighbors, Edges, Weights, Modularity, Louvain}

// Dice makes every random choice. Printed worksheets depend on its exact
// sequence, so it uses nothing but PCG's own output, which is fixed.
type Dice struct{ source *rand.PCG }

// NewDice returns the dice for one stream of a seed.
func NewDice(seed, stream uint64) Dice { return Dice{rand.NewPCG(seed, stream)} }

// AnySeed returns a random seed that is short enough to pass on.
func AnySeed() uint64 { return rand.Uint64N(100_000) }

// Roll returns a number below n.
func (d Dice) Roll(n int) int { return int(d.source.Uint64() % uint64(n)) }

func oneOf[T any](d Dice, items []T) T { return items[d.Roll(len(items))] }

// Friendly are the settings that problems start from: Manhattan distances
// between whole coordinates are whole numbers.
var Friendly = []model.Assignment{{Name: "metric", Value: "manhattan"}}

// ErrNoTable means that the settings rule out every table tried.
var ErrNoTable = errors.New("no small table gives a fair problem with these settings; lower k or prune, use more cells, or choose fewer topics")

// Table draws tables until one is well posed for the topics, and also passes
// accept if that is not nil.
func Table(d Dice, cells int, settings []model.Assignment, topics []Topic, accept func(*model.Working) bool) (*model.Working, error) {
	const attempts = 20_000
	for range attempts {
		source := examples.Points(scatter(d, cells))
		s, _, err := source.DefaultSettings().Assign(source, settings...)
		if err != nil {
			return nil, err
		}
		// Cosine and correlation are undefined for some points; another draw will do.
		w, err := model.New(source, s)
		if err == nil && w.Ties() == nil && !slices.ContainsFunc(topics, func(t Topic) bool { return !t.isWellPosed(w) }) && (accept == nil || accept(w)) {
			return w, nil
		}
	}
	return nil, ErrNoTable
}

// scatter places points on a grid, far enough apart to draw.
func scatter(d Dice, n int) (points [][2]int) {
	for len(points) < n {
		p := [2]int{d.Roll(10), d.Roll(7)}
		if !slices.ContainsFunc(points, func(q [2]int) bool { return max(p[0]-q[0], q[0]-p[0]) < 2 && max(p[1]-q[1], q[1]-p[1]) < 2 }) {
			points = append(points, p)
		}
	}
	slices.SortFunc(points, func(p, q [2]int) int { return (p[0]-q[0])*10 + p[1] - q[1] })
	return points
}

func (t Topic) isWellPosed(w *model.Working) bool {
	switch t {
	case Edges:
		return len(oneSided(w)) > 0
	case Weights:
		return len(telling(w)) > 0
	case Modularity, Louvain:
		g := w.Graph()
		for i := range w.Len() {
			if g.IsAlone(i) {
				return false
			}
		}
		// With an edge between clusters, Σtot differs from Σin and a move has a cost.
		return w.Clusters().Count() == 2 && len(crossing(w)) > 0
	default:
		return true
	}
}

func pairsWhere(w *model.Working, holds func(model.Pair) bool) (pairs []model.Pair) {
	for a := range w.Len() {
		for b := a + 1; b < w.Len(); b++ {
			if p := w.Pair(a, b); holds(p) {
				pairs = append(pairs, p)
			}
		}
	}
	return pairs
}

func oneSided(w *model.Working) []model.Pair {
	return pairsWhere(w, func(p model.Pair) bool { return p.AChose != p.BChose })
}

// telling returns the edges whose sets overlap in part, so that both the shared
// cells and the union matter.
func telling(w *model.Working) []model.Pair {
	return pairsWhere(w, func(p model.Pair) bool { return p.IsEdge() && len(p.Shared) > 0 && len(p.Shared) < len(p.Union) })
}

func crossing(w *model.Working) []model.Pair {
	return pairsWhere(w, func(p model.Pair) bool { return p.IsEdge() && w.Clusters()[p.A] != w.Clusters()[p.B] })
}

// Part is one question of a problem.
type Part struct {
	Question string // as check takes it
	Prompt   string
	Hint     string
}

// Problem is a few questions that lead up to the last of them.
type Problem struct {
	Topic   Topic
	Working *model.Working // for modularity and Louvain, with the partition set
	Goal    string
	Parts   []Part
}

// Pose sets a problem on a table that is well posed for the topic.
func (t Topic) Pose(d Dice, w *model.Working) Problem {
	p := Problem{Topic: t, Working: w}
	switch t {
	case Neighbors:
		p.poseNeighbors(d)
	case Edges:
		p.poseEdges(d)
	case Weights:
		p.poseWeights(d)
	case Modularity, Louvain:
		p.Working, _ = w.Vary(func(s *model.Settings) { s.Partition = w.Clusters() }) // any partition is allowed
		if t == Modularity {
			p.poseModularity()
		} else {
			p.poseMove(d)
		}
	}
	return p
}

func (p *Problem) add(question, hint, prompt string, args ...any) {
	p.Parts = append(p.Parts, Part{question, fmt.Sprintf(prompt, args...), hint})
}
