package course

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/mark"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Run returns the screens of a whole run of Louvain, in which the learner chooses each move. For the first
// few visits, as many as helped says, the gains are worked out and only the choice is left.
func Run(ctx context.Context, w *model.Working, helped int) (screens []*Screen, err error) {
	if w, err = w.Vary(func(s *model.Settings) { s.Partition, s.Given = nil, nil }); err != nil {
		return nil, err
	}
	r, err := w.Solve(ctx)
	if err != nil {
		return nil, err
	}
	if !r.IsSmall() || r.Graph.IsEmpty() || r.Settings.Algorithm != cluster.Louvain {
		return nil, fmt.Errorf("a run needs the algorithm louvain, and a graph with an edge and at most %d cells",
			num.MaxExactCells)
	}
	trace, err := model.TraceStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	play := run{Writer: explain.NewWriter(r), trace: trace}
	for row, event := range trace.Events {
		var screen *Screen
		switch {
		case event.IsVisit() && play.hasChecked:
		case event.IsVisit():
			screen = play.visit(row, len(screens) < helped)
		case event.Kind == cluster.Merged:
			if screen, err = play.merge(ctx, row); err != nil {
				return nil, err
			}
		default:
			screen = play.end(row)
		}
		if screen != nil {
			screens = append(screens, screen)
		}
	}
	return screens, nil
}

// run writes the screens of one run.
type run struct {
	explain.Writer
	trace   *cluster.Trace
	skipped int // visits since the last screen in which the node had no choice
	// hasChecked says that the learner has made one visit of a sweep that moves nothing. The rest teach no more.
	hasChecked bool
}

// movesNothing reports whether every node stays in the sweep of a visit.
func (r *run) movesNothing(visit cluster.Event) bool {
	return !slices.ContainsFunc(r.trace.Events, func(e cluster.Event) bool {
		return e.IsMove() && e.Level == visit.Level && e.Sweep == visit.Sweep
	})
}

func (r *run) screenAt(row int, title string, text prose.Text) *Screen {
	place := explain.Louvain.Start().In(explain.Moves)
	place.Row = row + 1
	if r.hasChecked {
		text = prose.Textf("The other nodes stay too. %s", text)
	} else if r.skipped > 0 {
		text = prose.Textf("We skip %s, where the node has no [edge] to another [cluster]. %s",
			prose.Count(r.skipped, "visit"), text)
	}
	r.skipped, r.hasChecked = 0, false
	return &Screen{Title: title, Text: text, Working: r.Working, Place: place, Show: ShowPicture}
}

// visit asks where a node goes. It returns nil if the node has nowhere to go.
func (r *run) visit(row int, isHelped bool) *Screen {
	event, moment, node := r.trace.Events[row], r.trace.At(row), r.trace.Visited(row)
	v := visit{Writer: r.Writer, Move: cluster.NewMove(r.Graph, moment.Before, node, r.Settings.Gamma())}
	if v.choices = v.Choices(); v.choices == nil {
		r.skipped++
		return nil
	}
	if event.IsMove() {
		v.made = v.Joining(moment.After.Companions(node)[0])
	}
	text := r.givens(moment)
	if isHelped {
		text = prose.Textf("%s %s", text, v.gains())
	} else {
		text = prose.Textf("%s Compare %s.", text, v.excess())
	}
	title := fmt.Sprintf("sweep %d", event.Sweep)
	if event.Level > 1 {
		title = fmt.Sprintf("level %d, %s", event.Level, title)
	}
	screen := r.screenAt(row, title, text)
	screen.Task = v.task()
	screen.Task.After = screen.Scene
	r.hasChecked = r.movesNothing(event)
	return screen
}

// givens lists what a visit starts from, apart from the weights in the picture.
func (r *run) givens(moment cluster.Moment) prose.Text {
	strengths := prose.Each(moment.Nodes.Groups(), func(node []int) prose.Text {
		return prose.Textf("s(%s) = %s", r.Node(node), cluster.Tot(r.Graph, node)).Unbroken()
	})
	return prose.Textf("The [clusters] are %s. [m] = %s, and the [strengths] are %s.",
		r.Groups(moment.Before), r.Graph.M(), prose.Join(strengths, ", "))
}

// merge asks for the strength of the largest new node, which the next level needs.
func (r *run) merge(ctx context.Context, row int) (*Screen, error) {
	nodes := r.ScoreOf(r.trace.At(row).Nodes).Terms
	term := slices.MaxFunc(nodes, func(a, b cluster.Term) int { return len(a.Nodes) - len(b.Nodes) })
	largest := term.Nodes
	question := mark.Tot.OfGroups(largest)
	question.Text = prose.Textf("s(%s)", r.Node(largest)).String()
	task, err := Ask(ctx, r.Result, question)
	if err != nil {
		return nil, err
	}
	// The question shows the clusters as the last visit left them, and the answer shows them merged.
	screen := r.screenAt(row-1, "the merge", prose.Textf("A whole [sweep] moved nothing, so each [cluster] becomes "+
		"one [node]. The [edges] between two clusters become one edge, with their weights added. "+
		"Those inside a cluster become a [loop], which counts twice in a strength."))
	task.Prompt = prose.Textf("What is the [strength] of the new node %s?", r.Node(largest))
	task.Hints = []prose.Text{prose.Textf("Add the strengths of its members. An edge inside it counts from both ends.")}
	countedOnce := amount(term.Tot.Sub(term.In.Div(num.Two))).task(r.Result)
	task.Question.expect(countedOnce.Question,
		prose.Textf("That counts each inside [edge] once. Both of its ends are on this node, so it counts twice."))
	task.Question.Openers += openers(r.Source, mark.Destination) // after so many visits, "stay" is a habit
	task.Hide = true
	task.Explain = prose.Textf("Both ends of a loop are on the node. So the strength is "+
		"the old cluster's [Σtot], and [m] and [Q] do not change. "+
		"Now the visits start again, and %s can only move as a whole.", r.Node(largest))
	task.After = r.screenAt(row, "", nil).Scene
	screen.Task = task
	return screen, nil
}

