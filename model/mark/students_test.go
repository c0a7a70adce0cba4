package mark_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
)

// student works out Q, and ΔQ for C joining {D,E,F,G}, from a matrix of weights. It uses none of the model's
// code. It makes no mistake, but rounds each kind of quantity to its own number of places, or for 0 not at all.
type student struct {
	weights, sums, shares, squares, terms int

	roundsStrengths, roundsInside, roundsM, halvesStrengths bool
	roundsShare, roundsSquare, roundsChance, goesByPairs    bool
	half                                                    float64 // added before rounding, to decide a half
}

const studentWays = 4 * 4 * 4 * 4 * 4 << 8 * 2

func studentNumber(n int) (s student) {
	for _, places := range []*int{&s.weights, &s.sums, &s.shares, &s.squares, &s.terms} {
		*places, n = []int{0, 2, 3, 4}[n%4], n/4
	}
	for _, habit := range []*bool{
		&s.roundsStrengths, &s.roundsInside, &s.roundsM, &s.halvesStrengths,
		&s.roundsShare, &s.roundsSquare, &s.roundsChance, &s.goesByPairs,
	} {
		*habit, n = n%2 == 1, n/2
	}
	s.half = []float64{1e-7, -1e-7}[n]
	return s
}

func (s student) round(x float64, places int) float64 {
	if places == 0 {
		return x
	}
	return math.Copysign(math.Round(math.Abs(x)*math.Pow10(places)+s.half)/math.Pow10(places), x)
}

func (s student) roundIf(isHabit bool, x float64, places int) float64 {
	if !isHabit {
		return x
	}
	return s.round(x, places)
}

type weights [cells][cells]float64

func (s student) copyOut(w weights) weights {
	for i := range w {
		for j := range w {
			w[i][j] = s.round(w[i][j], s.weights)
		}
	}
	return w
}

func (w *weights) sum(from, to []int) (total float64) {
	for _, i := range from {
		for _, j := range to {
			total += w[i][j]
		}
	}
	return total
}

func (s student) tot(w *weights, group []int, roundsEach bool) (total float64) {
	for at := range group {
		total += s.roundIf(roundsEach, w.sum(group[at:at+1], everyone), s.sums)
	}
	return s.round(total, s.sums)
}

func (s student) q(w *weights, gamma float64) (q float64) {
	twoM := s.round(2*s.roundIf(s.roundsM, s.tot2m(w)/2, s.sums), s.sums)
	for _, group := range [][]int{left, right} {
		if s.goesByPairs {
			for a, i := range group {
				for b, j := range group {
					chance := gamma * s.tot(w, group[a:a+1], true) * s.tot(w, group[b:b+1], true) / twoM
					q += s.round(w[i][j]-s.round(chance, s.shares), s.terms) * s.roundIf(
						s.roundsShare,
						1/twoM,
						s.shares,
					)
				}
			}
			continue
		}
		in := s.round(2*s.roundIf(s.roundsInside, w.sum(group, group)/2, s.sums), s.sums)
		share := s.roundIf(s.roundsShare, s.tot(w, group, s.roundsStrengths)/twoM, s.shares)
		chance := s.roundIf(s.roundsChance, gamma*s.roundIf(s.roundsSquare, share*share, s.squares), s.squares)
		q += s.round(s.round(in/twoM, s.shares)-chance, s.terms)
	}
	return q
}

func (s student) tot2m(w *weights) float64 {
	if s.halvesStrengths {
		return s.tot(w, everyone, true)
	}
	return w.sum(everyone, everyone)
}

func (s student) deltaQ(w *weights, gamma float64) float64 {
	c := []int{2}
	m, strength := s.round(s.tot2m(w)/2, s.sums), s.tot(w, c, true)
	gain := func(group []int) float64 {
		chance := gamma * s.tot(w, group, s.roundsStrengths) * strength / (2 * m * m)
		link := s.round(w.sum(c, group), s.sums)
		if s.roundsShare {
			share := func(sum float64) float64 { return s.round(sum/(2*m), s.shares) }
			chance = gamma * share(s.tot(w, group, s.roundsStrengths)) * share(strength)
			return s.round(2*(share(link)-s.roundIf(s.roundsChance, chance, s.squares)), s.terms)
		}
		return s.round(s.round(link/m, s.shares)-s.roundIf(s.roundsChance, chance, s.squares), s.terms)
	}
	return gain(right) - gain(left[:2])
}

