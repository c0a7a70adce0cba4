package homework_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/homework"
	"snnlab/lessons/homework/inbox"
	"snnlab/model/cluster"
	"snnlab/model/mark"
	"snnlab/model/num"
)

// carrier is a student who gets m wrong, and then makes no other mistake. It has its own formulas.
type carrier struct {
	homework.Paper
	m            num.Value
	subtracts    bool // it takes the second cluster's Σtot to be 2m minus the first
	writeM       func(num.Value) string
	writeNumbers func(num.Value) string
}

func (c carrier) link(from, to []int) (sum num.Value) {
	for _, i := range from {
		for _, j := range to {
			sum = sum.Add(c.Result.Graph.Entry(i, j))
		}
	}
	return sum
}

func (c carrier) tot(cells []int) (sum num.Value) {
	for _, i := range cells {
		sum = sum.Add(c.Result.Graph.Strength(i))
	}
	return sum
}

func (c carrier) q(groups [][]int, gamma num.Value) (q num.Value) {
	twoM := c.m.Mul(num.Two)
	for at, cells := range groups {
		share := c.tot(cells).Div(twoM)
		if c.subtracts && at == 1 {
			share = num.One.Sub(c.tot(groups[0]).Div(twoM))
		}
		q = q.Add(c.link(cells, cells).Div(twoM)).Sub(gamma.Mul(share).Mul(share))
	}
	return q
}

func (c carrier) gain(node, cells []int, gamma num.Value) num.Value {
	chance := gamma.Mul(c.tot(node)).Mul(c.tot(cells)).Div(c.m.Mul(num.Two))
	return c.link(node, cells).Sub(chance).Div(c.m)
}

// run returns the cells that each visit joins, and the clusters at the end.
func (c carrier) run() (joined [][]int, p cluster.Partition) {
	p = cluster.Singles(c.Result.Len())
	for nodes := p.Groups(); ; nodes = p.Groups() {
		for hasMoved := true; hasMoved; {
			hasMoved = false
			for _, node := range nodes {
				var target []int
				best := c.gain(node, p.Companions(node), num.One)
				for _, cells := range p.Groups() {
					gain := c.gain(node, cells, num.One)
					if !slices.Contains(cells, node[0]) && !c.link(node, cells).IsZero() && gain.Cmp(best) > 0 {
						target, best = cells, gain
					}
				}
				joined = append(joined, target)
				if target != nil {
					p, hasMoved = p.Moved(node, int(p[target[0]])), true
				}
			}
		}
		if p.Count() == len(nodes) {
			return joined, p
		}
	}
}

func (c carrier) answers() (text string) {
	joined, end := c.run()
	names := func(cells []int) string { return "{" + strings.Join(c.Result.Source.Literals(cells), ",") + "}" }
	for at, key := range c.Key {
		answer, gamma := c.Questions[at].Expected, num.One
		if key.IsPrediction() {
			gamma = num.Two
		}
		switch key.Kind {
		case mark.M:
			answer = c.writeM(c.m)
		case mark.Q:
			answer = c.writeNumbers(c.q(key.Groups, gamma))
		case mark.DeltaQ:
			answer = c.writeNumbers(c.gain(key.Groups[0], key.Groups[1], gamma))
		case mark.Move:
			answer, joined = names(joined[0]), joined[1:]
		case mark.Clusters:
			answer = ""
			for _, cells := range end.Groups() {
				answer += names(cells)
			}
		}
		text += fmt.Sprintf("%d. %s\n", at+1, answer)
	}
	return text
}

func asFraction(v num.Value) string {
	text, _ := v.Exact()
	return text
}

func atPlaces(places int) func(num.Value) string {
	return func(v num.Value) string { return fmt.Sprintf("%.*f", places, v.Float()) }
}

func TestAWrongMThatIsCarriedCorrectlyCostsOnePoint(t *testing.T) {
	h := set(t, homework.Plan{Seed: 1}, 5)
	for style, c := range map[string]carrier{
		"fractions":           {writeM: asFraction, writeNumbers: asFraction},
		"decimals":            {writeM: atPlaces(2), writeNumbers: atPlaces(2)},
		"only m is rounded":   {writeM: atPlaces(2), writeNumbers: asFraction},
		"more places later":   {writeM: atPlaces(2), writeNumbers: atPlaces(4)},
		"Σtot by subtraction": {writeM: asFraction, writeNumbers: atPlaces(3), subtracts: true},
	} {
		for mistake, wrong := range map[string]func(num.Value) num.Value{
			"doubled":    func(m num.Value) num.Value { return m.Mul(num.Two) },
			"halved":     func(m num.Value) num.Value { return m.Div(num.Two) },
			"a third up": func(m num.Value) num.Value { return m.Add(num.One.Div(num.Int(3))) },
			"one down":   func(m num.Value) num.Value { return m.Sub(num.One) },
		} {
			var documents []inbox.Document
			for _, s := range h.Students {
				c.Paper, _ = s.Open(t.Context())
				c.m = wrong(c.Result.Graph.M())
				documents = append(documents, inbox.Document{Path: s.ID, Text: c.answers()})
			}
			class, err := h.Mark(t.Context(), documents, true)
			if err != nil {
				t.Fatal(err)
			}
			for i, g := range class.Grades {
				if g.Score() != len(g.Questions)-1 {
					t.Errorf("%s, m %s, on %s: %s for %q", style, mistake, g.Source, outcomes(g), documents[i].Text)
				}
			}
		}
	}
}

func TestAWrongMExcusesNoOtherMistake(t *testing.T) {
	// The true m is 4/3. With m = 1, A still joins B, and Q is −2/9, or 1/9 if the second Σtot is 2 − 4/3.
	for text, want := range map[string]string{
		"7. 1\n10. 1/9":           "......x..f",
		"7. 1\n10. 1/5":           "......x..x",
		"7. 1\n12. E":             "......x....x",
		"7. 1\n16. {A,E},{B,C,D}": "......x........x",
		"7. 0\n12. stays":         "......x....x",
		"7. 1/10\n14. stays":      "......x......f",
		"7. 1/10\n12. stays":      "......x....f",
	} {
		if got := outcomes(markText(t, text, true).Grades[0]); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
