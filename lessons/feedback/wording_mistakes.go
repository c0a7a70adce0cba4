package feedback

import (
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
	"snnlab/model/num"
)

// diagnosis is a mistake to put into words.
type diagnosis struct {
	explain.Writer // of the right working
	question       mark.Question
	finding        mark.Finding
	used           model.Settings // with the mistake made
	yours          prose.Text     // such as "your 1/4"
}

func describe(w explain.Writer, v mark.Verdict, finding mark.Finding) prose.Text {
	d := diagnosis{Writer: w, question: v.Question, finding: finding, used: finding.Settings}
	switch v.Kind.Shape {
	case mark.Number:
		d.yours = prose.Textf("your %s", shortened(v.Reply))
	case mark.Matrix:
		d.yours = prose.Words("your entries")
	case mark.Set, mark.Pairs, mark.Partition, mark.YesNo, mark.Destination:
		d.yours = prose.Words("your answer")
	}
	return mistakeWordings[finding.Mistake](d)
}

// outcome says how a mistake in the lists leads to the learner's answer.
func (d diagnosis) outcome() prose.Text {
	if !d.question.Kind.ComparesTwoSets() || len(d.finding.Sets[0]) > num.MaxExactCells {
		return prose.Textf("That gives %s.", d.yours)
	}
	return prose.Textf("Comparing %s with %s gives %s.", d.Set(d.finding.Sets[0]), d.Set(d.finding.Sets[1]), d.yours)
}