// exercise is a random table, with its weights as the independent learner works them out.
func exercise(t *testing.T, seed uint64) (r *model.Result, w weights, gamma float64) {
	rng := rand.New(rand.NewPCG(seed, 13))
	source := exampletest.Points(rng, cells, 2, 10_000)
	l := randomLearner(rng, source.Values)
	l.self, l.gamma = true, exampletest.Pick(rng, 1, 1, 0.7, 2)
	for i := range w {
		for j := range w {
			w[i][j] = l.weight(i, j)
		}
	}
	return exampletest.Solve(t, exampletest.With(t, source, l.settings())), w, l.gamma
}

func TestNoStudentWhoOnlyRoundsIsMarkedWrong(t *testing.T) {
	for seed := range uint64(40) {
		r, exact, gamma := exercise(t, seed)
		rng := rand.New(rand.NewPCG(seed, 14))
		for range 10 {
			s := studentNumber(rng.IntN(studentWays))
			w, places := s.copyOut(exact), 2+rng.IntN(3)
			for _, answer := range []string{
				fmt.Sprintf("Q = %.*f", places, s.round(s.q(&w, gamma), places)),
				fmt.Sprintf("dQ(C -> {D,E,F,G}) = %.*f", places, s.round(s.deltaQ(&w, gamma), places)),
			} {
				if !verdicts(t, r, answer)[0].Correct {
					t.Errorf("seed %d: %s is marked wrong, from %+v", seed, answer, s)
				}
			}
		}
	}
}

func TestAValueThatNoStudentReachesIsWrong(t *testing.T) {
	for seed := range uint64(6) {
		r, exact, gamma := exercise(t, seed)
		reached := map[int]bool{} // in hundredths
		for n := range studentWays {
			s := studentNumber(n)
			w := s.copyOut(exact)
			q := s.q(&w, gamma)
			reached[int(math.Round(100*s.round(q, 2)))] = true
			reached[int(100*q+math.Copysign(1e-7, q))] = true // cut off
		}
		centre := int(100 * student{}.q(&exact, gamma))
		var accepted, wanted []int
		for value := centre - 8; value <= centre+8; value++ {
			if verdicts(t, r, fmt.Sprintf("Q = %.2f", float64(value)/100))[0].Correct {
				accepted = append(accepted, value)
			}
			if reached[value] {
				wanted = append(wanted, value)
			}
		}
		if !slices.Equal(accepted, wanted) {
			t.Errorf("seed %d: the hundredths %v are accepted, but students reach %v", seed, accepted, wanted)
		}
	}
}

// A confident diagnosis of an answer that was picked at random blames a mistake that nobody made.
func TestRandomWrongAnswersSeldomGetAConfidentDiagnosis(t *testing.T) {
	var wrong, named, confident int
	for seed := range uint64(40) {
		r, _, _ := exercise(t, seed)
		rng := rand.New(rand.NewPCG(seed, 15))
		for range 5 {
			picked := rng.Perm(cells - 1)
			for _, answer := range []string{
				fmt.Sprintf("N(A) = %c, %c", 'B'+picked[0], 'B'+picked[1]),
				fmt.Sprintf("w(A,%c) = %d/%d", 'B'+picked[0], 1+rng.IntN(3), 4+rng.IntN(5)),
				fmt.Sprintf("m = %.2f", 10*rng.Float64()),
				fmt.Sprintf("Q = %.2f", rng.Float64()-0.3),
				fmt.Sprintf("dQ(C -> {D,E,F,G}) = %.3f", rng.Float64()/2-0.25),
			} {
				v := verdicts(t, r, answer)[0]
				if !v.Correct {
					wrong++
				}
				if len(v.Findings) > 0 {
					named++
				}
				if len(v.Findings) == 1 && v.Findings[0].IsLikely {
					confident++
				}
			}
		}
	}
	t.Logf("of %d wrong answers, %d get a diagnosis and %d a confident one", wrong, named, confident)
	if 20*confident > wrong {
		t.Error("that is more than 5%")
	}
}
