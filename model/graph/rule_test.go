package graph_test

import (
	"testing"

	"snnlab/model/graph"
)

// In the six-point example only 4 chose 3–4, and only 6 chose 4–6. No one chose
// 1–4 or 2–4, but both pairs share 3.
func TestRules(t *testing.T) {
	for rule, want := range map[string]edges{
		"union":   {"12": 1, "13": 1, "23": 1, "34": 1, "45": 1, "46": 1, "56": 1},
		"mutual":  {"12": 1, "13": 1, "23": 1, "45": 1, "56": 1},
		"shared":  {"12": 1, "13": 1, "14": 1, "23": 1, "24": 1, "34": 1, "45": 1, "46": 1, "56": 1},
		"average": {"12": 1, "13": 1, "23": 1, "34": 0.5, "45": 1, "46": 0.5, "56": 1},
	} {
		// Without self, the sets of 3 and 4 share nothing, so only the arrow can join them.
		expectEdges(t, "six-point self=no weight=binary symmetrize="+rule, want)
	}
}

// Building a graph skips pairs on the strength of these two promises.
func TestEveryRuleKeepsItsPromises(t *testing.T) {
	for _, rule := range graph.Rules.All() {
		if rule.Decide(0, false).Candidate {
			t.Errorf("%s takes a pair that has no arrow and no overlap", rule)
		}
		for arrows := range 3 {
			readsOverlap := rule.Decide(arrows, true) != rule.Decide(arrows, false)
			if readsOverlap && !rule.UsesSets {
				t.Errorf("%s reads the overlap, so it must set UsesSets", rule)
			}
		}
	}
}
