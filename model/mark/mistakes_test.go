package mark_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model/mark"
)

// learner works a problem on paper, with none of the model's code, and makes
// at most one mistake.
type learner struct {
	mistake      string
	points       []float64
	k            int
	self, mutual bool
	prune, gamma float64
}

const cells = 7

func randomLearner(rng *rand.Rand, points []float64) learner {
	return learner{
		points: points,
		k:      2 + rng.IntN(2),
		self:   rng.IntN(2) == 0,
		mutual: rng.IntN(2) == 0,
		prune:  exampletest.Pick(rng, 0, 0.3),
		gamma:  exampletest.Pick(rng, 0.5, 2),
	}
}

// settings states the problem that the learner was set.
func (l learner) settings() string {
	rule := "union"
	if l.mutual {
		rule = "mutual"
	}
	const format = "k=%d self=%t symmetrize=%s prune=%g resolution=%g partition=A,B,C|D,E,F,G"
	return fmt.Sprintf(format, l.k, l.self, rule, l.prune, l.gamma)
}

func square(x float64) float64 { return x * x }

func (l learner) list(i int) []int {
	k := l.k
	var order []int
	for j := range cells {
		if j != i || l.mistake == "self-as-neighbor" {
			order = append(order, j)
		}
	}
	distance := func(j int) float64 {
		return math.Hypot(l.points[2*i]-l.points[2*j], l.points[2*i+1]-l.points[2*j+1])
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	if l.mistake == "k" {
		k++
	}
	return order[:k]
}

func (l learner) inSet(i, j int) bool {
	return slices.Contains(l.list(i), j) || i == j && l.self != (l.mistake == "self") ||
		l.mistake == "symmetrized-sets" && slices.Contains(l.list(j), i)
}

func (l learner) weight(i, j int) float64 {
	there, back := slices.Contains(l.list(i), j), slices.Contains(l.list(j), i)
	if i == j || !there && !back || there != back && l.mutual != (l.mistake == "symmetrization") {
		return 0
	}
	var shared, union float64
	for c := range cells {
		if l.inSet(i, c) && l.inSet(j, c) {
			shared++
		}
		if l.inSet(i, c) || l.inSet(j, c) {
			union++
		}
	}
	w := map[string]float64{"weight": shared, "double-counted-union": shared / (shared + union)}[l.mistake]
	if w = cmp.Or(w, shared/union); w < l.prune && l.mistake != "prune" {
		return 0
	}
	if l.mistake == "unweighted" && w > 0 {
		return 1
	}
	return w
}

func (l learner) sum(from, to []int) (total float64) {
	for _, i := range from {
		for _, j := range to {
			total += l.weight(i, j)
		}
	}
	return total
}

var everyone, left, right = []int{0, 1, 2, 3, 4, 5, 6}, []int{0, 1, 2}, []int{3, 4, 5, 6}

func (l learner) q() (q float64) {
	twoM, gamma := l.sum(everyone, everyone), l.gamma
	if l.mistake == "m-for-2m" {
		twoM /= 2
	}
	groups := [][]int{left, right}
	switch l.mistake {
	case "resolution":
		gamma = 1
	case "no-chance":
		gamma = 0
	case "inverse-resolution":
		gamma = 1 / gamma
	case "one-term":
		groups = groups[1:]
	}
	for _, group := range groups {
		in, tot := l.sum(group, group), l.sum(group, everyone)
		if l.mistake == "total-without-outside" {
			tot = in
		}
		if l.mistake == "inside-once" {
			in /= 2
		}
		q += in/twoM - gamma*square(tot/twoM)
		for _, i := range group {
			if l.mistake == "no-diagonal" {
				q += gamma * square(l.sum([]int{i}, everyone)/twoM)
			}
		}
	}
	if l.mistake == "times-2m" {
		return q * twoM
	}
	return q
}

func (l learner) answer(about string) string {
	m := l.sum(everyone, everyone) / 2
	gain := func(group []int) float64 {
		return l.sum([]int{2}, group)/m - l.gamma*l.sum(group, everyone)*l.sum([]int{2}, everyone)/(2*m*m)
	}
	switch about {
	case "no-leaving-cost", "scaled-gain":
		delta := gain(right)
		if l.mistake != "no-leaving-cost" {
			delta -= gain(left[:2])
		}
		if l.mistake == "scaled-gain" {
			delta *= m
		}
		return fmt.Sprintf("dQ(C -> {D,E,F,G}) = %.6f", delta)
	default:
		return fmt.Sprintf("Q({A,B,C},{D,E,F,G}) = %.6f", l.q())
	}
}

func TestEveryMistakeIsNamedOnRandomTables(t *testing.T) {
	for _, mistake := range []string{
		"self", "self-as-neighbor", "k", "symmetrization", "symmetrized-sets", "weight",
		"double-counted-union", "prune", "inside-once", "m-for-2m", "total-without-outside",
		"no-diagonal", "unweighted", "resolution", "no-leaving-cost", "scaled-gain",
		"no-chance", "inverse-resolution", "times-2m", "one-term",
	} {
		named := 0
		for seed := range uint64(30) {
			rng := rand.New(rand.NewPCG(seed, 4))
			source := exampletest.Points(rng, cells, 2, 10_000)
			l := randomLearner(rng, source.Values)
			w := exampletest.Solve(t, exampletest.With(t, source, l.settings()))
			careful := l.answer(mistake)
			l.mistake = mistake
			careless := l.answer(mistake)
			if strings.Contains(careful+careless, "NaN") {
				continue
			}
			if !verdicts(t, w, careful)[0].Correct {
				t.Errorf("seed %d: the right answer %s is marked wrong", seed, careful)
			}
			switch v := verdicts(t, w, careless)[0]; {
			case slices.Contains(mistakes(v), mistake) || mistake == "scaled-gain" && v.Remark == mark.ScaledGain:
				named++
			case !v.Correct && v.Findings == nil: // a more common mistake may fit too
				t.Errorf("seed %d: %s comes from %s, but got %q", seed, careless, mistake, mistakes(v))
			}
		}
		if named < 5 {
			t.Errorf("%s was named on only %d tables", mistake, named)
		}
	}
}

func TestTheLoopMistakeIsNamedOnRandomGraphs(t *testing.T) {
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 5))
		loop, ab, bc := float64(1+rng.IntN(5)), float64(1+rng.IntN(5)), float64(1+rng.IntN(5))
		edges := fmt.Sprintf("from,to,weight\nA,A,%g\nA,B,%g\nB,C,%g", loop, ab, bc)
		w := exampletest.Solve(t, exampletest.Read(t, edges, ""))
		// The loop stands once in the matrix, where it should stand twice.
		twoM := loop + 2*ab + 2*bc
		q := (loop+2*ab)/twoM - square((loop+2*ab+bc)/twoM) - square(bc/twoM)
		if v := verdicts(t, w, fmt.Sprintf("Q({A,B},{C}) = %.6f", q))[0]; !slices.Contains(mistakes(v), "loop") {
			t.Errorf("seed %d: got %q", seed, mistakes(v))
		}
	}
}
