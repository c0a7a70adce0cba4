package feedback

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/mark"
	"snnlab/model/num"
)

// Slips says which slips would give a wrong answer, without giving away the right one.
func Slips(w *model.Working, v mark.Verdict) (lines []string) {
	if hint := formHint(w, v); hint != "" {
		return []string{hint}
	}
	if v.Findings == nil {
		return append(Miscount(v.Given, v.Expected), "None of the usual slips gives this answer.")
	}
	given := "your answer"
	if v.Kind.Shape() == mark.Matrix {
		given = "your entries"
	} else if sides := strings.FieldsFunc(v.Text, func(r rune) bool { return r == '=' || r == '≈' }); v.Kind.Shape() == mark.Number {
		given = "your " + strings.TrimSpace(sides[len(sides)-1])
	}
	for at, finding := range v.Findings {
		lead := "Likely slip"
		if at > 0 {
			lead = "Or"
		}
		lines = append(lines, fmt.Sprintf("%s (%s): %s", lead, finding.Slip, strings.ReplaceAll(describe(w, v, finding), "{given}", given)))
	}
	return lines
}

// formHint recognizes an answer that no slip explains, but that is the right one in the wrong form.
func formHint(w *model.Working, v mark.Verdict) string {
	given := v.Given
	switch {
	case v.Findings != nil || given.Undefined || v.Expected.Undefined:
	case v.Kind.Shape() == mark.Number && given.Number.Places == 1 && v.Expected.Number.Round(1).Cmp(given.Number.Value) == 0:
		return "That is rounded too far; keep two decimal places, or give the fraction."
	case v.Kind == mark.Distance && w.Settings.Metric == model.Euclidean && w.Source.Kind == model.Coordinates && given.Number.StandsFor(v.Expected.Number.Square()):
		return "That is the sum of the squares; take its square root."
	case len(given.Cells) == 1 && w.Source.Cells[given.Cells[0]] == strconv.Itoa(len(v.Expected.Cells)):
		return "That names a cell. If you meant how many there are, name the cells instead, or write |" + v.Question.Text + "|."
	}
	return ""
}

// Miscount says how a wrong list of pairs differs from the right one, without naming any.
func Miscount(given, expected mark.Value) (lines []string) {
	only := func(these, others [][2]int) int {
		return len(slices.DeleteFunc(slices.Clone(these), func(pair [2]int) bool { return slices.Contains(others, pair) }))
	}
	if missing := only(expected.Pairs, given.Pairs); missing > 0 {
		lines = append(lines, "You left out "+explain.Count(missing, "pair")+".")
	}
	if extra := only(given.Pairs, expected.Pairs); extra > 0 {
		lines = append(lines, "You have "+explain.Count(extra, "pair")+" too many.")
	}
	return lines
}

