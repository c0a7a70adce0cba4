package tui

import (
	"slices"

	"snnlab/lessons/action"
	"snnlab/lessons/prose"
	"snnlab/ui/keys"
)

// Keys offers the usual keys and, after the first of them, any that the screen tells the learner to press.
func (l *lesson) Keys() []keys.Offer {
	offers := l.usualKeys()
	if l.IsFinished() || l.walk.isNudging {
		return offers
	}
	for _, named := range slices.Backward(l.namedKeys()) {
		isOffered := func(o keys.Offer) bool { return slices.Contains(o.Keys, named.Keys[0]) }
		if !slices.ContainsFunc(offers, isOffered) {
			offers = slices.Insert(offers, 1, named)
		}
	}
	return offers
}

func (l *lesson) namedKeys() (offers []keys.Offer) {
	text := l.Narration().Joined(" ")
	if l.HasGoal() { // its introduction is gone once the learner has begun
		text = slices.Concat(text, l.Screen().Text)
		offers = append(offers, selectKeys)
	}
	for _, span := range text {
		if span.Kind != prose.InstructionSpan {
			continue
		}
		switch span.Action {
		case action.Up, action.Down:
			offers = append(offers, selectKeys)
		case action.LowerK, action.RaiseK:
			offers = append(offers, kKeys)
		case action.LowerResolution, action.RaiseResolution:
			offers = append(offers, resolutionKeys)
		default:
			name := keys.Strokes[span.Action].Key
			offers = append(offers, keys.Offer{Keys: []string{name}, Help: string(span.Action)})
		}
	}
	return offers
}

func (l *lesson) usualKeys() []keys.Offer {
	next := keys.Offering("next", keys.Right)
	reveal := keys.Offering("reveal", keys.Right)
	back := keys.Offering("back", keys.Left)
	hint := keys.Offering("hint", keys.Hint)
	terms := keys.Offering("glossary", keys.Glossary)
	switch {
	case l.walk.isNudging:
		return l.walk.Keys()
	case l.IsGoalMet():
		return []keys.Offer{next, back, terms}
	case l.HasGoal():
		return []keys.Offer{hint, undoKey, keys.Offering("start over", keys.Reset), reveal, terms}
	case l.IsExploring():
		return []keys.Offer{keys.Offering("return to the lesson", keys.Reset), undoKey, next, terms}
	case l.Question() != nil:
		return []keys.Offer{keys.Offering("answer", keys.Enter), hint, reveal, back, terms}
	case l.IsFinished() && len(l.Missed()) > 0:
		return []keys.Offer{keys.Offering("review what you missed", keys.Enter), keys.Offering("menu", keys.Back), back}
	case l.IsFinished():
		return []keys.Offer{keys.Offering("menu", keys.Enter), back}
	}
	if l.IsStepHidden() { // there is nothing to select
		return []keys.Offer{next, back, terms, keys.Offering("menu", keys.Back)}
	}
	return []keys.Offer{next, back, selectKeys, terms, keys.Offering("menu", keys.Back)}
}
