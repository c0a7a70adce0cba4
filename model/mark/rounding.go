package mark

import (
	"iter"
	"math"
	"slices"
	"strconv"

	"snnlab/model/cluster"
	"snnlab/model/num"
)

// A learner rounds each kind of quantity or not, each to its own number of places. To find every
// value that this can reach, the formulas are run again and again. A run asks for a decision only
// where the choices that are still open would give different numbers, so few runs are needed.

// quantity is a kind of value that is rounded alike throughout.
type quantity int

const (
	distances quantity = iota
	weights
	sumsOfWeights // strengths, m, Σin, Σtot and links; in a distance, the sum of its terms
	shares
	squares
	terms
	quantities
)

// neverRoundsToZero is true of the quantities that nobody writes as 0.00 unless they are 0.
func (q quantity) neverRoundsToZero() bool {
	return q == distances || q == weights || q == sumsOfWeights
}

// habit is a choice between two correct ways to work.
type habit int

const (
	strengthsFirst  habit = iota // Σtot adds strengths that are already rounded
	insideFirst                  // Σin doubles a rounded sum
	mFirst                       // 2m doubles a rounded m
	mFromStrengths               // m is half the sum of the rounded strengths
	totalShareFirst              // Σtot/2m is rounded before it is squared
	squareFirst                  // a square is rounded before it is used
	chanceRounded                // all that is subtracted is rounded
	byPairs                      // Q adds a term for each pair
	byDifference                 // ΔQ is Q after the move minus Q before it
	byShares                     // a gain is 2(link/2m − γ·(Σtot/2m)(k/2m))
	byReciprocal                 // the pairs' sum is multiplied by a rounded 1/2m
	habits
)

// precision is a number of decimal places. The precision 0 means no rounding.
type precision int

// halves are the ways in which a value that ends in exactly 5 is rounded: up, down, and as programs do it.
var halves = []func(x float64, p precision) float64{
	func(x float64, p precision) float64 { return math.Ceil(x*p.scale()) / p.scale() },
	func(x float64, p precision) float64 { return math.Floor(x*p.scale()) / p.scale() },
	func(x float64, p precision) float64 {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'f', int(p), 64), 64)
		return rounded
	},
}

func (p precision) scale() float64 { return math.Pow10(int(p)) }

// round rounds a number that is not negative. For a half, which is left to the learner's habit, it returns −p.
func (p precision) round(x float64) float64 {
	scale := p.scale()
	nearest := math.Floor(x*scale + 0.5)
	switch off := math.Abs(nearest - x*scale); {
	case p == 0 || off < noise:
		return x
	case off > 0.5-noise:
		return -float64(p)
	}
	return nearest / scale
}

// precisionsFor returns no rounding, and rounding to two, three or four places or to as many as the answer has.
func precisionsFor(answer Answer) []precision {
	const usualMost, most = 4, 8
	all := []precision{0, 2, 3, usualMost}
	if places := answer.Given.Number.Places; places > usualMost && places <= most {
		all = append(all, precision(places))
	}
	return all
}

// rounding is one run's way to round. A nil one rounds nothing.
type rounding struct {
	precisions []precision
	ruledOut   [quantities]uint32 // a bit for each precision
	uses       [habits]use

	half    func(float64, precision) float64 // nil until a half comes up
	written []writtenSum

	path []decision // the earlier ones are repeated from the run before
	at   int
}

// use says whether a run has a habit.
type use int

const (
	undecided use = iota
	avoided
	adopted
)

type writtenSum struct {
	kind  *Kind
	cell  int
	value num.Value
}

type decision struct{ chosen, of int }

func (d decision) isLast() bool { return d.chosen == d.of-1 }

// everyRounding yields a rounding for each run, until every decision has gone every way or that many runs are made.
func everyRounding(precisions []precision, most int) iter.Seq[*rounding] {
	return func(yield func(*rounding) bool) {
		var path []decision
		r := &rounding{}
		for range most {
			*r = rounding{precisions: precisions, path: path, written: r.written[:0]}
			if !yield(r) {
				return
			}
			path = r.path
			for len(path) > 0 && path[len(path)-1].isLast() {
				path = path[:len(path)-1]
			}
			if len(path) == 0 {
				return
			}
			path[len(path)-1].chosen++
		}
	}
}

func (r *rounding) decide(choices int) int {
	if r.at == len(r.path) {
		r.path = append(r.path, decision{of: choices})
	}
	r.at++
	return r.path[r.at-1].chosen
}

// of returns a value as it is written down.
func (r *rounding) of(q quantity, v num.Value) num.Value {
	if r == nil {
		return v
	}
	size := math.Abs(v.Float())
	var outcomes, room [5]float64
	distinct := room[:0]
	for at, p := range r.precisions {
		if r.ruledOut[q]&(1<<at) != 0 {
			continue
		}
		outcomes[at] = p.round(size)
		if outcomes[at] == 0 && q.neverRoundsToZero() {
			outcomes[at] = size
		}
		if !slices.Contains(distinct, outcomes[at]) {
			distinct = append(distinct, outcomes[at])
		}
	}
	written := distinct[0]
	if len(distinct) > 1 {
		written = distinct[r.decide(len(distinct))]
		for at := range r.precisions {
			if outcomes[at] != written {
				r.ruledOut[q] |= 1 << at
			}
		}
	}
	if written < 0 {
		if r.half == nil {
			r.half = halves[r.decide(len(halves))]
		}
		written = r.half(size, precision(-written))
	}
	return num.Float(math.Copysign(written, v.Float()))
}

// rounds reports whether the run has rounded that quantity.
func (r *rounding) rounds(q quantity) bool { return r.ruledOut[q]&1 != 0 }

func (r *rounding) takes(h habit) bool {
	if r == nil {
		return false
	}
	if r.uses[h] == undecided {
		r.uses[h] = [...]use{avoided, adopted}[r.decide(2)]
	}
	return r.uses[h] == adopted
}

// either returns the value that a habit gives, or else the usual one.
func (r *rounding) either(h habit, usual, habitual num.Value) num.Value {
	if r != nil && !num.Close(usual.Float(), habitual.Float()) && r.takes(h) {
		return habitual
	}
	return usual
}

// perhaps rounds a value that only some learners write down.
func (r *rounding) perhaps(h habit, q quantity, v num.Value) num.Value {
	if r == nil || r.uses[h] == avoided {
		return v
	}
	return r.either(h, v, r.of(q, v))
}

// parts rounds the parts of a term or of a gain.
func (r *rounding) parts() cluster.Rounding {
	return func(part cluster.Part, v num.Value) num.Value {
		switch part {
		case cluster.TotalShare:
			return r.perhaps(totalShareFirst, shares, v)
		case cluster.Square:
			return r.perhaps(squareFirst, squares, v)
		case cluster.ChancePart:
			return r.perhaps(chanceRounded, squares, v)
		default:
			return r.of(shares, v)
		}
	}
}
