package table

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"snnlab/model"
)

// Each of these matches a folded heading. They are all that the reader knows of words.
var (
	nameHeading = pattern(`^(|id|cell|point|name|barcode|sample|node|index|row|rowname|obs|no|nr|unnamed\d+)s?` +
		`(id|name|barcode|number|no)?s?$|^(coordinates|lists)$`)
	labelHeading = pattern(`^(cell|true|orig|bulk)?(label|type|group|class|ident|annotation|category|batch|species)s?` +
		`(id|no)?$|^(leiden|louvain)|snnres|clusters?(id|no|number|label)?$`)
	axisHeading = pattern(`^([xyz]|x?(pc|pca|dim|umap|tsne|gene|coord|component|feature|axis)\d+)$`)

	// Components are all that a tool clusters on, and an embedding is only drawn.
	componentHeading = pattern(`^x?(pc|pca|harmony|lsi)\d+$`)
	embeddingHeading = pattern(`(umap|tsne)(\d|[xy])$`)

	// Whole numbers under these may name a thing or a group of things, and not measure it.
	identifierHeading = pattern(`^id|(id|identifier|no|nr|num|number|nummer|numero|code|key|index|idx)$`)
	groupHeading      = pattern(`^(patient|paciente|donor|subject|participant|individual|mouse|animal|plate|well|` +
		`lane|rep|replicate|run|site|year|date|target|outcome|condition|treatment|sex|gender|stage|community)$`)

	fromHeading     = pattern(`^(from|source|src)(node|cell)?(id)?$|^(i|row|(var|node|cell|item|vertex|point)[1a])$`)
	toHeading       = pattern(`^(to|target|dst)(node|cell)?(id)?$|^(j|col|(var|node|cell|item|vertex|point)[2b])$`)
	neighborHeading = pattern(`^(k?nn|(nearest)?neighbou?rs?)(index|idx)?\d*$`)
	distanceHeading = pattern(`^(d|dist)$|dist(an[cz]|$)|^dist(km|m|cm|mm)$|dissimilar`)
	weightHeading   = pattern(`^(w|adjacency|connectivit(y|ies))$|weight($|[^e])|similarit`)
)

// fold reduces a heading to what matters when headings are compared.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text))
}

// isUnnamed reports whether a heading is blank, or is what readr or pandas put in place of a blank one.
func isUnnamed(text string) bool {
	return fold(text) == "" || text == "...1" || strings.HasPrefix(text, "Unnamed: ")
}

func isNameHeading(text string) bool     { return isUnnamed(text) || nameHeading().MatchString(fold(text)) }
func isLabelHeading(text string) bool    { return labelHeading().MatchString(fold(text)) }
func isAxisHeading(text string) bool     { return axisHeading().MatchString(fold(text)) }
func isFromHeading(text string) bool     { return fromHeading().MatchString(fold(text)) }
func isToHeading(text string) bool       { return toHeading().MatchString(fold(text)) }
func isNeighborHeading(text string) bool { return neighborHeading().MatchString(fold(text)) }

// isKnownHeading reports whether a field is a word that often heads a column.
func isKnownHeading(text string) bool {
	switch {
	case fold(text) == "":
		return false
	case isNameHeading(text), isAxisHeading(text), isLabelHeading(text), isNeighborHeading(text):
		return true
	}
	return len(text) > 1 && (isFromHeading(text) || isToHeading(text) || kindHeaded(text) != "")
}

// inverted is a heading such as "1 − similarity" or "1/distance", in which a word means its opposite.
var inverted = pattern(`(?i)1\s*[-−/]|inverse|^\s*[-−]|exp\(`)

// kindHeaded returns the kind of number that a heading names, or "".
func kindHeaded(text string) model.Kind {
	switch {
	case inverted().MatchString(text):
	case distanceHeading().MatchString(fold(text)):
		return model.Distances
	case weightHeading().MatchString(fold(text)):
		return model.Weights
	}
	return ""
}

func headsPairs(line row) bool {
	return slices.ContainsFunc(line.fields, isFromHeading) && slices.ContainsFunc(line.fields, isToHeading)
}

func headsLists(line row) bool {
	neighbors := count(line.fields, isNeighborHeading)
	return neighbors > 0 && (isNameHeading(line.at(0)) || neighbors == len(line.fields))
}
