package glossary

import "slices"

// Known is the terms that a learner has been taught. A nil *Known is someone who knows them all.
type Known struct{ terms []*Term }

// With returns what is known once these terms are taught too.
func (k *Known) With(terms ...*Term) *Known {
	if k == nil {
		return nil
	}
	return &Known{terms: slices.Concat(k.terms, terms)}
}

// Has reports whether all of the terms are known.
func (k *Known) Has(terms ...*Term) bool {
	return k == nil || !slices.ContainsFunc(terms, func(t *Term) bool { return !slices.Contains(k.terms, t) })
}

// CanRead reports whether all the terms in a text are known.
func (k *Known) CanRead(text string) bool { return k == nil || k.Has(TermsIn(text)...) }

// TermsIn returns the terms that the words of a text stand for.
func TermsIn(text string) (terms []*Term) {
	for _, term := range Words(text) {
		if term != nil {
			terms = append(terms, term)
		}
	}
	return terms
}
