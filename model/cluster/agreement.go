package cluster

// Agreement is the adjusted Rand index of two partitions, with its parts.
type Agreement struct {
	Both, First, Second, All float64 // pairs together in both, in each, and all pairs
	Chance                   float64 // First · Second / All
	Index                    float64 // (Both − Chance) / ((First + Second)/2 − Chance)
}

// Agree compares p with q. The index is 1 for equal partitions and about 0
// for unrelated ones.
func (p Partition) Agree(q Partition) Agreement {
	joint := make([][2]int32, len(p))
	for i := range p {
		joint[i] = [2]int32{p[i], q[i]}
	}
	a := Agreement{
		Both: NewPartition(joint).pairsTogether(), First: p.pairsTogether(), Second: q.pairsTogether(),
		All: Together(len(p)).pairsTogether(), Index: 1,
	}
	a.Chance = a.First * a.Second / a.All
	if !p.Equal(q) {
		a.Index = (a.Both - a.Chance) / ((a.First+a.Second)/2 - a.Chance)
	}
	return a
}

// Crossed returns, for each cluster of p, how many of its nodes each cluster of q holds.
func (p Partition) Crossed(q Partition) []map[int]int {
	counts := make([]map[int]int, p.Count())
	for i, c := range p {
		if counts[c] == nil {
			counts[c] = map[int]int{}
		}
		counts[c][int(q[i])]++
	}
	return counts
}

func (p Partition) pairsTogether() (pairs float64) {
	sizes := make([]float64, p.Count())
	for _, c := range p {
		pairs += sizes[c]
		sizes[c]++
	}
	return pairs
}
