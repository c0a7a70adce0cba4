// Package link writes and reads the links of the web page. The part after the # is a command line, percent-encoded.
// Any further lines in it are the command's standard input, and a last line shows that none is missing.
package link

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"github.com/kballard/go-shellquote"
)

// MaxBytes is the longest fragment that is written or read. Mail and chat programs cut longer links.
const MaxBytes = 16_000

// ErrTooLong means that a fragment is past MaxBytes.
var ErrTooLong = fmt.Errorf("the link is past the limit of %d characters", MaxBytes)

// end follows the input. Without it, a link that was cut short would open other numbers.
const end = "end"

// Command is what a link holds.
type Command struct {
	Arguments []string
	Input     string // whole lines
}

// Fragment returns the part of the link after the #.
func (c Command) Fragment() string {
	text := shellescape.QuoteCommand(c.Arguments)
	if c.Input != "" {
		text += "\n" + c.Input + end
	}
	return url.PathEscape(text)
}

// At returns the link to the page at an address.
func (c Command) At(address string) (string, error) {
	fragment := c.Fragment()
	if len(fragment) > MaxBytes {
		return "", ErrTooLong
	}
	page, _, _ := strings.Cut(address, "#")
	return page + "#" + fragment, nil
}

// Parse reads the part of a link after the #.
func Parse(fragment string) (c Command, err error) {
	if len(fragment) > MaxBytes {
		return c, ErrTooLong
	}
	text, err := url.PathUnescape(fragment)
	if err != nil {
		return c, errors.New("the link is damaged at a % sign; copy all of it again")
	}
	line, input, _ := strings.Cut(text, "\n")
	input, hasEnd := strings.CutSuffix(input, "\n"+end)
	switch {
	case hasEnd:
		input += "\n"
	case input != "":
		return c, errors.New("the link is cut short; copy all of it again")
	}
	arguments, err := shellquote.Split(line)
	if err != nil {
		return c, errors.New("the link has a quote that is not closed; copy all of it again")
	}
	if len(arguments) > 0 && arguments[0] == "snnlab" {
		arguments = arguments[1:]
	}
	return Command{Arguments: arguments, Input: input}, nil
}

// CheckAddress says why an address cannot be that of the page, if it cannot.
func CheckAddress(address string) error {
	parsed, err := url.Parse(address)
	if err != nil || !isOnTheWeb(parsed) && !isRelative(parsed) {
		return fmt.Errorf("%q is not the page's address; write it in full, as in https://example.org/snnlab.html, "+
			"or as snnlab.html for a page beside the sheets", address)
	}
	return nil
}

func isOnTheWeb(address *url.URL) bool {
	return (address.Scheme == "https" || address.Scheme == "http") && address.Host != ""
}

// isRelative accepts ../snnlab.html. It refuses example.org/snnlab.html, which has lost its https://.
func isRelative(address *url.URL) bool {
	path, isPage := strings.CutSuffix(address.Path, ".html")
	hasHostName := strings.Contains(strings.Trim(path, "./"), ".")
	return address.Scheme == "" && isPage && !hasHostName
}
