package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

func withHomework(t *testing.T) *user {
	return newUser(t, Start{}).click("Check my homework").sees("How do you want to give it?")
}

func TestHomeworkFromAPastedTable(t *testing.T) {
	withHomework(t).send(tea.PasteMsg{Content: "cell,x,y\nA,0,0\nB,1,1\nC,3,4\nD,7,7"}).
		sees("1 of 8", "measure distance").sees("d(A,B) = √").click("Manhattan").
		sees("How many nearest").press("3 esc").sees("How many nearest").press("1").
		click("Yes, it is in").press("enter enter").
		sees("weak edges").press("2").enter("lots").sees("not a number").press("ctrl+u").enter("1/2").
		press("enter enter").sees("Check your answers", "manhattan", "k 1", "self yes", "prune 0.5").
		enter("d(A,C) = 7").sees("✓ d(A,C) = 7").
		press("esc esc").sees("[1 Distances]", "unsaved")
}

func TestHomeworkFromTypedEdgesAsksOnlyWhatApplies(t *testing.T) {
	withHomework(t).press("1").click("Edges").enter("A-B").enter("B-C").press("enter").
		sees("1 of 3").press("enter enter 2").enter("C,A,B").
		enter("C joins B").sees("✓ C joins B")
}

func TestHomeworkFromACodeNeedsNoQuestions(t *testing.T) {
	withHomework(t).press("4").enter("sheet 1").sees("starts with ws").press("ctrl+u").
		enter("ws2-364044648395-ms-g000011-rk").enter("d(A,B) = 7").sees("manhattan", "✓ d(A,B) = 7")
}

func TestARunIsTypedMoveByMoveAndAWrongMoveCanBeTakenBack(t *testing.T) {
	walking(t, "two-triangles.txt").press("c").enter("A joins B").enter("B stays").
		enter("C joins D").sees("C should join {A,B}").
		enter("C joins {A,B}").sees("3 of 3 right").
		enter("D joins E, E joins F, F stays").enter("A stays").sees("7 of 7 right")
}