func (r *run) end(row int) *Screen {
	return r.screenAt(row, "the end", prose.Textf("No node moved at this level, so [Louvain] stops at %s, with %s.",
		r.Groups(r.Clusters), prose.Solved(r.ScoreOf(r.Clusters).Q, prose.Textf("[Q]"))))
}

// visit is one node's choice.
type visit struct {
	explain.Writer
	cluster.Move
	choices []cluster.Gain
	made    cluster.Gain // its Nodes are nil if the node stays
}

// excess is the formula for m × g, which is enough to choose a move.
func (v visit) excess() prose.Text {
	if v.Settings.Resolution == 1 {
		return prose.Textf("link − s × [Σtot]/[2m]")
	}
	return prose.Textf("link − [γ] × s × [Σtot]/[2m]")
}

func (v visit) gains() prose.Text {
	gains := prose.Each(v.choices, func(g cluster.Gain) prose.Text {
		return prose.Textf("%s for %s", g.Value, v.Group(g.Nodes))
	})
	return prose.Textf("The gain g is %s, and %s for staying.", prose.Join(gains, ", "), v.Stay.Value)
}

// working works out each gain.
func (v visit) working() prose.Text {
	var lines []prose.Text
	add := func(what prose.Text, g cluster.Gain) {
		lines = append(lines, prose.Textf("%s: %s", what, v.Gain(v.Move, g)))
	}
	if v.Stay.Nodes == nil {
		lines = append(lines, prose.Words("Stay alone: g = 0"))
	} else {
		add(prose.Textf("Stay with %s", v.Group(v.Stay.Nodes)), v.Stay)
	}
	for _, g := range v.choices {
		add(prose.Textf("Join %s", v.Group(g.Nodes)), g)
	}
	return prose.Join(lines, "\n")
}

func (v visit) task() *Task {
	name := v.Node(v.Nodes)
	task := &Task{
		Prompt: prose.Textf("It is the turn of node %s. Which cluster does it join, or does it stay?", name),
		Hints: []prose.Text{
			prose.Textf("For each [cluster] that it has an [edge] to, g = (%s)/m. "+
				"Do the same for its own cluster, without %s. The largest g wins.", v.excess(), name),
			v.gains(),
		},
		Hide:    true,
		Answer:  prose.Textf("%s stays.", name),
		Explain: v.working(),
		Question: &Question{
			Form: "a cell of the cluster that it joins, or stay", Reply: "stay", Judge: v.judge,
			Openers: openers(v.Source, mark.Destination), Replies: []string{"stay"},
		},
	}
	for _, g := range v.choices {
		task.Question.Replies = append(task.Question.Replies, feedback.LiteralOfShape(v.Source, mark.Destination,
			mark.Value{Cells: g.Nodes}))
	}
	if v.made.Nodes != nil {
		task.Answer = prose.Textf("%s joins %s, with [ΔQ] = %s.", name, v.Group(v.made.Nodes), v.Delta(v.made))
		task.Question.Reply = "{" + v.Source.Cells[v.made.Nodes[0]] + "}"
	}
	return task
}

func (v visit) judge(_ context.Context, reply string) (j Judgement, err error) {
	given, err := mark.Destination.Parse(v.Result, reply)
	if err != nil {
		return j, err
	}
	cells := slices.DeleteFunc(given.Cells, func(i int) bool { return set.Has(v.Nodes, i) })
	holdsAll := func(g cluster.Gain) bool { return len(set.Intersection(cells, g.Nodes)) == len(cells) }
	if holdsAll(v.Stay) {
		if j.Right = v.made.Nodes == nil; !j.Right {
			j.Remarks.Sayf("Staying has g = %s, and a move has a larger g.", v.Stay.Value)
		}
		return j, nil
	}
	at := slices.IndexFunc(v.choices, holdsAll)
	if at < 0 {
		names := prose.Each(v.choices, func(g cluster.Gain) prose.Text { return v.Group(g.Nodes) })
		return j, errors.New(prose.Textf("a node can join only a cluster that it has an edge to: here %s",
			prose.Series(names)).String())
	}
	switch choice := v.choices[at]; {
	case v.Delta(choice).Cmp(num.Value{}) <= 0:
		j.Remarks.Sayf("That move has g = %s, which is no more than staying has.", choice.Value)
	case choice.Value.Cmp(v.made.Value) < 0:
		j.Remarks.Sayf("That move has g = %s, and another has a larger g.", choice.Value)
	case choice.Nodes[0] != v.made.Nodes[0]:
		j.Right, j.Differs = true, true
		j.Remarks.Sayf("Joining %s has the same gain, and the run goes on with that.", v.Group(v.made.Nodes))
	default:
		j.Right = true
	}
	return j, nil
}
