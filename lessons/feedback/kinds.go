package feedback

import (
	"context"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/mark"
	"snnlab/model/set"
)

// kindWording puts a kind of question into words.
type kindWording struct {
	pane *explain.Pane // where the walk works it out
	// work gives the right working. For a whole matrix, it is that of the entry at A and B.
	work work
	// start, if not nil, gives the line from which to check a wrong answer's working.
	start func(w explain.Writer, a mark.Answer) prose.Text

	needsQ    bool // with no edges, the working is why Q is undefined
	isSum     bool // it needs Q's sums, but has a value even with no edges
	needsBest bool // the working compares with the best partition
	isDecimal bool // its value reads better as a decimal than as a fraction
	isBare    bool // its value is stated without the question
}

type work func(w explain.Writer, q asked) prose.Lines

// asked is a question with its value, and for one that needs Q the partition that it starts from.
type asked struct {
	mark.Question
	value mark.Value
	score cluster.Score
}

// term returns the term of the cluster that the question names.
func (q asked) term() cluster.Term { return q.score.Terms[q.score.Partition[q.Groups[0][0]]] }

var kindWordings = map[*mark.Kind]kindWording{
	mark.Distance: {
		pane: explain.DistanceTable, work: ofPair(explain.Writer.DistanceLines), start: fromTheTable, isDecimal: true,
	},
	mark.Neighbors:       {pane: explain.NeighborLists, work: listWork},
	mark.ArrowMatrix:     {pane: explain.ArrowMatrix, work: ofPair(explain.Writer.ArrowLines)},
	mark.ListSize:        {pane: explain.NeighborLists, work: counted(listWork, "The list has %s.", "cell")},
	mark.IsCandidate:     {pane: explain.CandidatePairs, work: candidateWork, isBare: true},
	mark.Candidates:      {pane: explain.CandidatePairs, work: candidatesWork, start: fromTheRule},
	mark.CandidateMatrix: {pane: explain.CandidateMatrix, work: ofPair(explain.Writer.CandidateLines)},
	mark.CandidateCount: {
		pane: explain.CandidatePairs, work: counted(candidatesWork, "That gives %s.", "candidate"), start: fromTheRule,
	},
	mark.Shared: {pane: explain.WeightedPairs, work: setWork, start: fromTheSets},
	mark.Union:  {pane: explain.WeightedPairs, work: setWork, start: fromTheSets},
	mark.SharedSize: {
		pane: explain.WeightedPairs, work: counted(setWork, "The two sets [share] %s.", "cell"), start: fromTheSets,
		isBare: true,
	},
	mark.UnionSize: {
		pane: explain.WeightedPairs, work: counted(setWork, "The [union] has %s.", "cell"), start: fromTheSets,
		isBare: true,
	},
	mark.Jaccard:      {pane: explain.WeightedPairs, work: jaccardWork, start: fromTheSets},
	mark.Weight:       {pane: explain.WeightedPairs, work: ofPair(explain.Writer.WeightLines), start: fromTheSets},
	mark.Kept:         {pane: explain.WeightedPairs, work: keptWork, start: fromTheRule},
	mark.WeightMatrix: {pane: explain.WeightMatrix, work: ofPair(explain.Writer.EntryLines)},
	mark.KeptCount: {
		pane:  explain.WeightedPairs,
		work:  counted(keptWork, "That leaves %s.", "edge"),
		start: fromTheRule,
	},
	mark.Degree:   {pane: explain.WeightMatrix, work: degreeWork, start: fromCellEdges},
	mark.Strength: {pane: explain.ClusterSums, work: strengthWork, start: fromCellEdges},
	mark.M:        {pane: explain.ClusterSums, work: mWork, start: fromAllEdges, needsQ: true, isSum: true},
	mark.TwoM:     {pane: explain.ClusterSums, work: mWork, start: fromAllEdges, needsQ: true, isSum: true},
	mark.PairTerm: {
		pane:   explain.PairTerms,
		work:   ofPair(explain.Writer.PairTermLines),
		start:  fromM,
		needsQ: true,
	},
	mark.In:       {pane: explain.ClusterSums, work: sumsWork, start: fromLinks, needsQ: true, isSum: true},
	mark.Tot:      {pane: explain.ClusterSums, work: sumsWork, start: fromOwnEdges, needsQ: true, isSum: true},
	mark.Term:     {pane: explain.ClusterSums, work: termWork, start: fromM, needsQ: true},
	mark.Q:        {pane: explain.ClusterSums, work: afterOwnMoves(qWork), start: fromM, needsQ: true},
	mark.DeltaQ:   {pane: explain.Moves, work: afterOwnMoves(moveWork), start: fromM, needsQ: true},
	mark.Move:     {pane: explain.Moves, work: afterOwnMoves(choiceWork), needsQ: true},
	mark.Between:  {pane: explain.Moves, work: betweenWork, start: fromLinks},
	mark.Clusters: {pane: explain.Moves, work: resultWork, start: fromOwnQ, needsQ: true, needsBest: true},
	mark.ClusterCount: {
		pane: explain.Moves, work: counted(resultWork, "The result has %s.", "cluster"),
		needsQ: true, needsBest: true, isBare: true,
	},
	mark.Best: {pane: explain.Best, work: bestWork, start: fromOwnQ, needsQ: true, needsBest: true},
}

