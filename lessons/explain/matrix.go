package explain

import (
	"strings"

	"snnlab/model"
	"snnlab/model/num"
)

// CheckNames name the five checks on a matrix.
var CheckNames = [model.CheckCount]string{"symmetric", "zero diagonal", "in range", "candidates only", "set arithmetic"}

// inspect runs the checks: on every row, or on the selected one if there are many.
func (p *writer) inspect() model.Findings {
	if p.isLarge() {
		return p.w.InspectGraph([]int{p.A})
	}
	return p.w.InspectGraph(p.w.EveryCell())
}

// Tick marks a check as passed or failed.
func Tick(passed bool) Entry {
	if passed {
		return toned("✓", Good)
	}
	return toned("✗", Bad)
}

func (p *writer) weightMatrix() {
	g := p.w.Graph()
	p.matrix("weights", func(i, j int) Entry {
		cell := text(short(g.Entry(i, j)))
		if p.weightChanged(i, j) {
			cell.Tone = Changed
		} else if cell.Text == "0" {
			cell.Tone = Faint
		}
		return cell
	})
	var results []string
	tone := Good
	for check, failures := range p.inspect() {
		// A no-break space keeps each tick with its check.
		results = append(results, strings.ReplaceAll(Tick(failures == nil).Text+" "+p.checkName(model.Check(check)), " ", "\u00a0"))
		if failures != nil {
			tone = Bad
		}
	}
	p.note(tone, "%s%s", pick(p.isLarge(), "Row "+p.Name(p.A)+": ", ""), strings.Join(results, "  "))
	p.drawGraph(p.A, p.B)
	p.sayEntry(p.w.Pair(p.A, p.B))
}

func (p *writer) checkName(check model.Check) string {
	if check == model.CheckDiagonal && p.w.Graph().Loops() > 0 {
		return "diagonal: only loops"
	}
	return CheckNames[check]
}

func (p *writer) sayEntry(pair model.Pair) {
	name := p.Of("W", pair.A, pair.B)
	switch {
	case pair.A == pair.B && pair.IsEdge():
		p.headline("%s, twice the loop's weight.", solved(p.w.Graph().Entry(pair.A, pair.A), name))
		p.sayLoop(pair.A)
		return
	case pair.IsEdge():
		p.sayWeight(pair)
		p.say("It stands twice in the matrix, as %s and %s.", name, p.Of("W", pair.B, pair.A))
		return
	case pair.A == pair.B:
		p.headline("%s = 0, because %s has no edge to itself.", name, p.Name(pair.A))
	case pair.ByHand:
		p.headline("%s = 0, because the edge was removed by hand.", name)
	case pair.Pruned:
		p.headline("%s = 0, because its weight %s is below the threshold %s and was pruned.", name, pair.Weight, num.Typed(p.w.Settings.Prune).Plain())
	case p.w.Source.Kind == model.Weights:
		p.headline("%s = 0, because the source gives this pair no edge.", name)
	case !pair.Candidate:
		p.headline("%s = 0, because the pair is no candidate.", name)
		p.say("%s", p.whyCandidate(pair))
	case p.w.Settings.Weight == model.Fuzzy:
		p.headline("%s = 0, because no arrow between them has any weight.", name)
	default:
		p.headline("%s = 0, because the pair is a candidate but shares no neighbor.", name)
		p.saySets(pair, true)
	}
	if p.w.Source.HasDistances() && pair.A != pair.B {
		p.say("The zero is not a distance: %s.", measured(p.w.Distance(pair.A, pair.B), p.Of("d", pair.A, pair.B)))
	}
	p.legend(pair.A, pair.B)
}

func (p *writer) checks() {
	found := p.inspect()
	t := p.list("five checks", []Column{left(""), left("check")}, len(found), func(r int) []Entry {
		return []Entry{Tick(found[r] == nil), given(p.checkName(model.Check(r)))}
	})
	t.EachRowWorked = true
	check := model.Check(p.byRow(0))
	if p.isLarge() {
		p.note(Faint, "Run on row %s.", p.Name(p.A))
	}
	p.drawGraph()
	p.headline("%s: %s", sentenceCase(p.checkName(check)), CheckMeaning(p.w, check))
	if found[check] != nil {
		p.say("It fails at %s.", p.Pairs(found[check]))
	}
}

// CheckMeaning says what a check requires, and what slip it catches.
func CheckMeaning(w *model.Working, check model.Check) string {
	switch check {
	case model.CheckSymmetric:
		return "W(i,j) = W(j,i) for every pair. An edge has no direction, so a mismatch means that the matrix was put together inconsistently."
	case model.CheckDiagonal:
		return "W(i,i) = 0 unless the cell has a loop. Anything else means that a cell was taken as its own neighbor."
	case model.CheckRange:
		if most, bounded := w.WeightRange(); bounded {
			return "every " + string(w.Settings.Weight) + " weight lies between 0 and " + most.String() + ". One outside that is a distance or another kind of weight."
		}
		return "no weight is negative. This kind of weight has no upper bound."
	case model.CheckCandidates:
		return "every entry above 0 belongs to a candidate pair. Any other means that the wrong rule was used."
	case model.CheckSets, model.CheckCount:
	}
	return "every weight follows from its formula, and |X ∪ Y| = |X| + |Y| − |X ∩ Y| holds for its two sets."
}
