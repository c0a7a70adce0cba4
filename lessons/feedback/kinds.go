package feedback

import (
	"context"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/mark"
)

// kindWording puts a kind of question into words.
type kindWording struct {
	pane *explain.Pane // where the walk works it out
	// work gives the right working. For a whole matrix, it is that of the entry at A and B.
	work func(w explain.Writer, q asked) prose.Lines

	needsQ    bool // with no edges, the working is why Q is undefined
	isSum     bool // it needs Q's sums, but has a value even with no edges
	needsBest bool // the working compares with the best partition
	isDecimal bool // its value reads better as a decimal than as a fraction
	isBare    bool // its value is stated without the question
}

// asked is a question, and for one that needs Q the partition that it starts from.
type asked struct {
	mark.Question
	score cluster.Score
}

// term returns the term of the cluster that the question names.
func (q asked) term() cluster.Term { return q.score.Terms[q.score.Partition[q.Groups[0][0]]] }

var kindWordings = map[*mark.Kind]kindWording{
	mark.Distance:        {pane: explain.DistanceTable, work: ofPair(explain.Writer.DistanceLines), isDecimal: true},
	mark.Neighbors:       {pane: explain.NeighborLists, work: listWork},
	mark.ArrowMatrix:     {pane: explain.ArrowMatrix, work: ofPair(explain.Writer.ArrowLines)},
	mark.IsCandidate:     {pane: explain.CandidatePairs, work: candidateWork, isBare: true},
	mark.Candidates:      {pane: explain.CandidatePairs, work: candidatesWork},
	mark.CandidateMatrix: {pane: explain.CandidateMatrix, work: ofPair(explain.Writer.CandidateLines)},
	mark.Shared:          {pane: explain.WeightedPairs, work: ofPair(explain.Writer.SetLines)},
	mark.Union:           {pane: explain.WeightedPairs, work: ofPair(explain.Writer.SetLines)},
	mark.SharedSize:      {pane: explain.WeightedPairs, work: sharedSizeWork, isBare: true},
	mark.UnionSize:       {pane: explain.WeightedPairs, work: unionSizeWork, isBare: true},
	mark.Weight:          {pane: explain.WeightedPairs, work: weightWork},
	mark.Kept:            {pane: explain.WeightedPairs, work: keptWork},
	mark.WeightMatrix:    {pane: explain.WeightMatrix, work: ofPair(explain.Writer.EntryLines)},
	mark.Strength:        {pane: explain.ClusterSums, work: strengthWork},
	mark.M:               {pane: explain.ClusterSums, work: mWork, needsQ: true, isSum: true},
	mark.TwoM:            {pane: explain.ClusterSums, work: mWork, needsQ: true, isSum: true},
	mark.In:              {pane: explain.ClusterSums, work: sumsWork, needsQ: true, isSum: true},
	mark.Tot:             {pane: explain.ClusterSums, work: sumsWork, needsQ: true, isSum: true},
	mark.Term:            {pane: explain.ClusterSums, work: termWork, needsQ: true},
	mark.Q:               {pane: explain.ClusterSums, work: qWork, needsQ: true},
	mark.DeltaQ:          {pane: explain.Moves, work: moveWork, needsQ: true},
	mark.Between:         {pane: explain.Moves, work: betweenWork},
	mark.Clusters:        {pane: explain.Moves, work: resultWork, needsQ: true, needsBest: true},
	mark.ClusterCount:    {pane: explain.Moves, work: clusterCountWork, needsQ: true, needsBest: true, isBare: true},
	mark.Best:            {pane: explain.Best, work: bestWork, needsQ: true, needsBest: true},
}

// Working returns the right working for a question, in the walk's own lines.
func Working(ctx context.Context, r *model.Result, q mark.Question) (prose.Lines, error) {
	wording, w := kindWordings[q.Kind], explain.NewWriter(r)
	if !wording.needsQ {
		return wording.work(w, asked{Question: q}), nil
	}
	if r.Graph.IsEmpty() && !wording.isSum {
		return w.UndefinedLines(), nil
	}
	if wording.needsBest {
		if err := r.Prepare(ctx, model.BestStage, model.InputOrderStage); err != nil {
			return nil, err
		}
	}
	partition, err := q.Partition(ctx, r.Working)
	if err != nil {
		return nil, err
	}
	lines := wording.work(w, asked{Question: q, score: r.ScoreOf(partition)})
	if r.Graph.IsEmpty() { // say why the sum is 0
		lines.Add(w.UndefinedLines()...)
	}
	return lines, nil
}

