package explain

import (
	"fmt"

	"snnlab/model"
	"snnlab/model/cluster"
)

// waiting fills the page while a slow stage is on its way, and reports whether it did.
func (p *writer) waiting(stage model.Stages, what string) bool {
	if p.w.Has(stage) {
		return false
	}
	p.drawGraph()
	p.note(Faint, "Looking for %s…", what)
	return true
}

func (p *writer) best() {
	if p.undefined() || p.waiting(model.StageBest, "the best partition") {
		return
	}
	best, g := p.w.Best(), p.w.Graph()
	title, rows := pick(best.Proven, "the best", "the best found"), len(best.Partitions)
	at := func(r int) (cluster.Partition, int) { return best.Partitions[r], 1 }
	if p.w.Len() <= cluster.MaxRanked {
		title, rows, at = "every partition, ranked", p.w.Ranking().Len(), p.w.Ranking().At
	}
	t := p.list(title, []Column{right(""), left("partition"), right("Q")}, rows, func(r int) []Entry {
		partition, place := at(r)
		name := Entry{Text: p.Partition(partition)}
		if partition.Equal(p.w.Clusters()) {
			name.Aside = "*"
		}
		return []Entry{{Text: ordinal(place), Tone: Faint, Given: true}, name, text(g.Score(partition, p.w.Gamma()).Q.Decimal())}
	})
	t.WorthPrinting = 10
	partition, _ := at(p.byRow(0))
	t.ApplyHelp, t.Apply = "use partition", func(s model.Settings) model.Settings {
		s.Partition = partition
		return s
	}
	switch {
	case p.w.Len() <= cluster.MaxRanked:
		p.note(Faint, "%s; * is %s's.", Count(rows, "partition"), p.algorithm())
	case best.Ties > rows:
		p.note(Faint, "The first %d of %s that tie.", rows, Whole(best.Ties))
	}
	p.drawResult(partition)
	p.sayStanding()
	score := g.Score(partition, p.w.Gamma())
	p.headline("%s: %s", p.Partition(partition), p.termByTerm(score))
	for _, term := range score.Terms[:min(len(score.Terms), cluster.MaxExact)] {
		p.say("%s: Σin = %s, Σtot = %s, term = %s − %s = %s", p.Group(term.Nodes), term.In, term.Tot, term.Inside, term.Chance, term.Q)
	}
}

// sayStanding sets the algorithm's result, and the user's, against the best.
func (p *writer) sayStanding() {
	if !p.w.Has(model.StageBest) {
		p.say("Looking for the best partition…")
		return
	}
	best := p.w.Best()
	against := func(partition cluster.Partition) string {
		if gap := best.Q.Sub(p.w.Graph().Score(partition, p.w.Gamma()).Q); gap.Float() > 0 {
			return "falls short by " + gap.String()
		}
		return "reaches it"
	}
	claim := "The proven best is " + solved(best.Q, "Q")
	if !best.Proven {
		claim = fmt.Sprintf("The best found in %d seeded runs is %s", best.Runs, solved(best.Q, "Q"))
	}
	p.say("%s%s. %s %s.", claim, pick(best.Ties > 1, "; "+Whole(best.Ties)+" partitions tie", ""), p.algorithm(), against(p.w.Clusters()))
	if own := p.w.Settings.Partition; own != nil {
		p.say("The partition made by hand %s.", against(own))
	}
}
