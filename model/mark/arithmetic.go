package mark

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"snnlab/model/num"
)

// The grammar of arithmetic:
//
//	sum     = product { ("+" | "-") product }
//	product = signed { ("*" | "/") signed | power }     a power here starts with a bracket or a root
//	signed  = ("-" | "+") signed | power
//	power   = atom [ "^" signed ]
//	atom    = number ["%"] | "√" atom | a sum in (), [] or {}

var (
	superscripts = regexp.MustCompile(`[⁻⁰¹²³⁴-⁹]+`)
	recurring    = regexp.MustCompile(`(\d)[.,]\((\d+)\)`) // 0.(3), as many schools write it
	vulgar       = regexp.MustCompile(`[¼-¾⅐-⅞]`)
	mixedNumber  = regexp.MustCompile(`(^|[^\d.,/^])(\d+) +(?:and )?(\d+/\d+)`)
	thousands    = regexp.MustCompile(`\b[1-9]\d{0,2}(,\d{3})+\.\d`)
	token        = regexp.MustCompile(`(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,3})?|\pL+|\S`)
	wordFraction = regexp.MustCompile(
		`\b(?:(\pL+|\d+)[ -])?(half|halves|(?:third|quarter|fourth|fifth|sixth|seventh|eighth|ninth|tenth)s?)\b`,
	)

	asSigns = strings.NewReplacer(
		"×", "*", "·", "*", "⋅", "*", "∗", "*", "**", "^", "÷", "/", "⁄", "/", "∕", "/", "−", "-", "–", "-", "—", "-",
		"out of", "/", "divided by", "/", "over", "/", "times", "*", "plus", "+", "minus", "-", "negative", "-",
		"per cent", "%", "percent", "%", "sqrt", "√", "squared", "^2",
	)
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen " +
		"fourteen fifteen sixteen seventeen eighteen nineteen twenty")
	denominators = map[string]int{
		"half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8,
		"ninth": 9, "tenth": 10,
	}
	closers = map[string]string{"(": ")", "[": "]", "{": "}"}
)

// tokensOf turns words and special signs into digits and the signs of the grammar.
func tokensOf(text string) []string {
	asPower := func(digits string) string { return "^(" + norm.NFKC.String(digits) + ")" }
	text = superscripts.ReplaceAllStringFunc(text, asPower)
	text = recurring.ReplaceAllString(text, "$1.$2$2$2$2$2$2$2$2$2$2$2$2$2$2$2")
	text = vulgar.ReplaceAllString(text, " $0")
	text = strings.ToLower(norm.NFKC.String(text))
	text = wordFraction.ReplaceAllStringFunc(text, func(words string) string {
		m := wordFraction.FindStringSubmatch(words)
		parts := m[1]
		if parts == "" || parts == "a" || parts == "an" {
			parts = "1"
		}
		return fmt.Sprintf("(%s/%d)", parts, denominators[strings.TrimSuffix(m[2], "s")])
	})
	ungrouped := func(digits string) string { return strings.ReplaceAll(digits, ",", "") }
	text = thousands.ReplaceAllStringFunc(text, ungrouped)
	text = mixedNumber.ReplaceAllString(asSigns.Replace(text), "$1($2+$3)")
	tokens := token.FindAllString(text, -1)
	for at, word := range tokens {
		switch n := slices.Index(numberWords, word); {
		case n >= 0:
			tokens[at] = strconv.Itoa(n)
		case word == "x":
			tokens[at] = "*"
		}
	}
	return tokens
}

// calculator works out tokens. After its first failure it has none left.
type calculator struct {
	tokens  []string
	slack   float64
	failure error
}

func calculate(text string) (Figure, error) {
	const mostTokens = 2000
	tokens := tokensOf(text)
	if len(tokens) > mostTokens {
		return Figure{}, errors.New("it is too long")
	}
	c := calculator{tokens: tokens}
	value := c.sum()
	if len(c.tokens) > 0 {
		c.failf("%q is in the wrong place", c.tokens[0])
	}
	return Figure{Value: value, Places: placesOf(tokens), slack: c.slack}, c.failure
}

// placesOf returns the decimal places of a lone number, which may have a sign or a %, and else 0.
func placesOf(tokens []string) (places int) {
	isSign := func(t string) bool { return strings.Trim(t, "+-%()") == "" }
	digits := slices.DeleteFunc(slices.Clone(tokens), isSign)
	if len(digits) != 1 {
		return 0
	}
	mantissa, power, _ := strings.Cut(digits[0], "e")
	exponent, _ := strconv.Atoi(power)
	if at := strings.IndexAny(mantissa, ".,"); at >= 0 {
		places = len(mantissa) - at - 1
	}
	if slices.Contains(tokens, "%") {
		places += 2
	}
	return max(0, places-exponent)
}

func (c *calculator) failf(format string, args ...any) num.Value {
	if c.failure == nil {
		c.failure = fmt.Errorf(format, args...)
	}
	c.tokens = nil
	return num.Value{}
}

func (c *calculator) peek() string {
	if len(c.tokens) == 0 {
		return ""
	}
	return c.tokens[0]
}

func (c *calculator) take(sign string) bool {
	found := c.peek() == sign
	if found {
		c.tokens = c.tokens[1:]
	}
	return found
}

// checked refuses a value that is past what a float can hold.
func (c *calculator) checked(v num.Value) num.Value {
	if math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0) {
		return c.failf("it has no finite value")
	}
	return v
}

func (c *calculator) sum() num.Value {
	for v := c.product(); ; v = c.checked(v) {
		switch {
		case c.take("+"):
			v = v.Add(c.product())
		case c.take("-"):
			v = v.Sub(c.product())
		default:
			return v
		}
	}
}

func (c *calculator) product() num.Value {
	for v := c.signed(); ; v = c.checked(v) {
		switch {
		case c.take("*"), closers[c.peek()] != "", c.peek() == "√":
			v = v.Mul(c.signed())
		case c.take("/"):
			divisor := c.signed()
			if divisor.IsZero() {
				return c.failf("it divides by 0")
			}
			v = v.Div(divisor)
		default:
			return v
		}
	}
}

func (c *calculator) signed() num.Value {
	switch {
	case c.take("-"):
		return num.Value{}.Sub(c.signed())
	case c.take("+"):
		return c.signed()
	}
	base := c.atom()
	if !c.take("^") {
		return base
	}
	const mostExact = 4
	exponent := c.signed().Float()
	power := c.checked(num.Float(math.Pow(base.Float(), exponent)))
	if exponent < 0 || exponent > mostExact || exponent != math.Trunc(exponent) || c.failure != nil {
		return power
	}
	power = num.One
	for range int(exponent) {
		power = power.Mul(base)
	}
	return power
}

func (c *calculator) atom() num.Value {
	first := c.peek()
	switch {
	case first == "":
		return c.failf("it ends too soon")
	case c.take("√"):
		return c.checked(c.atom().Sqrt())
	case closers[first] != "":
		c.take(first)
		inner := c.sum()
		if !c.take(closers[first]) {
			return c.failf("its %s is not closed", first)
		}
		return inner
	}
	value, err := num.Parse(first)
	if err != nil {
		return c.failf("it has %q", clip(first))
	}
	c.take(first)
	number, written := num.Typed(value), []string{first}
	if c.take("%") {
		number, written = number.Div(num.Int(100)), append(written, "%")
	}
	if places := placesOf(written); places >= leastPlaces {
		c.slack += math.Pow10(-places)
	}
	return number
}