// mistakeWordings say what the learner did, and what is right.
var mistakeWordings = map[*mark.Mistake]func(diagnosis) prose.Text{
	mark.WrongMetric: func(d diagnosis) prose.Text {
		return prose.Textf("the %s [metric] gives %s, but the metric here is %s.",
			d.used.Metric, d.yours, d.Settings.Metric)
	},
	mark.OverSetSize: func(d diagnosis) prose.Text {
		return prose.Textf(
			"dividing by the size of one set gives %s, but [Jaccard] divides by the size of the [union].",
			d.yours,
		)
	},
	mark.NoChance: func(d diagnosis) prose.Text {
		return prose.Textf("leaving out what chance predicts gives %s, but [Q] subtracts it.", d.yours)
	},
	mark.OneTerm: func(d diagnosis) prose.Text {
		return prose.Textf("%s is the term of one [cluster], but [Q] adds the terms of all of them.", d.yours)
	},
	mark.QForDelta: func(d diagnosis) prose.Text {
		return prose.Textf("%s is [Q] after the move, but [ΔQ] is that minus Q before it.", d.yours)
	},
	mark.TimesTwoM: func(d diagnosis) prose.Text {
		return prose.Textf("not dividing by [2m] = %s gives %s, as leidenalg's quality() does.",
			d.Graph.M().Mul(num.Two), d.yours)
	},
	mark.InverseResolution: func(d diagnosis) prose.Text {
		return prose.Textf("using 1/γ, as Gephi does, gives %s, but here [γ] = %s multiplies what chance predicts.",
			d.yours, prose.Plain(d.Settings.Gamma()))
	},
	mark.WrongSelf: func(d diagnosis) prose.Text {
		if d.used.Self {
			return prose.Textf("you put each cell in its own set, but [self] is off. %s", d.outcome())
		}
		return prose.Textf("you left each cell out of its own set, but [self] is on. %s", d.outcome())
	},
	mark.SeuratDiagonal: func(d diagnosis) prose.Text {
		return prose.Textf("counting the [diagonal] that [Seurat] prints gives %s, "+
			"but a cell has no [edge] to itself; Seurat ignores it too.", d.yours)
	},
	mark.SelfAsNeighbor: func(d diagnosis) prose.Text {
		return prose.Textf("you ranked the 0 on the [diagonal], so the cell took one of its own %s. %s",
			prose.Count(d.Settings.K, "place"), d.outcome())
	},
	mark.WrongK: func(d diagnosis) prose.Text {
		return prose.Textf("you took %s, but [k] is %d. %s",
			prose.Count(d.used.K, "neighbor"), d.Settings.K, d.outcome())
	},
	mark.WrongRule: func(d diagnosis) prose.Text {
		q, rule := d.question, d.Settings.Rule
		switch {
		case q.Kind == mark.Weight && !d.Pairs.Of(q.A, q.B).Candidate:
			return prose.Textf("%s would weigh %s, but it is not a [candidate] under %s.",
				d.Pair(q.A, q.B), d.yours, rule)
		case d.used.Rule == rule:
			return prose.Textf("you weighed pairs that are not [candidates] under %s. That gives %s.", rule, d.yours)
		}
		return prose.Textf("the %s rule gives %s, but the rule here is %s.", d.used.Rule, d.yours, rule)
	},
	mark.SymmetrizedSets: func(d diagnosis) prose.Text {
		return prose.Textf("you made the [lists] undirected first, but the rule never changes the lists. %s",
			d.outcome())
	},
	mark.WrongWeight: func(d diagnosis) prose.Text {
		return prose.Textf("the %s [weight] gives %s, but the weight here is %s.",
			explain.WeightName(d.used.Weight), d.yours, explain.WeightName(d.Settings.Weight))
	},
	mark.DoubleCountedUnion: func(d diagnosis) prose.Text {
		sizes := prose.Words("|X| + |Y|")
		if q := d.question; q.Kind.ComparesTwoSets() && q.Groups == nil {
			sizes = prose.Textf("%d + %d", d.Pairs.Sets.Size(q.A), d.Pairs.Sets.Size(q.B))
		}
		return prose.Textf("dividing by %s gives %s, but the [union] counts a [shared] cell only once.", sizes, d.yours)
	},
	mark.WrongPruning: func(d diagnosis) prose.Text {
		threshold := prose.Plain(d.Settings.Threshold())
		if d.used.Prune == 0 {
			return prose.Textf("keeping the [weights] below %s gives %s, but they are [pruned].", threshold, d.yours)
		}
		return prose.Textf("dropping [weights] equal to %s gives %s, but only lower ones are removed.",
			threshold, d.yours)
	},
	mark.InsideOnce: func(d diagnosis) prose.Text {
		return prose.Textf("counting each inside [edge] once gives %s, but [Σin] counts it from both ends.", d.yours)
	},
	mark.MForTwoM: func(d diagnosis) prose.Text {
		if d.question.Kind == mark.M {
			return prose.Textf("%s is [2m], the sum of the whole [matrix]; m counts each [edge] once.", d.yours)
		}
		return prose.Textf("mixing up [m] = %s and 2m = %s gives %s.", d.Graph.M(), d.Graph.M().Mul(num.Two), d.yours)
	},
	mark.TotalWithoutOutside: func(d diagnosis) prose.Text {
		return prose.Textf("leaving out the [edges] that leave the [cluster] gives %s, "+
			"but [Σtot] adds whole [strengths].", d.yours)
	},
	mark.NoDiagonal: func(d diagnosis) prose.Text {
		return prose.Textf("leaving out the i = j terms gives %s, but each cell is paired with itself too.", d.yours)
	},
	mark.Unweighted: func(d diagnosis) prose.Text {
		return prose.Textf("counting each [edge] as 1 gives %s, but their [weights] count.", d.yours)
	},
	mark.NoResolution: func(d diagnosis) prose.Text {
		return prose.Textf("leaving [γ] out gives %s, but γ = %s multiplies what chance predicts.",
			d.yours, prose.Plain(d.Settings.Gamma()))
	},
	mark.NoLeavingCost: func(d diagnosis) prose.Text {
		return prose.Textf("%s is the gain of joining alone; [ΔQ] also subtracts the cost of leaving.", d.yours)
	},
	mark.WrongLoop: func(d diagnosis) prose.Text {
		return prose.Textf("another convention for [loops] gives %s. "+
			"Here a loop of weight w adds w to [m] and 2w to its cell's [strength].", d.yours)
	},
	mark.RowOrder: func(d diagnosis) prose.Text {
		return prose.Textf("swapping the rows of %s and %s gives %s.",
			d.Cell(d.finding.Swapped[0]), d.Cell(d.finding.Swapped[1]), d.yours)
	},
}
