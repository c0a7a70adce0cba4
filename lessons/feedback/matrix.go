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
	wrong := v.WrongEntries
	if v.Kind != mark.ArrowMatrix {
		wrong = withoutMirrors(wrong)
	}
	for _, at := range wrong {
		i, j := at[0], at[1]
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

// withoutMirrors leaves out B–A where A–B is there too.
func withoutMirrors(entries [][2]int) [][2]int {
	return slices.DeleteFunc(slices.Clone(entries), func(at [2]int) bool {
		return at[0] > at[1] && slices.Contains(entries, [2]int{at[1], at[0]})
	})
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
		failures := withoutMirrors(v.Checks[check])
		if len(failures) == 0 {
			table.Notes.Add(prose.Right.Linef("%s%s", Tick(true, ""), check.Name))
			continue
		}
		table.Notes.Add(prose.Wrong.Linef("%s%s fails at %s: %s",
			Tick(false, ""), check.Name, w.PairList(failures), w.CheckMeaning(check)))
		if check == graph.SetArithmetic {
			table.Notes.Add(ownSetsLine(w, v, failures))
		}
	}
	return table
}

// ownSetsLine says why an entry can fail set arithmetic and yet not be marked
// wrong. It says nothing if the learner's sets give the right weights there.
func ownSetsLine(w explain.Writer, v mark.Verdict, failures [][2]int) prose.Line {
	var weights []prose.Text
	for _, at := range failures {
		stated := v.Stated(at[0], at[1]).Weight
		if v.Kind == mark.WeightMatrix && stated.Cmp(w.Pairs.Of(at[0], at[1]).Weight) != 0 {
			weights = append(weights, prose.Chain(w.Call("w", at[0], at[1]), prose.Fraction(stated)))
		}
	}
	if weights == nil {
		return prose.Line{}
	}
	return prose.Sentence.Linef("This check uses your own sets, which give %s.", prose.Series(weights))
}
