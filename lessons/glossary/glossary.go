// Package glossary defines the terms that the screens use.
package glossary

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Term is a word or a sign, and its meaning.
type Term struct {
	Name, Meaning string
}

// Terms lists the terms of the course. Each meaning uses only the terms before it.
var Terms []*Term

var byWord = map[string]*Term{}

// define adds a term. Words lists each way in which it is written, in any letter
// case. A word that ends in "(" is the term only before a bracket.
func define(name, words, meaning string) *Term {
	term := &Term{Name: name, Meaning: meaning}
	Terms = append(Terms, term)
	for word := range strings.FieldsSeq(words) {
		byWord[folded(word)] = term
	}
	return term
}

// Lookup returns the term that a word or a sign stands for, or nil.
func Lookup(word string) *Term { return byWord[folded(word)] }

// folded ignores the case of Latin letters only, since Σ and σ are different signs.
func folded(word string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return r
		}
		return unicode.ToLower(r)
	}, word)
}

// Words divides an author's text into words and what lies between them, and
// yields each piece with the term that it stands for, or nil.
func Words(text string) iter.Seq2[string, *Term] {
	isInWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '⁺' }
	return func(yield func(string, *Term) bool) {
		for text != "" {
			rest := strings.TrimLeftFunc(text, isInWord)
			if rest == text {
				_, size := utf8.DecodeRuneInString(text)
				rest = text[size:]
			}
			word := text[:len(text)-len(rest)]
			term := Lookup(word)
			if called := Lookup(word + "("); called != nil && strings.HasPrefix(rest, "(") {
				term = called
			}
			if !yield(word, term) {
				return
			}
			text = rest
		}
	}
}

// Sorted returns the terms once each, in the order of Terms. Any that are
// defined elsewhere come last.
func Sorted(terms []*Term) (sorted []*Term) {
	for _, term := range slices.Concat(Terms, terms) {
		if slices.Contains(terms, term) && !slices.Contains(sorted, term) {
			sorted = append(sorted, term)
		}
	}
	return sorted
}
