package mark

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	choiceLead = regexp.MustCompile(
		`(?i)^\s*(?:(?:q|question) ?\d+\s*[.):]?\s*)?(?:(?:answer|option|choice)\s*:?\s+)?`,
	)
	choiceLetter = regexp.MustCompile(`(?i)^\(?([a-z])\s*(?:[.):,]\s*(.*))?$`)
)

// ParseChoice finds the choice that a reply means: by its whole text, by its letter, or by words that only it holds.
func ParseChoice(reply string, choices []string) (at int, found bool) {
	reply = strings.TrimSpace(choiceLead.ReplaceAllString(reply, ""))
	// A single letter is a choice's letter, unless it is exactly the text of a choice, as a cell's name can be.
	m := choiceLetter.FindStringSubmatch(reply)
	isText := func(choice string) bool { return wordsOf(choice) == wordsOf(reply) }
	at = slices.IndexFunc(choices, isText)
	isOnlyLetter := m != nil && m[2] == ""
	if at >= 0 && (!isOnlyLetter || strings.Trim(choices[at], ".") == reply) {
		return at, true
	}
	if m != nil {
		at = int(unicode.ToLower(rune(m[1][0])) - 'a')
		isAnother := func(choice string) bool {
			return at < len(choices) && choice != choices[at] && wordsOf(choice) == wordsOf(m[2])
		}
		return at, at < len(choices) && !slices.ContainsFunc(choices, isAnother)
	}
	if end := reason.FindStringIndex(reply); end != nil {
		reply = reply[:end[0]]
	}
	holds := func(choice string) bool { return strings.Contains(wordsOf(choice), wordsOf(reply)) }
	at = slices.IndexFunc(choices, holds)
	return at, at >= 0 && strings.TrimSpace(wordsOf(reply)) != "" && !slices.ContainsFunc(choices[at+1:], holds)
}

// wordsOf returns a text in small letters with no punctuation, and with a space on each side of every word.
func wordsOf(text string) string {
	words := strings.Fields(strings.ToLower(text))
	for i, word := range words {
		words[i] = strings.Trim(word, ".,;:!")
	}
	return " " + strings.Join(words, " ") + " "
}
