package cluster

import "slices"

// keptSums holds each node's links until a neighbor moves. After the first sweeps, few nodes touch more
// clusters than there is room for.
type keptSums struct {
	links  []link
	counts []int8
}

const (
	keptLinks = 12
	stale     = -1
)

func newKeptSums(n int) keptSums {
	return keptSums{links: make([]link, n*keptLinks), counts: slices.Repeat([]int8{stale}, n)}
}

func (k keptSums) of(i int) (links []link, isKept bool) {
	count := int(k.counts[i])
	return k.links[i*keptLinks : i*keptLinks+max(count, 0)], count != stale
}

func (k keptSums) keep(i int, links []link) {
	if len(links) <= keptLinks {
		k.counts[i] = int8(copy(k.links[i*keptLinks:], links))
	}
}

// renumber gives the clusters new numbers. Where two links become one, the row must be added anew.
func (k keptSums) renumber(became []int32) {
	for i := range k.counts {
		links, _ := k.of(i)
		for at := range links {
			c := became[links[at].cluster]
			if slices.ContainsFunc(links[:at], func(l link) bool { return l.cluster == c }) {
				k.counts[i] = stale
				break
			}
			links[at].cluster = c
		}
	}
}

func (k keptSums) forget(nodes ...int32) {
	for _, i := range nodes {
		k.counts[i] = stale
	}
}
