package tui

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/progress"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// lesson plays a deck over a walk. The learner may wander off at any time; the
// narration then steps aside, so that it never contradicts the screen.
type lesson struct {
	player   *course.Player
	walk     *walk
	bookmark *bookmark
	greeting outcome
}

func newLesson(deck course.Deck, screen int, store progress.Store) *lesson {
	l := &lesson{bookmark: &bookmark{store: store}}
	if file, isFile := deck.(*course.Lesson); isFile {
		l.bookmark.key = file.Entry.Key
		if record, err := store.Load(file.Entry.Key); err != nil {
			l.greeting = complain(err)
		} else if screen == 0 && record.Screen > 0 && record.Screen < deck.Len() {
			screen, l.greeting = record.Screen+1, tell("Resumed where you stopped. PgUp goes back.")
		}
	}
	l.player = course.NewPlayer(deck, screen-1)
	l.walk = newWalk(l.player.Scene().Working, "")
	l.setScene()
	return l
}

// setScene returns the walk to what the narration speaks of.
func (l *lesson) setScene() {
	scene, w := l.player.Scene(), l.walk
	before := w.working()
	w.view = explain.View{Working: scene.Working, Place: scene.Place, ByLabel: l.player.Screen().ByLabel}
	if before.Source == scene.Working.Source && before != scene.Working && l.player.Open() == nil && l.isSameStep(scene) {
		w.view.Before = before
	}
	w.history, w.notes, w.pinned, w.nudging, w.playing.on = nil, nil, nil, false, false
	w.saved, w.savedAs, w.opening = scene.Working.Source, "", scene.Working.Settings
	w.view.NoCursor = l.player.Screen().Show == course.ShowPicture && scene.Place.Step != explain.Louvain
	w.view.Hide, w.view.Example = l.player.Hidden()
	l.player.Observe(scene.Working)
}

func (l *lesson) isSameStep(scene course.Scene) bool {
	return l.walk.page != nil && l.walk.page.Place.Step == scene.Place.Step
}

// wandered reports whether the screen has left what the narration speaks of.
func (l *lesson) wandered() bool {
	scene, w := l.player.Scene(), l.walk.working()
	return w.Source != scene.Working.Source || !w.Settings.Equal(scene.Working.Settings) || l.walk.view.Step != scene.Place.Step || l.walk.pinned != nil
}

func (l *lesson) onGoal() bool { return l.player.Open() != nil && l.player.Open().IsGoal() }

func (l *lesson) Unsaved() func(io.Writer) error { return l.walk.Unsaved() }

func (l *lesson) Update(msg tea.Msg, d display) outcome {
	o, handled := l.handle(msg, d)
	if o.close {
		l.bookmark.flush() // the menu is about to read it
	}
	if !handled {
		return o
	}
	return afterPrompts(l.walk.refreshed(o), func(o outcome) outcome {
		if l.walk.narrated = !l.wandered(); l.wandered() && l.walk.view.Example {
			l.walk.view.Hide, l.walk.view.Example = false, false
			o.cmd = tea.Batch(o.cmd, l.walk.refresh())
		}
		if l.walk.page != nil {
			l.player.Observe(l.walk.working())
		}
		return o
	})
}

func (l *lesson) handle(msg tea.Msg, d display) (o outcome, handled bool) {
	switch msg := msg.(type) {
	case shownMsg:
		o, l.greeting = l.greeting, outcome{}
		return o, true
	case bookmarkFailedMsg:
		if msg.bookmark == l.bookmark {
			return complain(msg.err), false
		}
	case tea.MouseClickMsg:
		return l.layout(d).click(msg.X, msg.Y), true
	case tea.KeyPressMsg:
		if o, handled := l.press(msg, d); handled {
			return o, true
		}
	}
	return l.walk.handle(msg, d)
}

func (l *lesson) press(msg tea.KeyPressMsg, d display) (o outcome, handled bool) {
	task := l.player.Open()
	switch {
	case l.walk.nudging && !key.Matches(msg, keys.PageDown, keys.PageUp):
		return o, false
	case key.Matches(msg, keys.Next) && l.player.Finished(), key.Matches(msg, keys.Enter) && l.player.Finished():
		o = l.walk.leave(d)
		o.close = o.close && !key.Matches(msg, keys.PageDown) // a clicker must never leave the lesson
	case key.Matches(msg, keys.Next), key.Matches(msg, keys.Enter) && (task == nil && !l.wandered() || l.player.GoalMet()):
		o = l.turn(l.player.Next)
	case task != nil && !task.IsGoal() && !l.wandered() && msg.Text != "" && unicode.IsDigit(msg.Code):
		// Someone who types a digit at a question is answering it.
		o.ask = l.askReply(task)
		o.ask.press(msg)
	case key.Matches(msg, keys.Previous):
		o = l.turn(l.player.Previous)
	case key.Matches(msg, keys.Reset):
		l.setScene()
	case key.Matches(msg, keys.Hint):
		if !l.player.Hint() {
			o = tell("There is no hint here.")
		}
	case key.Matches(msg, keys.Enter) && task != nil && !task.IsGoal():
		if l.wandered() {
			l.setScene()
		}
		o.ask = l.askReply(task)
	case key.Matches(msg, keys.Copy) && l.walk.working().Source.Name == "" && l.bookmark.key != "":
		o = copyCommand(d, []string{"lesson", l.player.Deck().(*course.Lesson).Entry.Name, "--screen", strconv.Itoa(l.player.Index() + 1)})
	default:
		return o, false
	}
	return o, true
}

