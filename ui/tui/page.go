package tui

import (
	"context"
	"image/color"
	"io"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
	"snnlab/lessons/prose"
)

// Browser is what the web page does for the program.
type Browser interface {
	Show(PageFrame)
	ChooseFile()
	AskForPaste()
	Download(name string, data []byte)
	Copy(text string)
	// Hold gives the table that a frame's OnTable is for.
	Hold(table string)
}

// PageSetup is the surroundings of the program in a web page.
type PageSetup struct {
	Browser Browser
	Address string // of the page, for links
	Store   progress.Store
	Shelf   course.Shelf
}

// The messages that only the web page sends. It also sends those of a terminal, and ReplyMsg.
type (
	// InputMsg is all that the user has done since the last one. Frames tell the page its Number.
	InputMsg struct {
		Number int
		Msgs   []tea.Msg
	}
	// LookMsg gives the page's background, and the width of a character as a share of its height.
	LookMsg struct {
		Background color.Color
		Aspect     float64
	}
	// FieldMsg is the new text of the open field.
	FieldMsg string
	// FilesMsg is files that were chosen or dropped together.
	FilesMsg []File
	// LinkMsg is what a link has led to: a view, or an error and the menu. The page shows nothing before the first.
	LinkMsg struct {
		Start Start
		Err   error
		// Table is what Hold gave before the page was loaded again, if Start is a walk on that.
		Table string
		// IsHidden says that the page is in plain mode, where no screen is seen.
		IsHidden bool
	}
	// NoticeMsg is something to tell the user.
	NoticeMsg struct{ Err error }
)

// page is the root model in a web page. It draws no frame itself, but gives each to the browser.
type page struct {
	*app
	PageSetup
	handled  int // the Number of the last InputMsg
	hasBegun bool
	lessons  []course.Entry // those that a link can open
	linked   screen         // the one that the last link opened
	held     heldTable
}

// NewPage returns the program for a web page. It never quits.
func NewPage(ctx context.Context, setup PageSetup) *tea.Program {
	return tea.NewProgram(newPage(ctx, setup), tea.WithContext(ctx), tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithColorProfile(colorprofile.TrueColor))
}

func newPage(ctx context.Context, setup PageSetup) *page {
	p := &page{app: newApp(ctx, Start{Store: setup.Store}), PageSetup: setup}
	p.host, p.Profile, p.SplitsEmoji = pageHost{p}, colorprofile.TrueColor, false
	p.stack = []screen{&menu{store: setup.Store, shelf: setup.Shelf}}
	p.lessons, _ = setup.Shelf.List() // the menu reports a failure
	return p
}

func (p *page) Init() tea.Cmd { return nil }

func (p *page) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd := p.take(msg)
	return p, tea.Batch(cmd, p.rescuer.follow(p.stack))
}

func (p *page) take(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case InputMsg:
		var cmds []tea.Cmd
		for _, each := range msg.Msgs {
			cmds = append(cmds, p.take(each))
		}
		p.handled = msg.Number
		return tea.Batch(cmds...)
	case LinkMsg:
		return p.follow(msg)
	case LookMsg:
		const cellHeight = 1000 // only the ratio counts
		p.support.CellWidth, p.support.CellHeight = int(msg.Aspect*cellHeight), cellHeight
		return p.handle(tea.BackgroundColorMsg{Color: msg.Background})
	case NoticeMsg:
		return p.carryOut(decline(msg.Err))
	case tea.WindowSizeMsg:
		return p.handle(msg)
	}
	if !p.hasBegun {
		return nil
	}
	switch msg := msg.(type) {
	case FieldMsg:
		if p.prompt != nil {
			p.prompt.replace(string(msg))
		}
		return nil
	case ReplyMsg:
		p.prompt, p.message = nil, prose.Line{}
		return p.send(msg)
	case FilesMsg:
		p.prompt, p.message = nil, prose.Line{}
		return p.carryOut(p.openFiles(msg))
	}
	return p.handle(msg)
}

// follow opens a link's view. Only a screen with an unsaved table stays under it.
func (p *page) follow(link LinkMsg) tea.Cmd {
	isFirst := !p.hasBegun
	failure := p.saveProgress()
	p.hasBegun, p.prompt, p.message, p.blank = true, nil, prose.Line{}, false
	p.dropScreens(func(s screen) bool { return !isUnsaved(s) })
	copyOfTable := p.keptAs(link.Table)
	if link.Table != "" && slices.ContainsFunc(p.stack, isUnsaved) {
		link.Start = Start{Store: p.Store, Present: p.presenting} // it is still open
	}
	link.Start.Unsaved = link.Start.Unsaved || copyOfTable != ""
	p.open(link.Start)
	p.isVector, p.linked = p.wantsImages, p.top()
	shown := p.send(shownMsg{})
	var o outcome
	switch {
	case link.Err != nil:
		o.say = prose.Wrong.Linef("This link does not work. %s", prose.Message(link.Err.Error()))
	case copyOfTable != "":
		p.rescuer.adopt(p.top(), copyOfTable)
		o = tell(stillUnsaved)
	case isFirst && !link.IsHidden && link.Table == "":
		o = p.offerKept()
	default:
		o = complain(failure)
	}
	return tea.Batch(shown, p.carryOut(o))
}

// offerKept opens the last unsaved table of an earlier visit. If a link has opened a view, it says where that table is.
func (p *page) offerKept() outcome {
	kept := p.host.keptTables()
	switch {
	case kept == nil:
		return outcome{}
	case len(p.stack) == 1:
		return kept[0].open()
	}
	return tell("Your unsaved table is at the end of the menu.")
}

// keptAs returns the path under which the store keeps a table that is not open, or "" if it does not.
func (p *page) keptAs(table string) string {
	if table == "" {
		return ""
	}
	for _, path := range p.Store.Rescued() {
		if data, err := p.Store.Read(path); err == nil && string(data) == table && !p.rescuer.has(path) {
			return path
		}
	}
	return ""
}

func (p *page) View() tea.View {
	if p.hasBegun && p.width > 0 {
		p.Browser.Show(p.pageFrame())
	}
	return tea.View{}
}
