package prosetest

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Symbols gives the value of each name in a formula, such as "m" or "d(A,B)".
type Symbols map[string]Value

// Evaluate works out a formula as it is printed. It reports false for one that
// has an unknown name or an ellipsis, or is no formula at all.
func Evaluate(formula string, symbols ...Symbols) (Value, bool) {
	p := parser{rest: formula, symbols: symbols}
	v := p.sum()
	return v, !p.failed && p.rest == ""
}

// parser reads a formula by recursive descent. Signs are spaced as the pages
// space them, so a formula with a stray or missing space is not read.
type parser struct {
	rest    string
	symbols []Symbols
	failed  bool
}

func (p *parser) takes(sign string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, sign)
	return found
}

func (p *parser) sumUpTo(closing string) Value {
	v := p.sum()
	if !p.takes(closing) {
		p.failed = true
	}
	return v
}

func (p *parser) sum() Value {
	for v := p.product(); ; {
		switch {
		case p.takes(" + "):
			v = v.plus(p.product())
		case p.takes(" − "):
			v = v.minus(p.product())
		case p.takes(" ∪ "):
			v = v.union(p.product())
		case p.takes(" ∩ "):
			v = v.intersection(p.product())
		default:
			return v
		}
	}
}

func (p *parser) product() Value {
	for v := p.factors(); ; {
		switch {
		case p.takes("·"), p.takes(" × "):
			v = v.times(p.factors())
		case p.takes("/"):
			v = v.over(p.factors())
		default:
			return v
		}
	}
}

// factors reads things that are multiplied with no sign between them. They bind
// more tightly than a division, so x/2m is x/(2m).
func (p *parser) factors() Value {
	if p.takes("−") {
		return Number(0).minus(p.factors())
	}
	v := p.power()
	for !p.failed && (strings.HasPrefix(p.rest, "(") || p.nextName() != "") {
		v = v.times(p.power())
	}
	return v
}

func (p *parser) power() Value {
	v := p.atom()
	if p.takes("²") {
		return v.size().times(v.size())
	}
	return v
}

// nextName returns the longest known name that the rest starts with.
func (p *parser) nextName() (longest string) {
	const longestName = 24
	for size := min(len(p.rest), longestName); size > 0; size-- {
		if _, found := p.lookup(p.rest[:size]); found {
			return p.rest[:size]
		}
	}
	return ""
}

func (p *parser) lookup(name string) (v Value, found bool) {
	for _, symbols := range p.symbols {
		if v, found = symbols[name]; found {
			break
		}
	}
	return v, found
}

func (p *parser) atom() Value {
	switch name := p.nextName(); {
	case p.takes("exp("):
		return p.sumUpTo(")").through(math.Exp)
	case name != "":
		p.takes(name)
		v, _ := p.lookup(name)
		return v
	case p.takes("("):
		return p.sumUpTo(")")
	case p.takes("|"):
		return p.sumUpTo("|").size()
	case p.takes("√"):
		return p.atom().through(math.Sqrt)
	case p.takes("{"):
		return p.set()
	}
	return p.number()
}

func (p *parser) set() Value {
	members, rest, isClosed := strings.Cut(p.rest, "}")
	p.rest = rest
	if !isClosed || strings.Contains(members, "…") {
		p.failed = true
	}
	return Set(strings.FieldsFunc(members, func(r rune) bool { return r == ',' || r == ' ' })...)
}

var numberPattern = regexp.MustCompile(`^\d+(?:\.(\d+))?(?:e([-+]?\d+))?`)

// number takes a number as rounded if it has three places or more, an exponent, or seven digits.
func (p *parser) number() Value {
	match := numberPattern.FindStringSubmatch(p.rest)
	if match == nil {
		p.failed = true
		return Value{}
	}
	p.takes(match[0])
	x, err := strconv.ParseFloat(match[0], 64)
	p.failed = p.failed || err != nil
	places, exponent := len(match[1]), match[2]
	if places < 3 && exponent == "" && x < 1e6 {
		return Number(x)
	}
	power, _ := strconv.Atoi(exponent) // 0 if there is none
	halfUnit := math.Pow10(power-places) / 2
	return between(x-halfUnit, x+halfUnit)
}