// Working returns the right working for a question, in the walk's own lines.
func Working(ctx context.Context, r *model.Result, q mark.Question) (prose.Lines, error) {
	wording, w := kindWordings[q.Kind], newWriter(r)
	value, err := mark.Solve(ctx, r, q)
	if err != nil {
		return nil, err
	}
	if !wording.needsQ {
		return wording.work(w, asked{Question: q, value: value}), nil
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
	lines := wording.work(w, asked{Question: q, value: value, score: r.ScoreOf(partition)})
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

func ofPair(lines func(explain.Writer, int, int) prose.Lines) work {
	return func(w explain.Writer, q asked) prose.Lines { return lines(w, q.A, q.B) }
}

// counted ends a working with the number of things that it has found.
func counted(listed work, format, noun string) work {
	return func(w explain.Writer, q asked) prose.Lines {
		lines := listed(w, q)
		lines.Sayf(format, prose.Count(int(q.value.Number.Float()), noun))
		return lines
	}
}

// afterOwnMoves starts a working with the clusters that the learner's moves have made, if they have made any.
func afterOwnMoves(next work) work {
	return func(w explain.Writer, q asked) (lines prose.Lines) {
		if q.From != nil && q.From.Count() < w.Len() {
			lines.Add(ownClusters(w, q))
		}
		return append(lines, next(w, q)...)
	}
}

func ownClusters(w explain.Writer, q asked) prose.Line {
	return prose.Sentence.Linef("The moves so far give the [clusters] %s.", w.Groups(q.From))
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

func setWork(w explain.Writer, q asked) prose.Lines { return w.SetLines(q.A, q.B) }

func jaccardWork(w explain.Writer, q asked) (lines prose.Lines) {
	x, y := w.Pairs.Sets.Of(q.A), w.Pairs.Sets.Of(q.B)
	if q.Groups != nil {
		x, y = q.Groups[0], q.Groups[1]
	} else {
		lines = w.SetLines(q.A, q.B)
	}
	var sizes prose.Text
	if union := set.Union(x, y); len(union) > 0 {
		sizes = prose.Textf("%d/%d", len(set.Intersection(x, y)), len(union))
	}
	lines.Headlinef("%s", prose.Solved(q.value.Number.Value, prose.Words("J"), prose.Textf("[shared]/[union]"), sizes))
	return lines
}

func degreeWork(w explain.Writer, q asked) (lines prose.Lines) {
	lines.Sayf("%s has %s. Their [weights] do not count.", w.Cell(q.A),
		prose.Count(int(q.value.Number.Float()), "edge"))
	return lines
}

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
	const mostTerms, mostLongTerms = 8, 3
	shown := min(len(q.score.Terms), mostTerms)
	if w.Len() > mark.MaxMatrixCells {
		shown = min(shown, mostLongTerms)
	}
	lines := prose.Lines{w.MLine()}
	for _, term := range q.score.Terms[:shown] {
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

func choiceWork(w explain.Writer, q asked) prose.Lines {
	return w.ChoiceLines(q.score.Partition, q.Groups[0])
}

func resultWork(w explain.Writer, q asked) prose.Lines {
	if q.From != nil {
		return prose.Lines{ownClusters(w, q)}
	}
	return w.ResultLines()
}

func bestWork(w explain.Writer, _ asked) prose.Lines {
	best, _ := model.BestStage.Ready(w.Working)
	return w.RivalLines(best.Partitions[0])
}
