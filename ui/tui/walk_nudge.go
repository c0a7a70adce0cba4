package tui

import (
	"context"
	"fmt"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/model/num"
	"snnlab/ui/keys"
)

// heldArrow gathers the presses of an arrow that is held down. Each move copies the table and starts
// its work again, which on a vast table takes longer than the time between two presses.
type heldArrow struct {
	source    *model.Source // the table that the move is for; nil if no arrow is held
	move      session.PointMove
	isWaiting bool // the move has not been made yet
}

// arrowRestMsg says that some time has passed since a press of an arrow.
type arrowRestMsg struct {
	walk  *walk
	press int
}

func (w *walk) startNudging() outcome {
	source := w.Working().Source
	if !source.HasCoordinates() {
		return tell("This source has no coordinates to move. Press e to edit the selected value.")
	}
	// The size is chosen once, so that the steps do not grow as the point leaves the others.
	w.isNudging, w.nudgeSize = true, session.NudgeSize(source)
	w.Walk.View.Place = w.Page.Place
	return tell("The arrows now move " + source.Cells[w.Page.Place.A] + ". Enter ends that.")
}

// nudge moves the selected point for an arrow. Any other key but undo ends the moving.
func (w *walk) nudge(ctx context.Context, msg tea.KeyPressMsg) (o outcome, handled bool) {
	hasCoordinates := w.Working().Source.HasCoordinates()
	if key.Matches(msg, keys.Arrows) && hasCoordinates {
		return w.pressArrow(ctx, msg.String()), true
	}
	w.isNudging = key.Matches(msg, keys.Undo) && hasCoordinates
	if err := w.releaseArrow(ctx); err != nil {
		return complain(err), true
	}
	return o, key.Matches(msg, keys.Enter, keys.Back, keys.MovePoint)
}

// pressArrow moves the point at once, unless the arrow is being held on a vast table.
func (w *walk) pressArrow(ctx context.Context, pressed string) outcome {
	down, right := keys.Offset(keys.Arrows, pressed)
	axis, direction := 0, right
	if down != 0 {
		axis, direction = 1, -down
	}
	distance := w.nudgeSize.Mul(num.Int(direction))
	held := &w.held
	isHeld := held.source == w.Working().Source && held.move.Cell == w.Walk.View.A && held.move.Axis == axis
	if isHeld {
		held.move.To, held.isWaiting = held.move.To.Add(distance), true
		return w.awaitRest()
	}
	if err := w.releaseArrow(ctx); err != nil {
		return complain(err)
	}
	move, err := w.Nudged(axis, distance)
	if err != nil {
		return decline(err)
	}
	if err := w.MovePoint(ctx, move); err != nil || !w.Working().IsVast() {
		return complain(err)
	}
	w.held = heldArrow{source: w.Working().Source, move: move}
	return w.awaitRest()
}

// awaitRest says where the held arrow has taken the point, and waits to see whether another press comes.
func (w *walk) awaitRest() outcome {
	const rest = 250 * time.Millisecond
	source, move := w.held.source, w.held.move
	o := tell(fmt.Sprintf("%s moves to %s = %s.", source.Cells[move.Cell], source.Axes[move.Axis], move.To.Plain()))
	w.arrowPresses++
	msg := arrowRestMsg{w, w.arrowPresses}
	o.cmd = tea.Tick(rest, func(time.Time) tea.Msg { return msg })
	return o
}

// arrowRests releases the arrow if no press has come since the message was asked for.
func (w *walk) arrowRests(ctx context.Context, msg arrowRestMsg) (o outcome, handled bool) {
	if msg != (arrowRestMsg{w, w.arrowPresses}) {
		return o, false
	}
	return complain(w.releaseArrow(ctx)), true
}

// releaseArrow makes the move that was gathered, unless a lesson has gone on to another table.
func (w *walk) releaseArrow(ctx context.Context) error {
	held := w.held
	w.held = heldArrow{}
	if !held.isWaiting || held.source != w.Working().Source {
		return nil
	}
	return w.MovePoint(ctx, held.move)
}
