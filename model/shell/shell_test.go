package shell

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kballard/go-shellquote"
)

func TestWordsAsEachSystemNeedsThem(t *testing.T) {
	for word, want := range map[string][2]string{
		"--prune":        {"--prune", "--prune"},
		"A,B|C":          {`"A,B|C"`, `"A,B|C"`},
		"":               {`""`, `""`},
		`C:\my data.csv`: {`"C:\my data.csv"`, `"C:\my data.csv"`},
		"Ann's $1":       {`'Ann'"'"'s $1'`, `'Ann''s $1'`},
		"yes!":           {`'yes!'`, `"yes!"`},
	} {
		if got := [2]string{quote(word, false), quote(word, true)}; got != want {
			t.Errorf("%s gives %s, want %s", word, got, want)
		}
	}
}

func TestShReadsAnyWordBack(t *testing.T) {
	random, signs := rand.New(rand.NewPCG(1, 2)), []rune("aB1 '\"\\%#$`!&|,=γ")
	for range 2000 {
		word := make([]rune, random.IntN(5))
		for i := range word {
			word[i] = signs[random.IntN(len(signs))]
		}
		written := quote(string(word), false)
		if got, err := shellquote.Split(written); err != nil || !slices.Equal(got, []string{string(word)}) {
			t.Fatalf("%q is written %s, and read as %q", string(word), written, got)
		}
	}
}
