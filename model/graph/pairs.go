package graph

import (
	"iter"
	"slices"
	"sync"

	"snnlab/model/distance"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Recipe is the settings that turn lists into a graph.
type Recipe struct {
	Self   bool
	Rule   *Rule
	Weight *Weight
	Prune  float64 // weights below it are removed
	ByHand []Edge  // set after pruning; weight 0 removes an edge
}

// Pairs works out any pair of cells, from their lists to their edge. It is safe
// for concurrent use.
type Pairs struct {
	Sets    Sets
	Formula Formula // the weight's, fitted to the sets; nil if the weights are given

	recipe    Recipe
	given     []Edge
	threshold num.Value
	holders   [][]holder           // for each cell, those whose sets hold it, in order
	joined    func() map[int][]int // for each cell, those that a given edge or one by hand leads to
}

// Compare returns the pairs of cells that have these lists.
func Compare(lists *distance.Lists, recipe Recipe) *Pairs {
	p := newPairs(lists, nil, recipe)
	p.Formula = recipe.Weight.Fit(p.Sets)
	return p
}

// Given returns the pairs of n cells whose weights are given, as edges in order.
// Only the recipe's Prune and ByHand apply to them.
func Given(n int, edges []Edge, recipe Recipe) *Pairs {
	return newPairs(distance.NoLists(n), edges, recipe)
}

func newPairs(lists *distance.Lists, given []Edge, recipe Recipe) *Pairs {
	p := &Pairs{Sets: Sets{Lists: lists, Self: recipe.Self}, recipe: recipe, given: given}
	p.threshold = p.inPrecision(num.Typed(recipe.Prune))
	p.holders = findHolders(p.Sets)
	p.joined = sync.OnceValue(func() map[int][]int {
		joined := map[int][]int{}
		for _, e := range slices.Concat(given, recipe.ByHand) {
			joined[int(e.A)] = append(joined[int(e.A)], int(e.B))
			joined[int(e.B)] = append(joined[int(e.B)], int(e.A))
		}
		return joined
	})
	return p
}

// inPrecision drops the fraction for a large table, where every number is a decimal.
func (p *Pairs) inPrecision(v num.Value) num.Value {
	if p.Sets.keepFractions() {
		return v
	}
	return num.Float(v.Float())
}

// Len returns the number of cells.
func (p *Pairs) Len() int { return p.Sets.Lists.Len() }

// AreGiven reports whether the weights came with the source, so that no formula applies.
func (p *Pairs) AreGiven() bool { return p.Formula == nil }

// WeighSets reports whether the weights come from comparing sets.
func (p *Pairs) WeighSets() bool { return !p.AreGiven() && p.recipe.Weight.UsesSets() }

// Most returns the largest weight that the formula can give, if there is one.
func (p *Pairs) Most() (most num.Value, bounded bool) {
	if p.AreGiven() {
		return num.Value{}, false
	}
	return p.recipe.Weight.Most(p.Sets)
}

// Pair is the whole working for two cells.
type Pair struct {
	A, B           int
	AChose, BChose bool  // whether each lists the other
	Shared, Union  []int // of their sets
	Decision

	Inputs  Inputs
	Formula num.Value // what the weight's formula gives, candidate or not
	Weight  num.Value // before pruning; 0 if the pair is no candidate
	Pruned  bool
	ByHand  bool
	Final   num.Value // its weight in the graph; 0 for no edge
}

// IsEdge reports whether the pair is an edge of the final graph.
func (p Pair) IsEdge() bool { return !p.Final.IsZero() }

// IsCandidate reports whether the rule takes the pair.
func (p Pair) IsCandidate() bool { return p.Candidate }

// IsOneWay reports whether exactly one of the cells lists the other.
func (p Pair) IsOneWay() bool { return p.AChose != p.BChose }

// IsUnlisted reports whether neither cell lists the other.
func (p Pair) IsUnlisted() bool { return !p.AChose && !p.BChose }

// Of works out cells a and b.
func (p *Pairs) Of(a, b int) Pair {
	pair := Pair{A: a, B: b}
	switch {
	case p.AreGiven():
		if at, found := slices.BinarySearchFunc(p.given, NewEdge(a, b, 0), CompareEdges); found {
			pair.Formula = num.Typed(p.given[at].Weight)
		}
		pair.Candidate = !pair.Formula.IsZero()
	case a != b:
		pair = p.compare(a, b)
	}
	return p.Finish(pair)
}

func (p *Pairs) compare(a, b int) Pair {
	lists := p.Sets.Lists
	setA, setB := p.Sets.Of(a), p.Sets.Of(b)
	pair := Pair{A: a, B: b, Shared: set.Intersection(setA, setB), Union: set.Union(setA, setB)}
	o := overlap{rankOfA: int32(lists.Rank(b, a)), rankOfB: int32(lists.Rank(a, b)), shared: int32(len(pair.Shared))}
	if p.recipe.Weight.Reads == SetRanks {
		_, rankForA, rankForB := p.Sets.BestRanked(a, b, pair.Shared)
		o.rankSum = int32(rankForA + rankForB)
	}
	pair.AChose, pair.BChose = o.rankOfB > 0, o.rankOfA > 0
	pair.Decision = p.recipe.Rule.Decide(o.arrows(), o.shared > 0)
	pair.Inputs = p.inputs(a, b, o)
	pair.Formula = p.Weigh(pair.Inputs)
	return pair
}

func (p *Pairs) inputs(a, b int, o overlap) Inputs {
	sizeA, sizeB := p.Sets.Size(a), p.Sets.Size(b)
	return Inputs{
		A: a, B: b,
		RankOfA: int(o.rankOfA), RankOfB: int(o.rankOfB),
		SizeA: p.Sets.number(sizeA), SizeB: p.Sets.number(sizeB),
		Shared:  p.Sets.number(int(o.shared)),
		Union:   p.Sets.number(sizeA + sizeB - int(o.shared)),
		RankSum: int(o.rankSum),
	}
}

// Weigh applies the weight's formula.
func (p *Pairs) Weigh(in Inputs) num.Value { return p.inPrecision(p.Formula.Weigh(in)) }

// Finish works out a pair's Weight, Pruned, ByHand and Final from its Decision
// and Formula. Marking changes those two and finishes the pair again.
func (p *Pairs) Finish(pair Pair) Pair {
	pair.Weight = pair.apply(pair.Formula)
	pair.Pruned = p.prunes(pair.Weight)
	pair.Final = pair.Weight
	if pair.Pruned {
		pair.Final = num.Value{}
	}
	if edge, byHand := p.byHand(NewEdge(pair.A, pair.B, 0)); byHand {
		pair.ByHand = true
		pair.Final = num.Typed(edge.Weight)
	}
	return pair
}

// apply returns the part of the formula's value that the pair gets.
func (d Decision) apply(formula num.Value) num.Value {
	switch {
	case !d.Candidate:
		return num.Value{}
	case d.Halved:
		return formula.Div(num.Two)
	}
	return formula
}

// prunes reports whether a weight is below the threshold. A weight of 0 is no edge to prune.
func (p *Pairs) prunes(weight num.Value) bool {
	return !weight.IsZero() && weight.Cmp(p.threshold) < 0
}

// byHand returns the edge that was set by hand between the same nodes as e.
func (p *Pairs) byHand(e Edge) (Edge, bool) {
	for _, own := range p.recipe.ByHand {
		if CompareEdges(own, e) == 0 {
			return own, true
		}
	}
	return Edge{}, false
}

// Partners returns a function that gives, in order, the cells with which a
// cell is a candidate or has an edge set by hand. The function is not safe for
// concurrent use.
func (p *Pairs) Partners() func(i int) []int {
	s := p.newScanner()
	return func(i int) []int { return s.partners(i, -1) }
}

// partners returns those of cell i's partners that come after another cell.
func (s *scanner) partners(i, after int) []int {
	touched := s.scan(i, int32(after))
	found := make([]int, 0, len(touched))
	for _, j := range touched {
		o := s.overlaps[j]
		if int(j) != i && s.recipe.Rule.Decide(o.arrows(), o.shared > 0).Candidate {
			found = append(found, int(j))
		}
	}
	for _, j := range s.joined()[i] {
		if j > after {
			found = append(found, j)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// Ends yields the two cells of every pair that is a candidate or is set by hand, in order.
func (p *Pairs) Ends() iter.Seq2[int, int] {
	return func(yield func(a, b int) bool) {
		s := p.newScanner()
		for a := range p.Len() {
			for _, b := range s.partners(a, a-1) {
				if !yield(a, b) {
					return
				}
			}
		}
	}
}

// Differences returns the pairs that pass a test only after a change, and only before it.
func Differences(before, after *Pairs, passes func(Pair) bool) (added, removed [][2]int) {
	for a := range after.Len() {
		for b := a; b < after.Len(); b++ {
			was, is := passes(before.Of(a, b)), passes(after.Of(a, b))
			switch {
			case is && !was:
				added = append(added, [2]int{a, b})
			case was && !is:
				removed = append(removed, [2]int{a, b})
			}
		}
	}
	return added, removed
}
