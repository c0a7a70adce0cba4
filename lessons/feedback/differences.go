package feedback

import (
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model/mark"
	"snnlab/model/set"
)

// differences says what is wrong with a list, a set, some pairs or a partition.
func differences(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	switch {
	case v.Given.Undefined || v.Expected.Undefined:
	case v.Kind == mark.Neighbors && w.Source.HasDistances():
		return listDifferences(w, v)
	case v.Kind.Shape == mark.Set:
		lines = strayCell(w, v)
		if missing := set.Without(v.Expected.Cells, v.Given.Cells...); len(missing) > 0 {
			lines.Sayf("You left out %s.", w.CellList(missing))
		}
	case v.Kind.Shape == mark.Pairs:
		missing, extra := mark.PairDifferences(v.Given, v.Expected)
		if missing.Count > 0 {
			lines.Sayf("You left out %s.", w.SomePairs(missing.First, missing.Count))
		}
		if extra.Count > 0 {
			lines.Sayf("%s should not be there.", w.SomePairs(extra.First, extra.Count))
		}
	case v.Kind.Shape == mark.Partition && v.From == nil && !w.Graph.IsEmpty():
		lines.Sayf("Your [clusters] have [Q] = %s, and the right ones have %s.",
			prose.Both(w.ScoreOf(v.Given.Partition).Q), prose.Both(w.ScoreOf(v.Expected.Partition).Q))
	}
	return lines
}

// listDifferences compares the farthest cell that was listed with the nearest that was left out.
func listDifferences(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	at := func(j int) prose.Text {
		return prose.Textf("%s, at %s", w.Cell(j), prose.Decimal(w.Distances.Between(v.A, j)))
	}
	nearer := func(i, j int) int { return w.Distances.Between(v.A, i).Cmp(w.Distances.Between(v.A, j)) }
	others := set.Without(v.Given.Cells, v.A)
	missing := set.Without(v.Expected.Cells, others...)
	if len(others) > 0 && len(missing) > 0 {
		far, near := slices.MaxFunc(others, nearer), slices.MinFunc(missing, nearer)
		if nearer(near, far) < 0 {
			lines.Sayf("%s, is farther than %s.", at(far), at(near))
		}
	}
	if v.Findings == nil {
		lines.Add(wrongLength(w, v)...)
	}
	return lines
}

func wrongLength(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	if set.Has(v.Given.Cells, v.A) && !w.Settings.Self {
		lines.Sayf("%s is not its own [neighbor].", w.Cell(v.A))
	}
	if others := set.Without(v.Given.Cells, v.A); len(others) != len(v.Expected.Cells) {
		lines.Sayf("You named %s, but the list has %d.", prose.Count(len(others), "other cell"), len(v.Expected.Cells))
	}
	return lines
}

// strayCell says why a cell does not belong in a list or a set, and names none that does.
func strayCell(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	strays := set.Without(v.Given.Cells, v.Expected.Cells...)
	if v.Kind == mark.Neighbors {
		strays = set.Without(strays, append(slices.Clone(w.Lists.Tie(v.A)), v.A)...)
	}
	switch {
	case len(strays) == 0 && v.Kind == mark.Neighbors && w.Source.HasDistances():
		return wrongLength(w, v)
	case len(strays) == 0 || v.Kind.Shape != mark.Set:
	case v.Kind == mark.Neighbors && w.Source.HasDistances():
		lines.Sayf("%s is %s away, and other cells are nearer.",
			w.Cell(strays[0]), prose.Decimal(w.Distances.Between(v.A, strays[0])))
	case v.Kind == mark.Neighbors:
		lines.Sayf("%s does not list %s.", w.Cell(v.A), w.CellList(strays))
	case v.Kind == mark.Union:
		lines.Sayf("Neither set holds %s.", w.CellList(strays))
	case set.Has(w.Pairs.Sets.Of(v.A), strays[0]):
		lines.Sayf("%s is not in %s's set.", w.Cell(strays[0]), w.Cell(v.B))
	default:
		lines.Sayf("%s is not in %s's set.", w.Cell(strays[0]), w.Cell(v.A))
	}
	return lines
}

// Miscount says how a wrong list of pairs differs from the right one, without naming any.
func Miscount(given, expected mark.Value) (lines prose.Lines) {
	missing, extra := mark.PairDifferences(given, expected)
	if missing.Count > 0 {
		lines.Sayf("You left out %s.", prose.Count(missing.Count, "pair"))
	}
	if extra.Count > 0 {
		lines.Sayf("You have %s too many.", prose.Count(extra.Count, "pair"))
	}
	return lines
}
