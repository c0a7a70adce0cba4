package course

import (
	"regexp"

	"snnlab/lessons/glossary"
)

// newTerm matches the words that a lesson marks as a new term.
var newTerm = regexp.MustCompile(`(?s)\*\*(.+?)\*\*`)

// taughtIn returns the terms that a text marks as new.
func taughtIn(text string) (terms []*glossary.Term) {
	for _, marked := range newTerm.FindAllStringSubmatch(text, -1) {
		terms = append(terms, glossary.TermsIn(marked[1])...)
	}
	return terms
}

// knownAfter returns the terms that the course has taught by the end of the named lesson.
// With no name, the learner is taken to know them all.
func knownAfter(name phrase) (*glossary.Known, error) {
	known := &glossary.Known{}
	switch name.text {
	case "":
		return nil, nil
	case "nothing":
		return known, nil
	}
	lessons, last, err := findBuiltIn(name)
	for _, lesson := range lessons[:last+1] {
		known = known.With(taughtIn(string(lesson.data))...)
	}
	return known, err
}

// checkTaught adds a flaw for each term that a text uses before it is taught.
func (found *flaws) checkTaught(p phrase, known *glossary.Known) {
	if found == nil {
		return
	}
	// A fact's name is never shown.
	for word, term := range glossary.Words(quotedFact.ReplaceAllString(p.text, " ")) {
		if term != nil && !known.Has(term) {
			found.addf(p.line, "%q is used before it is taught; introduce it as **%s**, or use another word",
				word, word)
		}
	}
}

var quotedFact = regexp.MustCompile(`\{\{\s*on\s+screen|(?s)\{\{.*?\}\}`)
