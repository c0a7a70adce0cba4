package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model/cluster"
)

func (u *user) hasFirstPointAt(want ...float64) {
	u.Helper()
	if got := u.walk().Working().Source.Row(0); !slices.Equal(got, want) {
		u.Fatalf("the point is at %v, want %v", got, want)
	}
}

func TestThePointsStepStaysTheSameAsItLeavesTheOthers(t *testing.T) {
	// The table is 40 wide, so a step is 1. At 50 wide it would be 10.
	u := walkingOn(t, exampletest.Read(t, "cell,x,y\nA,0,0\nB,15,2\nC,40,1", ""))
	u.press("x"+strings.Repeat(" left", 12)).hasFirstPointAt(-12, 0)
	u.press(strings.Repeat("right ", 12)).hasFirstPointAt(0, 0)
}

func TestThePointsStepSuitsATallTable(t *testing.T) {
	u := walkingOn(t, exampletest.Read(t, "cell,x,y\nA,0,0\nB,0.1,300\nC,0.2,800", ""))
	u.press("x up").hasFirstPointAt(0, 100)
}

func TestAHeldArrowChangesAVastTableOnlyWhenItRests(t *testing.T) {
	text := "cell,x,y\n"
	for i := range cluster.MaxThorough + 1 { // it is 70 by 70, so a step is 10
		text += fmt.Sprintf("c%d,%d,%d\n", i, i%71, i/71)
	}
	u := walkingOn(t, exampletest.Read(t, text, "k=3"))
	u.press("x").hurrying = true
	u.press("right right right").sees("c0 moves to x = 30").hasFirstPointAt(10, 0)
	u.settle().hasFirstPointAt(30, 0)
	// An arrow along the other axis, or any other key, does not wait.
	u.press("left left up up up").hasFirstPointAt(10, 10)
	u.press("enter").hasFirstPointAt(10, 30)
	u.settle().hasFirstPointAt(10, 30)
	u.press("u").hasFirstPointAt(0, 0)
}
