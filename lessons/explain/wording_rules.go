package explain

import (
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/graph"
)

// ruleWordings say when each rule makes a pair a candidate.
var ruleWordings = map[*graph.Rule]prose.Text{
	graph.Union:   prose.Textf("either cell [lists] the other"),
	graph.Mutual:  prose.Textf("each cell [lists] the other"),
	graph.Shared:  prose.Textf("either [lists] the other, or their sets [overlap]"),
	graph.Average: prose.Textf("either [lists] the other, at half [weight] if only one does"),
}

func ruleName(rule *graph.Rule) prose.Text { return prose.Term(rule.Name, glossary.Symmetrize) }

// RuleMeaning says in a sentence which pairs a rule takes.
func RuleMeaning(rule *graph.Rule) prose.Text {
	return prose.Textf("%s takes a pair when %s.", ruleName(rule).Capitalized(), wordingOf(ruleWordings, rule))
}
