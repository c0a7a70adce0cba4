package feedback

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/mark"
)

// Place returns where in the walk a question is worked out.
func Place(w *model.Working, q mark.Question) explain.Place {
	place := explain.Place{A: q.A, B: q.B}
	switch {
	case q.Kind == mark.Distance:
		place.Step = explain.Distances
	case q.Kind <= mark.ArrowMatrix:
		place.Step = explain.Neighbors
	case q.Kind <= mark.CandidateMatrix:
		place.Step = explain.Edges
	case q.Kind <= mark.Weight && w.Pair(q.A, q.B).Candidate || q.Kind == mark.Kept:
		place.Step = explain.Weights
	case q.Kind <= mark.WeightMatrix:
		place.Step = explain.Matrix
	case q.Kind <= mark.Q:
		place.Step = explain.Modularity
	case q.Kind == mark.Best:
		place.Step, place.Pane = explain.Louvain, "best"
	default:
		place.Step = explain.Louvain
	}
	if q.Groups != nil && len(q.Groups[0]) > 0 {
		place.A = q.Groups[0][0]
	}
	return place
}

// Working returns the right working for a question, from the walk's own account.
func Working(w *model.Working, q mark.Question) []string {
	names, place := explain.NewNames(w.Source, true), Place(w, q)
	switch {
	case q.Kind >= mark.Shared && q.Kind <= mark.UnionSize:
		return explain.SetWork(w, q.A, q.B)
	case q.Kind == mark.Candidates || q.Kind == mark.Kept:
		return explain.GraphWork(w, q.Kind == mark.Kept)
	case q.Kind == mark.Strength:
		return []string{explain.LinkWork(w, names.Of("strength", q.A), []int{q.A}, nil)}
	case q.Kind == mark.Between:
		return []string{explain.LinkWork(w, "the weight between them", q.Groups[0], q.Groups[1])}
	case q.Kind < mark.M || w.Graph().IsEmpty():
		return open(w, place).Work
	case q.Kind == mark.Clusters || q.Kind == mark.ClusterCount:
		place, _ = place.Select(w.Source, "last")
		fallthrough
	case q.Kind == mark.Best:
		return open(w, place).Work
	}
	partition, err := q.Partition(w)
	if err != nil {
		return nil
	}
	if q.Kind == mark.DeltaQ {
		return explain.MoveWork(w, partition, q.Groups[0], q.Groups[1])
	}
	w, _ = w.Vary(func(s *model.Settings) { s.Partition = partition }) // any partition of the cells is allowed
	lines := open(w, place).Work
	switch q.Kind {
	case mark.M, mark.TwoM:
		return lines[:1]
	case mark.In, mark.Tot:
		return lines[1:2]
	case mark.Term:
		return lines[:3]
	default:
		// Each cluster's page has m, its sums, its term and then Q.
		all := lines[:1:1]
		for _, group := range partition.Groups()[:min(partition.Count(), 8)] {
			place.A = group[0]
			all = append(all, open(w, place).Work[1:3]...)
		}
		return append(all, lines[3])
	}
}

func open(w *model.Working, place explain.Place) explain.Page {
	// Marking has already prepared this graph, so nothing here can pass a limit.
	_ = w.Prepare(context.Background(), place.Step.Needs()|place.Step.Extras(w))
	return explain.Open(explain.View{Working: w, Place: place, FullNames: true})
}

// entryWorking works out the first few wrong entries of a matrix.
func entryWorking(w *model.Working, v mark.Verdict) (lines []string) {
	const most = 4
	names, shown := explain.NewNames(w.Source, true), 0
	for _, at := range v.WrongEntries {
		i, j := at[0], at[1]
		if i > j && slices.Contains(v.WrongEntries, [2]int{j, i}) && v.Kind != mark.ArrowMatrix {
			continue
		}
		if shown++; shown > most {
			return append(lines, "…")
		}
		place := Place(w, mark.Question{Kind: v.Kind, A: i, B: j})
		place.Pane = "matrix"
		lines = append(lines, fmt.Sprintf("%s is %s, not %s. %s", names.Pair(i, j), v.Expected.Matrix[i][j].Value, v.Given.Matrix[i][j].Plain(), open(w, place).Headline))
	}
	return lines
}

// MarkedMatrix returns the learner's matrix with its wrong entries marked, and
// under it the five checks.
func MarkedMatrix(w *model.Working, v mark.Verdict) explain.Table {
	names := explain.NewNames(w.Source, true)
	t := explain.MatrixOf(names, w.Len(), func(i, j int) explain.Entry {
		cell := explain.Entry{Text: v.Given.Matrix[i][j].Plain(), Aside: " "}
		if slices.Contains(v.WrongEntries, [2]int{i, j}) {
			cell.Aside, cell.Tone = explain.Tick(false).Text, explain.Bad
		}
		return cell
	})
	for check, failures := range v.Checks {
		if v.Kind == mark.ArrowMatrix {
			break
		}
		note := explain.Tick(failures == nil)
		note.Text += " " + explain.CheckNames[check]
		if failures != nil {
			note.Text += " fails at " + names.Pairs(failures) + ": " + strings.TrimSuffix(explain.CheckMeaning(w, model.Check(check)), ".") + "."
		}
		t.Notes = append(t.Notes, note)
	}
	return t
}
