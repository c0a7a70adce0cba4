package homework

import (
	"context"
	"math"
	"slices"

	"snnlab/lessons/feedback"
	"snnlab/model/graph"
	"snnlab/model/mark"
	"snnlab/model/num"
)

// followUnwrittenSteps lets Q and ΔQ follow from a wrong sum by way of a step that the sheet has no box for.
// The student may have gone on with the fraction that they wrote as a decimal. They may also have found
// the second cluster's Σtot by subtracting the first from 2m. The answers are those to the questions at the places.
func (r *reading) followUnwrittenSteps(ctx context.Context, all notes, places []int, answers []mark.Answer) error {
	isLostScore := func(note *feedback.Note) bool {
		return isLost(note) && (note.Kind == mark.Q || note.Kind == mark.DeltaQ)
	}
	if !slices.ContainsFunc(all, isLostScore) {
		return nil
	}
	var versions [][]mark.Answer
	unrounded, isChanged := r.unrounded(all, places, answers)
	if isChanged {
		versions = append(versions, unrounded)
	}
	if second, isWrong := r.secondTot(unrounded); isWrong {
		versions = append(versions, append(slices.Clip(unrounded), second))
	}
	for _, version := range versions {
		verdicts, err := mark.Mark(ctx, r.Result, version...)
		if err != nil {
			return err
		}
		for i, at := range places {
			if isLostScore(all[at]) && verdicts[i].Follows {
				all[at].Follows = true
			}
		}
	}
	return nil
}

// unrounded replaces each wrong weight or sum that looks like a rounded fraction with that fraction.
func (r *reading) unrounded(all notes, places []int, answers []mark.Answer) (_ []mark.Answer, isChanged bool) {
	answers = slices.Clone(answers)
	parts := partsOfOne(r.Result.Graph)
	for i, answer := range answers {
		isSum := slices.Contains([]*mark.Kind{mark.Weight, mark.M, mark.In, mark.Tot}, answer.Kind)
		written := answer.Given.Number
		if !isSum || all[places[i]].Correct || written.Places == 0 || math.Abs(written.Float()) > math.MaxInt16 {
			continue
		}
		fraction := num.Int(int(math.Round(written.Float() * float64(parts)))).Div(num.Int(parts))
		if written.StandsFor(fraction) && written.Cmp(fraction) != 0 {
			answers[i].Given.Number, isChanged = mark.Figure{Value: fraction}, true
		}
	}
	return answers, isChanged
}

// partsOfOne returns a common denominator for a student's weights. Sixtieths hold all fractions down to sixths.
// Larger sets give Jaccard weights in sevenths, with thirds and fifths.
func partsOfOne(g *graph.Graph) int {
	const usual, withSevenths = 60, 3 * 5 * 7
	for edge := range g.Edges() {
		if parts := edge.Weight * usual; !num.Close(parts, math.Round(parts)) {
			return withSevenths
		}
	}
	return usual
}

// secondTot returns the Σtot of Q's second cluster, as 2m minus the first cluster's, from the student's own values.
// It reports whether that is a wrong value.
func (r *reading) secondTot(answers []mark.Answer) (second mark.Answer, isWrong bool) {
	at := slices.IndexFunc(r.Key, func(key mark.Answer) bool { return key.Kind == mark.Q && len(key.Groups) == 2 })
	if at < 0 {
		return second, false
	}
	groups, g := r.Key[at].Groups, r.Result.Graph
	totOf := func(cells []int) (tot num.Value) {
		for _, i := range cells {
			tot = tot.Add(g.Strength(i))
		}
		return tot
	}
	m, first := g.M(), totOf(groups[0])
	for _, answer := range answers {
		switch {
		case answer.Kind == mark.M:
			m = answer.Given.Number.Value
		case answer.Kind == mark.Tot && slices.Equal(answer.Groups[0], groups[0]):
			first = answer.Given.Number.Value
		}
	}
	second.Question = mark.Tot.OfGroups(groups[1])
	second.Given.Number.Value = m.Mul(num.Two).Sub(first)
	return second, second.Given.Number.Cmp(totOf(groups[1])) != 0
}
