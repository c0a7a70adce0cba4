// Package practice makes small problems to work by hand, and an endless deck
// of them that withdraws its help as the learner answers correctly.
package practice

import (
	"context"
	"errors"
	"slices"

	"snnlab/lessons/examples"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/distance"
	"snnlab/model/mark"
)

// Friendly are the settings that problems start from: Manhattan distances
// between whole coordinates are whole numbers.
var Friendly = []model.Assignment{model.MetricOption.To(distance.Manhattan.Name)}

// ErrNoTable means that the settings rule out every table tried.
var ErrNoTable = errors.New("no small table gives a fair problem with these settings; " +
	"lower k or prune, use more cells, or choose fewer topics")

// Request says what sort of table is wanted.
type Request struct {
	Cells    int
	Settings []model.Assignment
	Topics   []*Topic                 // it must give a good problem on each
	Accept   func(*model.Result) bool // an optional further test
	// IsShuffled names the cells in any order, and not from left to right, so that their names hint at no cluster.
	IsShuffled bool
}

// Table draws tables until one has no tie and meets the request.
func Table(ctx context.Context, d Dice, request Request) (*model.Result, error) {
	const attempts = 20_000
	for range attempts {
		points := scatter(d, request.Cells)
		for i := len(points) - 1; i > 0 && request.IsShuffled; i-- {
			j := d.Roll(i + 1)
			points[i], points[j] = points[j], points[i]
		}
		r, err := request.try(ctx, examples.Points(points))
		if r != nil || err != nil {
			return r, err
		}
	}
	return nil, ErrNoTable
}

// try returns the source's result if it meets the request, and else nil.
func (request Request) try(ctx context.Context, source *model.Source) (*model.Result, error) {
	settings, _, err := source.DefaultSettings().Assign(source, request.Settings...)
	if err != nil {
		return nil, err
	}
	w, refusal := model.New(source, settings)
	if refusal != nil {
		return nil, nil //nolint:nilerr // a distance is undefined, as cosine is at the origin; another draw will do
	}
	lists, err := model.ListsStage.Get(ctx, w)
	if err != nil || lists.Ties() != nil {
		return nil, err
	}
	r, err := w.Solve(ctx)
	if err != nil {
		return nil, err
	}
	isUnsuited := func(t *Topic) bool { return !t.suits(r) }
	if slices.ContainsFunc(request.Topics, isUnsuited) || request.Accept != nil && !request.Accept(r) {
		return nil, nil
	}
	return r, nil
}

// scatter places points on a grid, far enough apart to draw.
func scatter(d Dice, n int) (points [][2]int) {
	const columns, rows = 10, 7
	for len(points) < n {
		p := [2]int{d.Roll(columns), d.Roll(rows)}
		touches := func(q [2]int) bool { return max(p[0]-q[0], q[0]-p[0], p[1]-q[1], q[1]-p[1]) < 2 }
		if !slices.ContainsFunc(points, touches) {
			points = append(points, p)
		}
	}
	slices.SortFunc(points, func(p, q [2]int) int { return slices.Compare(p[:], q[:]) })
	return points
}

// Part is one question of a problem.
type Part struct {
	Question     mark.Question // its Text is as check takes it
	Prompt, Hint prose.Text
	// Givens is where the walk shows what the question starts from, and Worked where it works it out.
	Givens, Worked explain.Place
}

// Problem is a few questions that lead up to the last of them.
type Problem struct {
	Topic  *Topic
	Result *model.Result // if the topic starts from clusters, with them set as the partition
	Goal   prose.Text
	Parts  []Part
}

// Pose sets a problem on a table that suits the topic.
func (t *Topic) Pose(ctx context.Context, d Dice, r *model.Result) (Problem, error) {
	return t.poseAs(ctx, d, r, false)
}

func (t *Topic) poseAs(ctx context.Context, d Dice, r *model.Result, isBalanced bool) (Problem, error) {
	if t.screens != nil {
		return Problem{Topic: t, Result: r}, nil
	}
	if t.Step.AboutClusters {
		w, err := r.Vary(func(s *model.Settings) { s.Partition = r.Clusters })
		if err != nil {
			return Problem{}, err
		}
		if r, err = w.Solve(ctx); err != nil {
			return Problem{}, err
		}
	}
	goal, parts := t.pose(poser{explain.NewWriter(r), isBalanced}, d)
	return Problem{Topic: t, Result: r, Goal: goal, Parts: parts}, nil
}

// Generate makes a problem on a topic, on a new table.
func Generate(ctx context.Context, d Dice, topic *Topic) (Problem, error) {
	const cells = 6
	varied, err := model.ParseAssignments(oneOf(d, topic.varieties))
	if err != nil {
		return Problem{}, err
	}
	r, err := Table(ctx, d, Request{Cells: cells, Settings: slices.Concat(Friendly, varied), Topics: []*Topic{topic}})
	if err != nil {
		return Problem{}, err
	}
	return topic.poseAs(ctx, d, r, true)
}