// IsDecimal reports whether a kind's value reads better as a decimal than as a fraction.
func IsDecimal(kind *mark.Kind) bool { return kindWordings[kind].isDecimal }

// inSigns rewrites what is easy to type as it is written on paper.
var inSigns = strings.NewReplacer("dQ(", "ΔQ(", "->", "→")

// Statement gives a question with its value, as in "w(A,B) = 1/3", or the value
// alone where that reads better.
func Statement(q mark.Question, value prose.Text) prose.Text {
	if kindWordings[q.Kind].isBare {
		return value
	}
	return prose.Textf("%s = %s", inSigns.Replace(q.Text), value)
}

func ofPair(lines func(explain.Writer, int, int) prose.Lines) func(explain.Writer, asked) prose.Lines {
	return func(w explain.Writer, q asked) prose.Lines { return lines(w, q.A, q.B) }
}

func listWork(w explain.Writer, q asked) prose.Lines { return w.ListLines(q.A) }

func candidateWork(w explain.Writer, q asked) prose.Lines {
	return w.CandidateLines(min(q.A, q.B), max(q.A, q.B))
}

func candidatesWork(w explain.Writer, _ asked) prose.Lines {
	if w.Pairs.AreGiven() { // every pair has the same reason
		return w.CandidateLines(0, 0).As(prose.Sentence)
	}
	return append(w.EveryListLines(), prose.Sentence.Of(explain.RuleMeaning(w.Settings.Rule)))
}

func sharedSizeWork(w explain.Writer, q asked) prose.Lines {
	lines := w.SetLines(q.A, q.B)
	lines.Sayf("The two sets [share] %s.", prose.Count(len(w.Pairs.Of(q.A, q.B).Shared), "cell"))
	return lines
}

func unionSizeWork(w explain.Writer, q asked) prose.Lines {
	lines := w.SetLines(q.A, q.B)
	lines.Sayf("The [union] has %s.", prose.Count(len(w.Pairs.Of(q.A, q.B).Union), "cell"))
	return lines
}

func weightWork(w explain.Writer, q asked) prose.Lines { return w.WeightLines(q.A, q.B) }

func keptWork(w explain.Writer, q asked) prose.Lines {
	return append(candidatesWork(w, q), w.KeptLine())
}

func strengthWork(w explain.Writer, q asked) prose.Lines { return prose.Lines{w.StrengthLine(q.A)} }

func mWork(w explain.Writer, _ asked) prose.Lines { return prose.Lines{w.MLine()} }

func sumsWork(w explain.Writer, q asked) prose.Lines { return prose.Lines{w.SumsLine(q.term())} }

func termWork(w explain.Writer, q asked) prose.Lines {
	return prose.Lines{w.MLine(), w.SumsLine(q.term()), w.TermLine(q.score, q.term())}
}

func qWork(w explain.Writer, q asked) prose.Lines {
	const mostClusters = 8
	lines := prose.Lines{w.MLine()}
	for _, term := range q.score.Terms[:min(len(q.score.Terms), mostClusters)] {
		lines.Add(w.SumsLine(term), w.TermLine(q.score, term))
	}
	return append(lines, w.QLine(q.score))
}

func moveWork(w explain.Writer, q asked) prose.Lines {
	return w.MoveLines(q.score.Partition, q.Groups[0], q.Groups[1])
}

func betweenWork(w explain.Writer, q asked) prose.Lines {
	return prose.Lines{w.BetweenLine(q.Groups[0], q.Groups[1])}
}

func resultWork(w explain.Writer, _ asked) prose.Lines { return w.ResultLines() }

func clusterCountWork(w explain.Writer, _ asked) prose.Lines {
	lines := w.ResultLines()
	lines.Sayf("The result has %s.", prose.Count(w.Clusters.Count(), "cluster"))
	return lines
}

func bestWork(w explain.Writer, _ asked) prose.Lines {
	best, _ := model.BestStage.Ready(w.Working)
	return w.RivalLines(best.Partitions[0])
}
