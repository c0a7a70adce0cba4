package cli_test

import (
	"strings"
	"testing"
)

func TestAColumnThatIsNoCoordinateHasAMeanInEachCluster(t *testing.T) {
	const table = "cell,x,y,CD3D,age\nA,0,0,1,NA\nB,1,0,2,30\nC,0,1,6,50\nD,9,9,0,NA\nE,9,8,0,NA\nF,8,9,3,NA\n"
	out := succeed(t, "explain - --columns x,y --step modularity --pane means --select CD3D", table)
	for _, want := range []string{"CD3D 3.0 1.0", "age 40.0 –", "The mean of CD3D in {A,B,C} = 9/3 = 3"} {
		if !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("%q is not in:\n%s", want, out)
		}
	}
	figure := succeed(t, "export figure - --columns x,y --select age", table)
	if !strings.Contains(figure, "colour: age") {
		t.Errorf("the figure is not coloured by age:\n%s", figure)
	}
}
