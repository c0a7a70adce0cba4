//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snnlab/lessons/homework"
	"snnlab/lessons/practice"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/disk"
	"snnlab/model/parallel"
	"snnlab/model/table"
	"snnlab/ui/report"
)

// The parts of a homework's folder.
const (
	homeworkFile = "homework.json"
	sheetsFolder = "sheets"
	keysFolder   = "keys"
)

func (env *Env) homeworkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "homework new|mark",
		Short: "Set a different sheet for each student, and mark a whole class",
		Args:  arguments(0, 0),
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(env.homeworkNewCommand(), env.homeworkMarkCommand())
	return cmd
}

type newFlags struct {
	source         sourceFlags
	roster, folder string
	students       int
	topics         []string
	seed           func() uint64
	hasSeed, force bool
}

func (env *Env) homeworkNewCommand() *cobra.Command {
	var flags newFlags
	cmd := &cobra.Command{
		Use:   "new [SOURCE] --roster FILE -o DIR",
		Short: "Write a sheet and a worked key for each student",
		Long: `new gives each student a table of their own, or with a SOURCE, other questions
on that table. Run it again with a longer roster to add students; no other
sheet changes. Give out only the folder "sheets".`,
		Example: `  snnlab homework new --students 60 --seed 7 -o week3
  snnlab homework new five-cell --students 12 --topics edges,weights -o quiz`,
		Args: arguments(0, 1),
	}
	cmd.Flags().StringVar(&flags.roster, "roster", "", "the class list's `FILE`, with a column of ids")
	cmd.Flags().IntVar(&flags.students, "students", 0, "with no roster, set `N` sheets, for s001, s002, ...")
	cmd.Flags().StringVarP(&flags.folder, "output", "o", "", "the folder, `DIR`, to write into")
	flags.seed = addSeed(cmd, "sheets")
	addTopics(cmd, &flags.topics)
	cmd.Flags().BoolVar(&flags.force, "force", false, "replace files that exist, and homework with other settings")
	flags.source.add(cmd, model.PartitionOption, model.AlgorithmOption, model.EdgeOption)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		flags.hasSeed = cmd.Flags().Changed("seed")
		hasCount := cmd.Flags().Changed("students")
		switch {
		case flags.folder == "":
			return errors.New("the homework needs a folder; pass -o DIR")
		case hasCount == (flags.roster != ""):
			return errors.New("say who the students are, with either --roster FILE or --students N")
		case len(args) == 0 && flags.source.reading != table.Options{}:
			return fmt.Errorf("%s is about a table's file, and no SOURCE is given", flags.source.reading.Flags()[0])
		}
		return env.setHomework(cmd.Context(), args, &flags)
	}
	return cmd
}

func (env *Env) setHomework(ctx context.Context, args []string, flags *newFlags) error {
	people, notes, err := env.readPeople(flags)
	if err != nil {
		return err
	}
	asked, more, err := env.askedPlan(ctx, args, flags)
	if err != nil {
		return err
	}
	notes = append(notes, more...)
	h, replaced, err := continueHomework(ctx, asked, flags)
	if err != nil {
		return err
	}
	earlier := len(h.Students)
	if err := h.Add(ctx, people); err != nil {
		return err
	}
	if err := writeHomework(ctx, h, earlier, replaced, flags); err != nil {
		return err
	}
	env.say(append(notes, notesOn(h, earlier, len(people), flags)...)...)
	return nil
}

func (env *Env) readPeople(flags *newFlags) (people []homework.Person, notes []string, err error) {
	if flags.roster == "" {
		people, err = homework.Numbered(flags.students)
		return people, nil, err
	}
	err = env.read(flags.roster, func(in io.Reader) error {
		var heading string
		people, heading, err = homework.ReadRoster(in, flags.roster)
		notes = []string{
			fmt.Sprintf("%s: %s, with the ids under %q", flags.roster, prose.Count(len(people), "student"), heading),
		}
		return err
	})
	return people, notes, err
}

// askedPlan returns as much of a plan as the command line gives.
func (env *Env) askedPlan(
	ctx context.Context,
	args []string,
	flags *newFlags,
) (plan homework.Plan, notes []string, err error) {
	topics, err := chooseTopics(flags.topics, practice.Topics)
	if err != nil {
		return plan, nil, err
	}
	if flags.topics != nil {
		plan.Topics = choice.Names(practice.InOrder(topics))
	}
	plan.Seed = flags.seed()
	if len(args) == 0 {
		for _, a := range flags.source.settings {
			plan.Settings = append(plan.Settings, a.Option.Name+"="+a.Value)
		}
		return plan, nil, nil
	}
	o, err := flags.source.open(ctx, env, args[0], preparing())
	if err != nil {
		return plan, nil, err
	}
	plan.Table, err = homework.TableOf(o.Working)
	return plan, append(o.reading(), o.notes...), err
}

