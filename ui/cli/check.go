package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/mark"
	"snnlab/ui/report"
)

type checkFlags struct {
	sourceFlags
	answers, matrix, step string
}

func (env *Env) checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check SOURCE [ANSWER...]",
		Short: "Mark a hand calculation, and name the slip",
		Long: `check marks answers written as on paper:

  d(1,6) = 1.02         N(C) = {A, D}         edges = A-B, A-C, B-C
  shared(A,B) = {C}     union(A,B) = {A,B,C}  w(A,B) = 1/3
  m = 5                 strength(1) = 2       in({1,2,3}) = 6
  tot({1,2,3}) = 6      Q({1,2,3},{4,5,6}) = 0.48
  best = {1,2,3},{4,5,6}                      dQ(3 -> {1,2}) = 0.24

It exits with 0 if all are right, 1 if one is wrong, and 2 if one cannot be read.`,
		Example: `  snnlab check five-cell 'N(C) = {A, D}' 'w(A,B) = 1/3'
  snnlab check my-table.csv -k 3 --answers homework.txt
  snnlab check five-cell --matrix my-weights.csv`,
		Args: arguments(1, math.MaxInt),
	}
	flags.add(cmd)
	cmd.Flags().StringVar(&flags.answers, "answers", "", "read answers from `FILE`, one a line")
	cmd.Flags().StringVar(&flags.matrix, "matrix", "", "read a whole matrix from `FILE`")
	cmd.Flags().StringVar(&flags.step, "step", "matrix", "the `NAME` of the matrix's step: neighbors or edges for a 0/1 matrix")
	complete(cmd, "step", matrixSteps)
	chooseFormat := addFormat(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := chooseFormat()
		if err != nil {
			return err
		}
		return env.check(cmd.Context(), args, &flags, format)
	}
	return cmd
}

var matrixSteps = []string{"neighbors", "edges", "weights", "matrix"}

func (env *Env) check(ctx context.Context, args []string, flags *checkFlags, format string) error {
	streams := slices.DeleteFunc([]string{args[0], flags.answers, flags.matrix}, func(name string) bool { return name != "-" })
	switch {
	case len(args) == 1 && flags.answers == "" && flags.matrix == "":
		return errors.New("there is nothing to check; give an answer such as 'm = 5', or --answers FILE, or --matrix FILE")
	case len(streams) > 1:
		return errors.New("standard input can be read only once; give the other as a file")
	}
	w, err := flags.open(ctx, env, args[0], needing(model.StageClusters))
	if err != nil {
		return err
	}
	answers, err := env.readAnswers(ctx, w, args[1:], flags)
	if err != nil {
		return err
	}
	var verdicts []mark.Verdict
	err = env.withProgress(ctx, true, func(ctx context.Context) (err error) {
		verdicts, err = mark.Mark(ctx, w, answers...)
		return err
	})
	if err != nil {
		return err
	}
	flags.report(env, w.Source, true)
	err = env.output(ctx, "", false, func(out io.Writer) error {
		if format == "json" {
			return report.CheckJSON(out, w, verdicts)
		}
		report.CheckText(out, w, verdicts, env.ascii)
		return nil
	})
	if err == nil && !report.AllCorrect(verdicts) {
		return errWrong
	}
	return err
}

func (env *Env) readAnswers(ctx context.Context, w *model.Working, texts []string, flags *checkFlags) (answers []mark.Answer, err error) {
	for _, text := range texts {
		more, err := mark.ParseAnswers(w, text)
		if err != nil {
			return nil, err
		}
		answers = append(answers, more...)
	}
	step, err := model.Choose(flags.step, matrixSteps)
	if err != nil {
		return nil, fmt.Errorf("step: %w", err)
	}
	kind := []mark.Kind{mark.ArrowMatrix, mark.CandidateMatrix, mark.WeightMatrix, mark.WeightMatrix}[slices.Index(matrixSteps, step)]
	err = env.read(flags.answers, func(r io.Reader) error {
		more, err := feedback.ReadAnswers(w, r)
		answers = append(answers, more...)
		return err
	})
	if err != nil {
		return nil, err
	}
	err = env.read(flags.matrix, func(r io.Reader) error {
		answer, err := feedback.ReadMatrix(ctx, w, kind, "The matrix in "+flags.matrix, r)
		answers = append(answers, answer)
		return err
	})
	return answers, err
}

// read reads a file, or for "-" standard input. It does nothing for "".
func (env *Env) read(path string, read func(io.Reader) error) error {
	if path == "" {
		return nil
	}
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
