// Package shell writes commands that can be pasted into sh, cmd.exe and PowerShell alike.
package shell

import (
	"regexp"
	"runtime"
	"strings"

	"al.essio.dev/pkg/shellescape"
)

var (
	bare = regexp.MustCompile(`^[\w./:=+,-]+$`)
	// special is what some shell does not leave alone between double quotes.
	special = regexp.MustCompile("[\"$`!]|\\\\(?:\\\\|$)|%.*%")
)

// Command joins words into a command line.
func Command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word, runtime.GOOS == "windows")
	}
	return strings.Join(quoted, " ")
}

// quote uses double quotes, since cmd.exe knows no others. A word that they cannot hold gets the system's own form.
func quote(word string, isWindows bool) string {
	switch {
	case bare.MatchString(word):
		return word
	case !special.MatchString(word):
		return `"` + word + `"`
	case !isWindows:
		return shellescape.Quote(word)
	case strings.ContainsAny(word, "\"$`"):
		return "'" + strings.ReplaceAll(word, "'", "''") + "'" // for PowerShell
	}
	return `"` + word + `"`
}