func describe(w *model.Working, v mark.Verdict, f mark.Finding) string {
	names, right := explain.NewNames(w.Source, true), w.Settings
	if f.OnDiagonal {
		return "counting the diagonal that Seurat prints gives {given}, but a cell has no edge to itself; Seurat ignores it too."
	}
	slipped, sets := f.Working.Settings, ""
	if v.Kind >= mark.Shared && v.Kind <= mark.Weight {
		sets = fmt.Sprintf(" Comparing %s with %s gives {given}.", names.Set(f.Working.Set(v.A)), names.Set(f.Working.Set(v.B)))
	}
	outcome := sets
	if outcome == "" {
		outcome = " That gives {given}."
	}
	switch f.Slip {
	case mark.SlipSelf:
		if slipped.Self {
			return "you put each cell in its own set, but self is off." + outcome
		}
		return "you left each cell out of its own set, but self is on." + outcome
	case mark.SlipSelfAsNeighbor:
		return fmt.Sprintf("you ranked the 0 on the diagonal, so the cell took one of its own %s.", explain.Count(right.K, "place")) + outcome
	case mark.SlipK:
		return fmt.Sprintf("you took %s, but k is %d.", explain.Count(slipped.K, "neighbor"), right.K) + outcome
	case mark.SlipSymmetrization:
		if v.Kind == mark.Weight && !w.Pair(v.A, v.B).Candidate {
			return fmt.Sprintf("%s would weigh {given}, but it is no candidate under %s.", names.Pair(v.A, v.B), right.Symmetrize)
		} else if slipped.Symmetrize == right.Symmetrize {
			return fmt.Sprintf("you weighed pairs that are no candidates under %s. That gives {given}.", right.Symmetrize)
		}
		return fmt.Sprintf("the %s rule gives {given}, but the rule here is %s.", slipped.Symmetrize, right.Symmetrize)
	case mark.SlipSymmetrizedSets:
		return "you made the lists undirected first, but the rule never changes the lists." + outcome
	case mark.SlipWeight:
		return fmt.Sprintf("the %s weight gives {given}, but the weight here is %s.", slipped.Weight, right.Weight)
	case mark.SlipDoubleCountedUnion:
		sizes := "|X| + |Y|"
		if v.Kind == mark.Weight {
			sizes = fmt.Sprintf("%d + %d", len(w.Set(v.A)), len(w.Set(v.B)))
		}
		return "dividing by " + sizes + " gives {given}, but the union counts a shared cell only once."
	case mark.SlipRowOrder:
		return fmt.Sprintf("swapping the rows of %s and %s gives {given}.", names.Name(f.Swapped[0]), names.Name(f.Swapped[1]))
	case mark.SlipPrune:
		if slipped.Prune == 0 {
			return fmt.Sprintf("keeping the weights below %s gives {given}, but they are pruned.", num.Typed(right.Prune).Plain())
		}
		return fmt.Sprintf("dropping weights equal to %s gives {given}, but only those below it go.", num.Typed(right.Prune).Plain())
	default:
		return describeSums(w, v, f.Slip)
	}
}

func describeSums(w *model.Working, v mark.Verdict, slip mark.Slip) string {
	switch slip {
	case mark.SlipInsideOnce:
		return "counting each inside edge once gives {given}, but Σin counts it from both ends."
	case mark.SlipMFor2M:
		if v.Kind == mark.M {
			return "{given} is 2m, the sum of the whole matrix; m counts each edge once."
		}
		return fmt.Sprintf("mixing up m = %s and 2m = %s gives {given}.", w.Graph().M(), w.Graph().M().Mul(num.Two))
	case mark.SlipTotalWithoutOutside:
		return "leaving out the edges that leave the cluster gives {given}, but Σtot adds whole strengths."
	case mark.SlipNoDiagonal:
		return "leaving out the i = j terms gives {given}, but each cell is paired with itself too."
	case mark.SlipUnweighted:
		return fmt.Sprintf("counting each of the %s as 1 gives {given}, but their weights count.", explain.Count(w.Graph().EdgeCount(), "edge"))
	case mark.SlipResolution:
		return fmt.Sprintf("leaving γ out gives {given}, but γ = %s multiplies what chance predicts.", w.Gamma().Plain())
	case mark.SlipNoLeavingCost:
		return "{given} is the gain of joining alone; ΔQ also takes off the cost of leaving."
	default:
		return "another convention for loops gives {given}. Here a loop of weight w adds w to m and 2w to its cell's strength."
	}
}

// BriefSlips is Slips for a lesson: the likeliest cause, in plain words.
func BriefSlips(w *model.Working, v mark.Verdict) []string {
	if stray := strayNeighbor(w, v); stray != "" && (v.Findings == nil || v.Findings[0].Slip == mark.SlipRowOrder) {
		return []string{stray}
	}
	lines := Slips(w, v)
	if v.Findings == nil {
		return lines
	}
	_, cause, _ := strings.Cut(lines[0], "): ")
	if len(v.Findings) > 1 {
		return []string{"One slip of several that would do it: " + cause}
	}
	return []string{"Likely slip: " + cause}
}

// strayNeighbor points to a cell that is too far away for the list that it was put in.
func strayNeighbor(w *model.Working, v mark.Verdict) string {
	if v.Kind != mark.Neighbors || !w.Source.HasDistances() {
		return ""
	}
	for _, j := range v.Given.Cells {
		if j != v.A && !slices.Contains(v.Expected.Cells, j) && !slices.Contains(w.Tie(v.A), j) {
			return fmt.Sprintf("%s is %s away, and another cell is nearer.", w.Source.Cells[j], w.Distance(v.A, j).Decimal())
		}
	}
	return ""
}
