package practice

import (
	"context"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Mistakes shows a working that goes wrong on one line, and asks which.
var Mistakes = &Topic{
	Step:      explain.Modularity,
	name:      "mistakes",
	varieties: [][]string{{"k=3"}},
	suits: func(r *model.Result) bool {
		return partlyOverlapping(r) != nil && hasTwoJoinedClusters(r)
	},
	screens: func(ctx context.Context, d Dice, r *model.Result, _ int) ([]*course.Screen, error) {
		write := oneOf(d, []func(context.Context, Dice, *model.Result) (faultyWorking, error){faultyWeight, faultyTerm})
		working, err := write(ctx, d, r)
		return []*course.Screen{working.screen()}, err
	},
}

// linesInAWorking is the same for each kind, so that the mistake is equally likely on each line.
const linesInAWorking = 4

// faultyWorking is a calculation with one mistake. The lines after it follow correctly from it.
type faultyWorking struct {
	about        prose.Text
	lines        [linesInAWorking]prose.Text
	wrong        int
	why          prose.Text
	scene, after course.Scene
	show         course.Show
}

func (f faultyWorking) screen() *course.Screen {
	options := make([]course.Option, linesInAWorking)
	for at, line := range f.lines {
		options[at] = course.Option{Text: line, IsRight: at == f.wrong}
		if at < f.wrong {
			options[at].Why = prose.Words("That line is correct.")
		} else if at > f.wrong {
			options[at].Why = prose.Words("That line follows from the ones before it. Look earlier.")
		}
	}
	task := course.Choose(options)
	task.Prompt = prose.Words("Which line is the first with a mistake?")
	task.Hints = []prose.Text{prose.Words("Work out each line yourself, from the top, and stop where yours differs.")}
	task.Explain, task.After, task.Hide = f.why, f.after, f.scene.Place.Step == f.after.Place.Step
	return &course.Screen{Title: "find the mistake", Text: f.about, Scene: f.scene, Show: f.show, Task: task}
}

// faultyWeight works out a Jaccard weight from the table of distances.
func faultyWeight(_ context.Context, d Dice, r *model.Result) (faultyWorking, error) {
	w, pair := explain.NewWriter(r), oneOf(d, partlyOverlapping(r))
	place := explain.Place{A: pair.A, B: pair.B}
	f := faultyWorking{
		about: prose.Textf("A student has worked out the [Jaccard] [weight] of %s, with [k] = %d.",
			w.Pair(pair.A, pair.B), r.Settings.K),
		wrong: d.Roll(linesInAWorking),
		scene: course.Scene{Working: r.Working, Place: place.At(explain.Distances)},
		after: course.Scene{Working: r.Working, Place: place.At(explain.Weights)},
		show:  course.ShowBoth,
	}
	lists := [2][]int{}
	for line, cell := range []int{pair.A, pair.B} {
		lists[line] = r.Lists.Of(cell)
		if last := r.Settings.K - 1; line == f.wrong {
			nearer, further := lists[line][last], r.Lists.Sorted(cell)[last+1]
			lists[line][last] = further
			f.why = prose.Textf("%s is nearer to %s than %s is.", w.Cell(nearer), w.Cell(cell), w.Cell(further))
		}
		lists[line] = set.Of(lists[line]...)
		f.lines[line] = prose.Chain(w.Call("N", cell), w.Set(lists[line]))
	}
	shared := set.Intersection(lists[0], lists[1])
	union := len(lists[0]) + len(lists[1]) - len(shared)
	if f.wrong == 2 {
		f.why = prose.Textf("The [union] counts each [shared] cell once, so it has %d cells.", union)
		union += len(shared)
	}
	f.lines[2] = prose.Textf("They share %s, and their union has %d cells", w.Set(shared), union)
	if f.wrong == 3 {
		f.why = prose.Textf("Jaccard divides by the size of the [union], and not by [k].")
		union = r.Settings.K
	}
	f.lines[3] = prose.Textf("%s = %d/%d", w.Call("w", pair.A, pair.B), len(shared), union)
	return f, nil
}

// faultyTerm works out one cluster's term of Q from the picture, in which each edge weighs 1.
func faultyTerm(ctx context.Context, d Dice, r *model.Result) (f faultyWorking, err error) {
	simple, _, err := r.Assign(model.WeightOption.To("binary"))
	if err == nil {
		simple, err = simple.Vary(func(s *model.Settings) { s.Partition = r.Clusters })
	}
	if err == nil {
		r, err = simple.Solve(ctx)
	}
	if err != nil {
		return f, err
	}
	w, term := explain.NewWriter(r), oneOf(d, r.Score.Terms)
	scene := course.Scene{Working: r.Working, Place: explain.Modularity.Start().WithCell(term.Nodes[0])}
	f = faultyWorking{
		about: prose.Textf("A student has worked out the term of the [cluster] %s. Each [edge] weighs 1.",
			w.Group(term.Nodes)),
		wrong: d.Roll(linesInAWorking), scene: scene, after: scene, show: course.ShowPicture,
	}
	m, in, tot, power := r.Graph.M(), term.In, term.Tot, "²"
	switch f.wrong {
	case 0:
		f.why, m = prose.Textf("[m] counts each edge once, so it is %s.", m), m.Mul(num.Two)
	case 1:
		f.why, in = prose.Textf("[Σin] counts each inside edge from both ends, so it is %s.", in), in.Div(num.Two)
	case 2:
		f.why, tot = prose.Textf("[Σtot] also counts the edges that leave, so it is %s.", tot), in
	default:
		f.why, power = prose.Textf("Both ends of an edge must land inside, so [Σtot]/[2m] is squared."), ""
	}
	twoM := m.Mul(num.Two)
	f.lines = [linesInAWorking]prose.Text{
		prose.Textf("m = %s", m), prose.Textf("Σin = %s", in), prose.Textf("Σtot = %s", tot),
		prose.Textf("term = %s/%s − (%s/%s)%s", in, twoM, tot, twoM, power),
	}
	return f, nil
}
