package graph

import "snnlab/model/num"

// Rank is bluster's weight: k − r/2, where r is the smallest sum of the two
// ranks of a shared member. It is 0 if nothing is shared.
var Rank = Weights.Add(5, &Weight{
	Name:  "rank",
	Reads: SetRanks,
	Fit:   fitRank,
	Most:  func(sets Sets) (num.Value, bool) { return num.Int(sets.Lists.K()), true },
})

// leastRankWeight keeps an edge whose shared member is last in both lists.
var leastRankWeight = num.Typed(1e-6)

func fitRank(sets Sets) Formula {
	// A large graph has millions of pairs but few sums, so each sum is weighed once.
	bySum := make([]num.Value, 2*sets.Lists.K())
	for sum := range bySum {
		bySum[sum] = sets.number(len(bySum) - sum).Div(num.Two)
	}
	return formulaFunc(func(in Inputs) num.Value {
		switch {
		case in.Shared.IsZero():
			return num.Value{}
		case in.RankSum >= len(bySum):
			return leastRankWeight
		}
		return bySum[in.RankSum]
	})
}
