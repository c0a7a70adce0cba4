package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/mark"
	"snnlab/ui/report"
)

type checkFlags struct {
	sourceFlags
	answers, matrices []string
	step              string
}

func (env *Env) checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check SOURCE [ANSWER...]",
		Short: "Mark a hand calculation, and name the mistake",
		Long: `check marks answers written as on paper:

  d(1,6) = 1.02         N(C) = {A, D}         edges = A-B, A-C, B-C
  shared(A,B) = {C}     union(A,B) = {A,B,C}  w(A,B) = 1/3
  m = 5                 strength(1) = 2       in({1,2,3}) = 6
  tot({1,2,3}) = 6      Q({1,2,3},{4,5,6}) = 0.48
  best = {1,2,3},{4,5,6}                      dQ(3 -> {1,2}) = 0.24
  1 joins 2             3 joins {1,2}         4 stays

It exits with 0 if all are right, 1 if one is wrong, and 2 if one cannot be read.
The others are still marked.`,
		Example: `  snnlab check five-cell "N(C) = {A, D}" "w(A,B) = 1/3"
  snnlab check my-table.csv -k 3 --answers homework.txt
  snnlab check five-cell --matrix my-weights.csv`,
		Args: arguments(1, math.MaxInt),
	}
	flags.add(cmd)
	cmd.Flags().StringArrayVar(&flags.answers, "answers", nil, "read answers from `FILE`, one a line; repeat for more")
	cmd.Flags().StringArrayVar(&flags.matrices, "matrix", nil, "read a whole matrix from `FILE`")
	cmd.Flags().StringVar(&flags.step, "step", explain.Matrix.Name,
		"the `NAME` of the matrix's step: neighbors or edges for a 0/1 matrix")
	complete(cmd, "step", choice.Names(matrixSteps()))
	chooseFormat := addFormat(cmd, asText, asJSON)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		form, err := chooseFormat()
		if err != nil {
			return err
		}
		return env.check(cmd.Context(), args[0], args[1:], &flags, form)
	}
	return cmd
}

// matrixKinds gives the kind of matrix that belongs to each step that has one.
var matrixKinds = map[*explain.Step]*mark.Kind{
	explain.Neighbors: mark.ArrowMatrix,
	explain.Edges:     mark.CandidateMatrix,
	explain.Weights:   mark.WeightMatrix,
	explain.Matrix:    mark.WeightMatrix,
}

func matrixSteps() []*explain.Step {
	hasNoMatrix := func(step *explain.Step) bool { return matrixKinds[step] == nil }
	return slices.DeleteFunc(slices.Clone(explain.Steps), hasNoMatrix)
}

func (env *Env) check(ctx context.Context, name string, texts []string, flags *checkFlags, form format) error {
	isFile := func(name string) bool { return name != "-" }
	streams := slices.DeleteFunc(slices.Concat([]string{name}, flags.answers, flags.matrices), isFile)
	switch {
	case len(texts)+len(flags.answers)+len(flags.matrices) == 0:
		return errors.New("there is nothing to check; " +
			"give an answer such as 'm = 5', or --answers FILE, or --matrix FILE")
	case len(streams) > 1:
		return errors.New("standard input can be read only once; give the other as a file")
	}
	o, err := flags.open(ctx, env, name, preparing(model.ResultStages...))
	if err != nil {
		return err
	}
	result := o.Solved()
	script, err := env.readScript(ctx, result, texts, flags)
	if err != nil || script.Answers == nil {
		return cmp.Or(err, script.Failure(), errors.New("there is nothing to check; give an answer such as 'm = 5'"))
	}
	var notes []feedback.Note
	err = env.withProgress(ctx, true, func(ctx context.Context) (err error) {
		notes, err = feedback.Check(ctx, result, script.Answers...)
		return err
	})
	if err != nil {
		return err
	}
	env.say(slices.Concat(o.reading(), o.notes, explain.DiagonalCaveats(o.Working))...)
	err = env.print(ctx, func(out io.Writer) error {
		if form == asJSON {
			return report.CheckJSON(out, o.Source, notes, script.Unreadable)
		}
		return report.CheckText(out, o.Working, notes, env.ascii)
	})
	err = cmp.Or(err, script.Failure())
	if err == nil && !feedback.AllCorrect(notes) {
		return errWrong
	}
	return err
}

// readScript reads all the answers. A line or a matrix that cannot be read does not stop the others.
func (env *Env) readScript(
	ctx context.Context, r *model.Result, texts []string, flags *checkFlags,
) (script feedback.Script, err error) {
	step, err := chooseFlag("step", flags.step, matrixSteps())
	for _, text := range texts {
		err = cmp.Or(err, script.Add(r, "", text))
	}
	for _, path := range flags.answers {
		err = cmp.Or(err, env.read(path, func(in io.Reader) error { return script.AddFile(r, path, in) }))
	}
	if err != nil {
		return script, err
	}
	for _, path := range flags.matrices {
		err := env.read(path, func(in io.Reader) error {
			answer, err := feedback.ReadMatrix(ctx, r.Source, matrixKinds[step], "The matrix in "+path, in)
			if err == nil {
				script.Answers = append(script.Answers, answer)
			}
			return err
		})
		if err != nil {
			script.Unreadable = append(script.Unreadable, err)
		}
	}
	return script, nil
}

// read reads a file, or for "-" standard input.
func (env *Env) read(path string, read func(io.Reader) error) error {
	r := env.In
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return fmt.Errorf("%w; check the path", err)
		}
		defer func() { _ = file.Close() }()
		r = file
	}
	if err := read(r); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
