// Package action names the things that a lesson can tell a learner to do. Each
// front end has its own way to ask for them: a key, or a typed word.
package action

// Action is named as a lesson file writes it, and as plain mode takes it.
type Action string

// The actions.
const (
	Next            Action = "next"
	Back            Action = "back"
	Again           Action = "again" // return to what the lesson speaks of
	Up              Action = "up"
	Down            Action = "down"
	MoveCell        Action = "move cell" // to the next cluster
	Sums            Action = "sums"      // see all of the selected row's arithmetic
	Find            Action = "find"      // it needs a cell's name
	Check           Action = "check"     // it needs an answer
	LowerK          Action = "lower k"
	RaiseK          Action = "raise k"
	LowerResolution Action = "lower resolution"
	RaiseResolution Action = "raise resolution"
	NextOrder       Action = "next order"
	NextAlgorithm   Action = "next algorithm"
)

// All lists every action.
var All = []Action{
	Next, Back, Again, Up, Down, MoveCell, Sums, Find, Check,
	LowerK, RaiseK, LowerResolution, RaiseResolution, NextOrder, NextAlgorithm,
}
