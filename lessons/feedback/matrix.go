package feedback

import (
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model/graph"
	"snnlab/model/mark"
)

// entryWorking works out the first few wrong entries of a matrix.
func entryWorking(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	const most = 4
	for _, at := range v.WrongEntries {
		i, j := at[0], at[1]
		isDirected := v.Kind == mark.ArrowMatrix
		if i > j && !isDirected && slices.Contains(v.WrongEntries, [2]int{j, i}) {
			continue // its mirror entry has said it
		}
		if len(lines) == most {
			lines.Sayf("…")
			break
		}
		why := kindWordings[v.Kind].work(w, asked{Question: v.Kind.Of(i, j)}).Headline()
		want, given := v.Expected.Matrix[i][j].Value, v.Given.Matrix[i][j].Value
		lines.Sayf("%s is %s, not %s. %s", w.Pair(i, j), want, prose.Plain(given), why)
	}
	return lines
}

// markedMatrix returns the learner's matrix with its wrong entries marked, and
// under it the five checks, if they were run.
func markedMatrix(w explain.Writer, v mark.Verdict) explain.Table {
	table := w.Matrix(func(i, j int) explain.Entry {
		entry := explain.Entry{Text: v.Given.Matrix[i][j].Plain(), Mark: " "}
		if slices.Contains(v.WrongEntries, [2]int{i, j}) {
			entry.Mark, entry.Tone = explain.Tick(false).Text, explain.Bad
		}
		return entry
	})
	if v.Checks == nil {
		return table
	}
	for _, check := range graph.Checks {
		failures := v.Checks[check]
		if failures == nil {
			table.Notes.Add(prose.Right.Linef("%s%s", Tick(true, ""), check.Name))
		} else {
			table.Notes.Add(prose.Wrong.Linef("%s%s fails at %s: %s",
				Tick(false, ""), check.Name, w.PairList(failures), w.CheckMeaning(check)))
		}
	}
	return table
}
