package report

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/glossary"
	"snnlab/model"
)

// Plain takes a deck line by line, with no drawing and no cursor movement, as a
// screen reader needs it.
type Plain struct {
	Player *course.Player
	ASCII  bool
	Moved  func() // called whenever the player's place changes

	text    textDocument
	working *model.Working
	spoken  string // what the present screen has said, for the glossary
}

const plainHelp = "Press Enter to go on or to reveal an answer. You can also type an answer, hint, back, again, terms, " +
	"a setting such as \"set k 3\", help or quit."

// Run plays until the deck ends, the input does, or the user quits.
func (p *Plain) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	p.text = newText(out, p.ASCII)
	p.say(p.Player.Deck().Title() + ". " + plainHelp)
	p.screen(ctx)
	for lines := bufio.NewScanner(in); !p.Player.Finished(); {
		if _, err := io.WriteString(out, "> "); err != nil {
			return err
		}
		if !lines.Scan() || !p.obey(ctx, strings.TrimSpace(lines.Text())) {
			p.say("")
			return lines.Err()
		}
	}
	p.say("That is the end of the lesson.")
	return nil
}

func (p *Plain) say(text string) {
	text = strings.NewReplacer(course.Emphasis, "", "\u00a0", " ", "✓ ", "", "✗ ", "").Replace(text)
	p.spoken += text + "\n"
	p.text.printf("%s\n", p.text.Text(text))
}

func (p *Plain) narrate() {
	for _, line := range p.Player.Narration() {
		p.say(line.Text)
	}
	if task := p.Player.Open(); task != nil && !task.IsGoal() {
		p.say("Type " + task.Example() + ".")
	}
}

func (p *Plain) screen(ctx context.Context) {
	if p.Player.Finished() {
		return
	}
	p.working, p.spoken = p.Player.Scene().Working, ""
	place := fmt.Sprintf("Screen %d", p.Player.Index()+1)
	if total := p.Player.Deck().Len(); total > 0 {
		place += fmt.Sprintf(" of %d", total)
	}
	p.say("\n" + place + ": " + p.Player.Screen().Title)
	p.describe(ctx)
	p.narrate()
}

// describe reads the step's table out row by row, each entry with its heading.
func (p *Plain) describe(ctx context.Context) {
	view := explain.View{Working: p.working, Place: p.Player.Scene().Place}
	view.Hide, view.Example = p.Player.Hidden()
	if err := p.working.Prepare(ctx, view.Step.Needs()|view.Step.Extras(p.working)); err != nil {
		p.say(err.Error())
		return
	}
	page := explain.Open(view)
	p.say("Settings: " + explain.Summary(p.working) + ".")
	if view.Hide && !page.Picture.Scatter && page.Picture.Edges != nil {
		p.say("The picture joins " + page.Picture.Describe() + ".")
	}
	omitted := ""
	if t := page.Table; t.Rows > 0 {
		var grid [][]string
		grid, omitted = entries(t, 16)
		p.say("Table: " + t.Title + ".")
		for _, row := range grid[1:] {
			var parts []string
			for c, entry := range row {
				if entry = strings.NewReplacer("┃", "cut", "·", "").Replace(entry); entry != "" {
					parts = append(parts, strings.TrimPrefix(grid[0][c]+": "+entry, ": "))
				}
			}
			p.say(strings.Join(parts, "; ") + ".")
		}
	}
	for _, note := range notes(page.Table, omitted) {
		if !strings.Contains(note, "┃") {
			p.say(note)
		}
	}
}

// obey carries out one line, and reports whether to go on.
func (p *Plain) obey(ctx context.Context, line string) bool {
	task := p.Player.Open()
	setting, isSetting := strings.CutPrefix(line, "set ")
	switch command := strings.ToLower(line); {
	case command == "quit" || command == "q":
		return false
	case command == "" || command == "back":
		map[string]func(){"": p.Player.Next, "back": p.Player.Previous}[command]()
		p.Moved()
		p.screen(ctx)
	case command == "again":
		p.screen(ctx)
	case command == "hint" && p.Player.Hint():
		p.narrate()
	case command == "hint":
		p.say("There is no hint here.")
	case command == "terms":
		for _, term := range glossary.In(p.spoken) {
			p.say(term.Name + ": " + term.Meaning)
		}
	case isSetting:
		p.set(ctx, setting)
	case task != nil && !task.IsGoal() && command != "help":
		if err := p.Player.Reply(line); err != nil {
			p.say(model.Printable(err.Error()))
		} else if p.Player.Open() == nil {
			p.screen(ctx)
		} else {
			p.narrate()
		}
	default:
		p.say(plainHelp)
	}
	return true
}

func (p *Plain) set(ctx context.Context, text string) {
	assignment, err := model.ParseAssignment(text)
	next := p.working
	if err == nil {
		next, _, err = p.working.Assign(assignment)
	}
	if err == nil {
		err = next.Prepare(ctx, model.StageClusters)
	}
	if err != nil {
		p.say(model.Printable(err.Error()))
		return
	}
	before := p.working
	p.working = next
	p.describe(ctx)
	p.say(explain.Change(before, next, p.Player.Scene().Place.Step))
	if p.Player.Observe(next); p.Player.GoalMet() {
		p.say("You have reached the goal.")
	}
}
