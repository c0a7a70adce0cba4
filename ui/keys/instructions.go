package keys

import (
	"charm.land/bubbles/v2/key"

	"snnlab/lessons/action"
)

// Stroke is one key of a binding.
type Stroke struct {
	Binding key.Binding
	Key     string // as the binding names it
	Name    string // as a sentence names it
}

// Strokes gives the key for each thing that a lesson can tell a learner to do.
var Strokes = map[action.Action]Stroke{
	action.Next:            {Next, "right", "→"},
	action.Back:            {Previous, "left", "←"},
	action.MoveCell:        {MoveCell, "m", "m"},
	action.Again:           {Reset, "0", "0"},
	action.Up:              {Up, "up", "↑"},
	action.Down:            {Down, "down", "↓"},
	action.Sums:            {Arithmetic, "=", "="},
	action.Find:            {Search, "/", "/"},
	action.Check:           {Check, "c", "c"},
	action.LowerK:          {K, "k", "small k"},
	action.RaiseK:          {K, "K", "capital K"},
	action.LowerResolution: {Resolution, "r", "small r"},
	action.RaiseResolution: {Resolution, "R", "capital R"},
	action.NextOrder:       {Order, "o", "o"},
	action.NextAlgorithm:   {Algorithm, "l", "l"},
}

// Instruction tells how to do something, as in "Press capital K".
func Instruction(do action.Action) string { return "Press " + Strokes[do].Name }