func (l *lesson) turn(move func()) outcome {
	move()
	l.setScene()
	return outcome{cmd: l.bookmark.set(l.player.Bookmark(), l.player.Finished())}
}

// askReply keeps the field open until the reply is right.
func (l *lesson) askReply(task *course.Task) *prompt {
	return ask("Your answer:", "Type "+task.Example()+"; or hint.", "", func(text string) (outcome, error) {
		if strings.EqualFold(text, "hint") {
			l.player.Hint()
		} else if err := l.player.Reply(text); err != nil {
			return outcome{}, err
		}
		if l.player.Open() != nil {
			return outcome{ask: l.askReply(task)}, nil
		}
		l.setScene()
		return outcome{}, nil
	})
}

func (l *lesson) View(d display) []string { return l.layout(d).lines }

func (l *lesson) layout(d display) (f frame) {
	w, screen := l.walk, l.player.Screen()
	f.add(l.title(d))
	show, chrome := screen.Show, 2
	if l.wandered() && !l.onGoal() {
		show = course.ShowBoth
	}
	if !d.presenting {
		w.addTopRule(&f, d, show, w.addSettings(&f, d, fmt.Sprintf("%d %s", w.view.Step+1, w.view.Step)))
		chrome = 4
	} else if d.width < minWidth && show == course.ShowBoth && (w.page == nil || !w.page.Table.IsMatrix) {
		show = course.ShowPicture
	}
	const leastBody = 7
	narration := l.narration(d)
	lines := min(max(len(narration), max(7, min(9, (d.height-chrome)/4))), d.height-chrome-leastBody)
	w.addBody(&f, d, d.height-chrome-lines, show)
	f.add(narration...)
	f.add(l.underNarration(d, lines-len(narration))...)
	return f
}

func (l *lesson) title(d display) string {
	deck, place := l.player.Deck(), ""
	if deck.Len() > 0 {
		place = fmt.Sprintf("  %d/%d", l.player.Index()+1, deck.Len())
	}
	title := " " + d.Paint(explain.Selected, draw.Clip(d.Theme, d.Text(l.player.Screen().Title), d.width-len(place)-3))
	if full := spread(d, title, d.Paint(explain.Faint, d.Text(deck.Title())+place)); full != title {
		return full
	}
	return spread(d, title, d.Paint(explain.Faint, place))
}

func (l *lesson) narration(d display) []string {
	switch {
	case l.wandered() && l.onGoal():
		return paragraphs(d, "", slices.DeleteFunc(l.player.Narration(), func(line course.Line) bool { return line.Text == l.player.Screen().Text })...)
	case l.wandered():
		return paragraphs(d, "", explain.Entry{Text: "You are exploring. Press 0 to return to the lesson.", Tone: explain.Selected})
	case l.player.Finished():
		text := "Try the settings here, or press Enter for the menu."
		if d.presenting {
			text = ""
		}
		return paragraphs(d, "", explain.Entry{Text: "✓ That is the end of “" + l.player.Deck().Title() + "”.", Tone: explain.Good}, explain.Entry{Text: text})
	}
	return paragraphs(d, "", l.player.Narration()...)
}

// underNarration uses the room that is left for the selected row's arithmetic,
// unless that would give an answer away.
func (l *lesson) underNarration(d display, room int) []string {
	w := l.walk
	switch {
	case room <= 0 || w.page == nil:
		return nil
	case l.wandered():
		return w.arithmetic(d, room)
	case l.player.Open() != nil || l.player.Finished() || w.view.Hide || w.view.NoCursor && w.view.Step < explain.Modularity || l.player.Deck().Len() == 0:
		return nil
	}
	headline := paragraphs(d, "  ", explain.Entry{Text: "▸ " + w.page.Headline, Tone: explain.Faint})
	if len(headline) > room || w.page.Headline == "" {
		return nil
	}
	return append(draw.Fit(nil, room-len(headline)), headline...)
}

func (l *lesson) Keys() []key.Binding {
	next, back := keys.Labelled(keys.Next, "→", "next"), keys.Labelled(keys.Previous, "←", "back")
	hint, terms := keys.Brief(keys.Hint, "hint"), keys.Brief(keys.Glossary, "terms")
	switch task := l.player.Open(); {
	case l.walk.nudging:
		return l.walk.Keys()
	case l.player.GoalMet():
		return []key.Binding{next, back, terms}
	case l.onGoal():
		return []key.Binding{hint, keys.Undo, keys.Brief(keys.Reset, "start over"), keys.Labelled(keys.Next, "→", "reveal"), terms}
	case l.wandered():
		return []key.Binding{keys.Brief(keys.Reset, "return to the lesson"), keys.Undo, next, terms}
	case task != nil:
		return []key.Binding{keys.Brief(keys.Enter, "answer"), hint, keys.Labelled(keys.Next, "→", "reveal"), back, terms}
	case l.player.Finished():
		return []key.Binding{keys.Brief(keys.Enter, "menu"), back}
	}
	return []key.Binding{next, back, keys.Labelled(keys.Down, "↑/↓", "select"), terms, keys.Brief(keys.Back, "menu")}
}
