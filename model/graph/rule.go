package graph

import "snnlab/model/choice"

// Rule is a way to symmetrize: it decides which pairs are candidate edges, and
// never changes the lists.
type Rule struct {
	Name string
	// UsesSets must be set if Decide reads whether the two sets overlap.
	UsesSets bool
	// Decide is given how many of the two cells list the other, from 0 to 2. It
	// must refuse a pair that has no arrow and no overlap.
	Decide func(arrows int, overlap bool) Decision
}

func (r *Rule) String() string { return r.Name }

// Decision is what a rule makes of a pair.
type Decision struct {
	Candidate bool
	Halved    bool // it gets half its weight
}

// Rules lists every rule.
var Rules choice.Table[*Rule]

// Union takes a pair if either cell lists the other.
var Union = Rules.Add(1, &Rule{
	Name:   "union",
	Decide: func(arrows int, _ bool) Decision { return Decision{Candidate: arrows > 0} },
})

// Mutual takes a pair if each cell lists the other.
var Mutual = Rules.Add(2, &Rule{
	Name:   "mutual",
	Decide: func(arrows int, _ bool) Decision { return Decision{Candidate: arrows == 2} },
})

// Shared takes a pair if either cell lists the other or their sets overlap. It
// gives the shared-nearest-neighbor (SNN) graph.
var Shared = Rules.Add(3, &Rule{
	Name:     "shared",
	UsesSets: true,
	Decide:   func(arrows int, overlap bool) Decision { return Decision{Candidate: arrows > 0 || overlap} },
})

// Average takes the same pairs as Union, at half weight if only one cell chose the other.
var Average = Rules.Add(4, &Rule{
	Name:   "average",
	Decide: func(arrows int, _ bool) Decision { return Decision{Candidate: arrows > 0, Halved: arrows == 1} },
})
