package tui

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"snnlab/lessons/examples/exampletest"
)

func (u *user) hasImages(protocol tea.ImageProtocol, cellWidth, cellHeight int) *user {
	return u.send(tea.ImageSupportMsg{Protocol: protocol, CellWidth: cellWidth, CellHeight: cellHeight})
}

func (u *user) hasSixel() *user { return u.hasImages(tea.ImageProtocolSixel, 10, 20) }

func (u *user) images() []tea.Image { return u.app.View().Images }

func (u *user) showsBraille() bool {
	return strings.ContainsFunc(u.screen(), func(r rune) bool { return unicode.Is(unicode.Braille, r) })
}

func boxOf(im tea.Image) image.Rectangle {
	return image.Rect(im.X, im.Y, im.X+im.Width, im.Y+im.Height)
}

// newImages counts the images that are not among the old ones.
func newImages(old, now []tea.Image) (count int) {
	for _, im := range now {
		if !slices.ContainsFunc(old, func(o tea.Image) bool { return o.Key == im.Key && boxOf(o) == boxOf(im) }) {
			count++
		}
	}
	return count
}

func TestPicturesAreTextUnlessImagesWillWork(t *testing.T) {
	kitty := func(u *user) { u.hasImages(tea.ImageProtocolKitty, 10, 20) }
	for name, c := range map[string]struct {
		meet       func(*user)
		wantImages bool
	}{
		"no answer":     {func(*user) {}, false},
		"half blocks":   {func(u *user) { u.hasImages(tea.ImageProtocolHalfBlocks, 10, 20) }, false},
		"Sixel":         {func(u *user) { u.hasSixel() }, true},
		"Sixel in tmux": {func(u *user) { u.hasSixel().app.isInTmux = true }, false},
		"no colour":     {func(u *user) { u.hasSixel().send(tea.ColorProfileMsg{Profile: colorprofile.Ascii}) }, false},
		"kitty 0.28":    {func(u *user) { kitty(u.send(tea.TerminalVersionMsg{Name: "kitty(0.28.0)"})) }, true},
		"kitty 0.26":    {func(u *user) { kitty(u.send(tea.TerminalVersionMsg{Name: "kitty(0.26.5)"})) }, false},
	} {
		u := walking(t, "five-cell")
		c.meet(u)
		if hasImages := u.images() != nil; hasImages != c.wantImages || u.showsBraille() == c.wantImages {
			t.Errorf("%s: %d images over:\n%s", name, len(u.images()), u.screen())
		}
	}
}

func TestNamesThatTheFontLacksAreLeftToTheTerminal(t *testing.T) {
	u := walkingOn(t, exampletest.Read(t, "cell,x,y\n細胞,0,0\nB,1,2\nC,3,1\n", "")).hasSixel().sees("(細胞)")
	if u.images() != nil {
		t.Error("the picture is an image")
	}
}

func TestOnlyWhatChangedIsSentAgain(t *testing.T) {
	u := walking(t, "six-point").resize(120, 40).hasSixel().press("6")
	before := u.images()
	if count := newImages(before, u.press("=").press("esc").images()); count > 0 {
		t.Errorf("the same picture has %d new tiles", count)
	}
	if count := newImages(before, u.press("down").images()); count == 0 || count > len(before)/4 {
		t.Errorf("selecting another cell changed %d of %d tiles", count, len(before))
	}
}

func TestImagesFollowTheTerminal(t *testing.T) {
	for name, msg := range map[string]tea.Msg{
		"size":       tea.WindowSizeMsg{Width: 100, Height: 30},
		"font":       tea.ImageSupportMsg{Protocol: tea.ImageProtocolSixel, CellWidth: 14, CellHeight: 28},
		"background": tea.BackgroundColorMsg{Color: color.RGBA{R: 0x20, G: 0x28, B: 0x30, A: 0xff}},
	} {
		u := walking(t, "five-cell").hasSixel()
		before := u.images()
		if after := u.send(msg).images(); after == nil || newImages(before, after) != len(after) {
			t.Errorf("a new %s kept some of the old picture", name)
		}
	}
}

func TestNoImageLiesOverText(t *testing.T) {
	const longMessage = ": x enter"
	for _, keys := range []string{"", "?", "g", "=", "b", "c", "f", "f c", "f " + longMessage, "v K", "8", "esc"} {
		for _, size := range []image.Point{{80, 24}, {140, 42}, {60, 18}} {
			u := walking(t, "six-point").hasSixel().resize(size.X, size.Y).press(keys)
			lines := strings.Split(u.screen(), "\n")
			for _, im := range u.images() {
				for _, line := range lines[im.Y : im.Y+im.Height] {
					under := []rune(line + strings.Repeat(" ", size.X))[im.X : im.X+im.Width]
					if strings.TrimSpace(string(under)) != "" {
						t.Fatalf("after %q, an image at %v covers text:\n%s", keys, boxOf(im), u.screen())
					}
				}
			}
		}
	}
	for _, key := range []string{"?", "g", "=", "b"} {
		if walking(t, "six-point").hasSixel().press(key).images() != nil {
			t.Errorf("an image stays after %s", key)
		}
	}
}

// Bubble Tea drops the rows of a Sixel image that do not fill a band of six.
func TestTilesAddUpToTheWholePicture(t *testing.T) {
	for _, cellHeight := range []int{15, 17, 18, 20} {
		u := walking(t, "six-point").hasImages(tea.ImageProtocolSixel, 9, cellHeight).press("8")
		shown := u.app.top().View(u.app.inner()).images[0]
		whole := shown.Pixels(u.app.Theme, shown.box.Dx()*9, shown.box.Dy()*cellHeight)
		missing := 0
		for at := 3; at < len(whole.Pix); at += 4 {
			missing += int(min(whole.Pix[at], 1))
		}
		for _, im := range u.images() {
			b := im.Image.Bounds()
			for y := b.Min.Y; y < b.Max.Y-b.Dy()%6; y++ {
				for x := b.Min.X; x < b.Max.X; x++ {
					_, _, _, alpha := im.Image.At(x, y).RGBA()
					missing -= int(min(alpha, 1))
				}
			}
		}
		if missing != 0 {
			t.Errorf("with characters %d high, %d pixels are missing", cellHeight, missing)
		}
	}
}

func TestAClickOnAnImageSelects(t *testing.T) {
	u := walking(t, "five-cell").hasSixel().press("4")
	u.send(tea.MouseClickMsg{X: 32, Y: 8, Button: tea.MouseLeft}).sees("w(D,E) =")
	u.press("2").send(tea.MouseClickMsg{X: 18, Y: 8, Button: tea.MouseLeft}).sees("N(C) = {D, A}")
	u = walking(t, "six-point").hasSixel().press("8")
	u.send(tea.MouseClickMsg{X: 32, Y: 12, Button: tea.MouseLeft}).sees("Range 4")
}

func TestASumIsCutShortOnlyIfItDoesNotFit(t *testing.T) {
	u := walking(t, "six-point prune=0 weight=inverse").press("6").resize(140, 42).doesNotSee("+ …")
	u.resize(80, 24).sees("+ …").press("=").doesNotSee("+ …")
}