// continueHomework returns the folder's homework if the flags agree with it. Otherwise it returns a new one, and
// any that this replaces.
func continueHomework(
	ctx context.Context,
	asked homework.Plan,
	flags *newFlags,
) (h, replaced *homework.Homework, err error) {
	old, err := readHomework(flags.folder)
	switch {
	case err == nil && agrees(asked, old.Plan, flags.hasSeed):
		return old, nil, nil
	case err == nil && !flags.force:
		return nil, nil, fmt.Errorf("%s has homework with another seed, table, topics or settings. To add students, "+
			"leave those out. To replace every sheet, pass --force", flags.folder)
	case err != nil && !errors.Is(err, fs.ErrNotExist) && !flags.force:
		return nil, nil, err
	}
	if asked.Topics == nil {
		if asked.Topics, err = asked.SuitedTopics(ctx); err != nil {
			return nil, nil, err
		}
	}
	return &homework.Homework{Format: homework.Format, Plan: asked}, old, nil
}

// agrees reports whether all that is asked for is as it was.
func agrees(asked, old homework.Plan, hasSeed bool) bool {
	seedAgrees := !hasSeed || asked.Seed == old.Seed
	topicsAgree := asked.Topics == nil || slices.Equal(asked.Topics, old.Topics)
	asksForTables := asked.Settings != nil || asked.Table != ""
	hasSameTables := asked.Table == old.Table && maps.Equal(valuesOf(asked.Settings), valuesOf(old.Settings))
	return seedAgrees && topicsAgree && (hasSameTables || !asksForTables)
}

// valuesOf returns the last value of each setting, so that the order of the flags does not matter.
func valuesOf(settings []string) map[string]string {
	values := map[string]string{}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = value
	}
	return values
}

func readHomework(folder string) (h *homework.Homework, err error) {
	path := filepath.Join(folder, homeworkFile)
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if h, err = homework.Read(file); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return h, nil
}

func filesOf(person homework.Person) (sheet, key string) {
	return filepath.Join(sheetsFolder, person.FileName("sheet", ".html")),
		filepath.Join(keysFolder, person.FileName("key", ".html"))
}

// writeHomework writes the files of the new students, and any that an earlier one has lost.
func writeHomework(
	ctx context.Context,
	h *homework.Homework,
	earlier int,
	replaced *homework.Homework,
	flags *newFlags,
) error {
	files := make([][]report.File, len(h.Students))
	err := parallel.Each(ctx, "writing sheets", len(files), func(ctx context.Context, _, i int) (err error) {
		isWanted := func(name string) bool { return i >= earlier || !disk.IsTaken(filepath.Join(flags.folder, name)) }
		files[i], err = studentFiles(ctx, h.Students[i], isWanted)
		return err
	})
	if err != nil {
		return err
	}
	all := slices.Concat(files...)
	if err := refuseTaken(flags.folder, all, flags.force); err != nil {
		return err
	}
	// This goes first, since the sheets can be made again from it.
	if err := os.MkdirAll(flags.folder, 0o777); err != nil {
		return err
	}
	if err := disk.Write(filepath.Join(flags.folder, homeworkFile), true, h.Write); err != nil {
		return err
	}
	if replaced != nil {
		for _, student := range replaced.Students {
			sheet, key := filesOf(student.Person)
			err = errors.Join(err, remove(flags.folder, sheet), remove(flags.folder, key))
		}
	}
	return errors.Join(err, writeAll(ctx, flags.folder, all, true))
}

// studentFiles returns a student's sheet and key, as far as they are wanted.
func studentFiles(ctx context.Context, s homework.Student, isWanted func(string) bool) ([]report.File, error) {
	sheet, key := filesOf(s.Person)
	names := slices.DeleteFunc([]string{sheet, key}, func(name string) bool { return !isWanted(name) })
	if len(names) == 0 {
		return nil, nil
	}
	paper, err := s.Open(ctx)
	if err != nil {
		return nil, err
	}
	var files []report.File
	for _, name := range names {
		write := report.Sheet
		if name == key {
			write = report.Key
		}
		data, err := write(ctx, paper)
		if err != nil {
			return nil, err
		}
		files = append(files, report.File{Name: name, Data: data})
	}
	return files, nil
}

func remove(folder, name string) error {
	if err := os.Remove(filepath.Join(folder, name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func notesOn(h *homework.Homework, earlier, onRoster int, flags *newFlags) (notes []string) {
	isSet := func(name string) bool { return slices.Contains(h.Plan.Topics, name) }
	others := slices.DeleteFunc(choice.Names(practice.Topics), isSet)
	if len(others) > 0 && flags.topics == nil && earlier == 0 {
		notes = append(notes, "this table gives no fair question on "+strings.Join(others, " or "))
	}
	if likeness := h.Likeness(); likeness != "" {
		notes = append(notes, likeness)
	}
	if gone := len(h.Students) - onRoster; gone > 0 {
		notes = append(
			notes,
			fmt.Sprintf("the homework keeps %s that this roster does not have", prose.Count(gone, "student")),
		)
	}
	note := fmt.Sprintf("set %s of %s, from seed %d", prose.Count(len(h.Students)-earlier, "sheet"),
		prose.Count(len(h.Students[0].Questions), "question"), h.Plan.Seed)
	if earlier > 0 {
		note += fmt.Sprintf(", and kept the %d that were there", earlier)
	}
	return append(notes, note, fmt.Sprintf("give out only what is in %s; the rest has the answers",
		filepath.Join(flags.folder, sheetsFolder)))
}
