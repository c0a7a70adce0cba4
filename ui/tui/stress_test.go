package tui

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/lessons/practice"
	"snnlab/model"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
	"snnlab/ui/report"
)

var (
	stressTexts = []string{
		"k 3", "prune 1/15", "resolution 0", "γ=1000000", "order 9", "preset scanpy", "partition A,B|C,D,E",
		"A-B=2", "1-1=3", "3-4=0", "0", "0.5", "1e100", "-1",
		"w(A,B) = 1", "N(1) = 2, 3", "Q = 0.1", "best = 1,2,3|4,5,6",
		"yes", "a", "A", "3", "A B C", "weights", "\x1b[2J", "細胞", "👩🏽‍🔬", "saved.csv",
	}
	stressPastes = []string{
		"cell,x\nA,0\nB,0", "A-B\nB-C\nC-A\nD-D", "N(A) = {B}\nN(B) = {}", "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0",
		"from,to,weight\nA,B,0", "junk", "", "m = 1\nm = 2",
		"cell,x,y,z,type\n" + strings.Repeat("long name ", 9) + ",1,2,3,T\n細胞,2,1,5,T\n=1+1,1e90,0,0,B\nD,1e-90,1,1,B",
	}
)

// act does one thing at random, and says what.
func (u *user) act(rng *rand.Rand, names []string) string {
	switch roll := rng.IntN(100); {
	case u.app.prompt != nil && roll < 60:
		text := exampletest.Pick(rng, stressTexts...)
		u.enter(text)
		return strconv.Quote(text)
	case u.app.prompt != nil && roll < 90:
		u.press("esc")
		return "esc"
	case roll < 1:
		u.send(tea.PasteMsg{Content: exampletest.Pick(rng, stressPastes...)})
		return "paste"
	case roll < 4 || !u.app.fits() && roll < 50:
		width := exampletest.Pick(rng, 1, 30, 60, 79, 80, 80, 80, 101, 200)
		u.resize(width, exampletest.Pick(rng, 1, 18, 24, 24, 24, 40, 61))
		return fmt.Sprint("resize ", u.app.width, u.app.height)
	case roll < 5:
		protocol := exampletest.Pick(rng, tea.ImageProtocolHalfBlocks, tea.ImageProtocolKitty, tea.ImageProtocolSixel)
		u.hasImages(protocol, exampletest.Pick(rng, 5, 7), exampletest.Pick(rng, 11, 12, 14))
		return protocol.String()
	case roll < 12:
		u.send(tea.MouseClickMsg{X: rng.IntN(u.app.width), Y: rng.IntN(u.app.height), Button: tea.MouseLeft})
		return "click"
	case roll < 14:
		u.send(tea.MouseWheelMsg{Button: exampletest.Pick(rng, tea.MouseWheelUp, tea.MouseWheelDown)})
		return "wheel"
	case u.walk() == nil && roll < 50:
		u.press(exampletest.Pick(rng, "esc", "down enter"))
		return "leave"
	}
	name := exampletest.Pick(rng, names...)
	u.press(name)
	return name
}

var notANumber = regexp.MustCompile(`NaN|Inf\b|%!`)

// inspect checks the frame, and that its arithmetic is what explain prints for
// the same settings when it works them out from nothing.
func (u *user) inspect(withExplain bool) error {
	screen := u.screen()
	lines := strings.Split(strings.TrimSuffix(screen, "\n"), "\n")
	for _, line := range lines {
		if draw.Width(line) > u.app.width || len(lines) > u.app.height || notANumber.MatchString(line) {
			return fmt.Errorf("a bad frame:\n%s", screen)
		}
	}
	w := u.walk()
	if !withExplain || w == nil || w.Page == nil || w.job != nil {
		return nil
	}
	return u.compareWithExplain(w)
}

func (u *user) compareWithExplain(w *walk) (err error) {
	view := w.Walk.View
	if view.Hide || view.Working.Len() > 40 {
		return nil
	}
	view.Before, view.Place = nil, w.Page.Place
	if view.Working, err = model.New(w.Working().Source, w.Working().Settings); err != nil {
		return err
	}
	var printed bytes.Buffer
	explanation := report.Explanation{View: view, Steps: []*explain.Step{view.Step}, Selected: true}
	if err := explanation.Text(u.Context(), &printed); err != nil {
		return err
	}
	for _, line := range w.Page.Lines.Strings() {
		if !strings.Contains(flatten(printed.String()), flatten(line)) {
			return fmt.Errorf("%q is not in\n%s", line, &printed)
		}
	}
	return nil
}

func TestRandomUse(t *testing.T) {
	t.Chdir(t.TempDir())
	var names []string
	for _, group := range keys.Groups {
		for _, b := range group.Bindings {
			if label := b.Help().Key; label != "Ctrl+C" && label != "q" && label != ">" {
				names = append(names, b.Keys()...)
			}
		}
	}
	random := func(n int) *model.Working {
		return exampletest.With(t, exampletest.Points(rand.New(rand.NewPCG(uint64(n), 0)), n, 3, 12), "")
	}
	// SNNLAB_STRESS=N tries other seeds.
	base, _ := strconv.ParseUint(os.Getenv("SNNLAB_STRESS"), 10, 64)
	starts := []func() *user{
		func() *user { return newUser(t, Start{}) },
		func() *user { return playing(t, practice.NewDeck(1, practice.All), 0, Start{ASCII: true}) },
		func() *user { return learning(t, "louvain", 7, Start{}) },
		func() *user { return learning(t, "resolution", 0, Start{Present: true}) },
		func() *user { return learning(t, "why", 4, Start{}) },
		func() *user { return learning(t, "modularity", 4, Start{}) },
		func() *user { return learning(t, "test", 7, Start{}) },
		func() *user { return learning(t, "packages", 5, Start{}) },
		func() *user { return inPage(t, Start{}) },
		func() *user { return inPage(t, Start{Walk: walkOn(exampletest.Open(t, "six-point"))}) },
	}
	for _, spec := range []string{
		"five-cell", "six-point", "pbmc",
		"duplicates.csv", "self-loop.csv", "two-lists.txt", "disconnected-cluster.csv input=weights",
	} {
		starts = append(starts, func() *user { return walking(t, spec) })
	}
	for _, n := range []int{2, 12, 20, 36} {
		starts = append(starts, func() *user { return walkingOn(t, random(n)) })
	}
	const rounds = 2
	for seed, start := range starts {
		rng := rand.New(rand.NewPCG(uint64(seed), base))
		for round := range rounds {
			u, done := start(), []string{}
			if round%2 == 1 {
				u.hasImages(tea.ImageProtocolKitty, 5, 11)
			}
			for step := range 100 {
				u.hurrying = rng.IntN(4) == 0
				done = append(done, u.act(rng, names))
				if err := u.inspect(step%3 == 0); err != nil {
					t.Fatalf("start %d, after %v: %v", seed, done, err)
				}
			}
			u.settle()
		}
	}
}
