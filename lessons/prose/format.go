package prose

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"snnlab/lessons/glossary"
	"snnlab/model"
	"snnlab/model/num"
)

// Textf makes a text from a format, in which %s or %d stands for the next
// argument, %% for a percent sign, and [word] marks a term of the glossary.
//
// A Text keeps its spans, a num.Value or an int becomes a number, and anything
// else becomes plain words. An argument is never read as markup, so a user's
// name is safe in one. As with fmt, a fault in the format shows as "%!".
func Textf(format string, args ...any) Text {
	if false {
		_ = fmt.Sprintf(format, args...) // this makes go vet check each call
	}
	text := make(Text, 0, 2*len(args)+1)
	for {
		at := strings.IndexAny(format, "%[")
		if at < 0 {
			text = append(text, Words(format)...)
			if len(args) > 0 {
				return append(text, Words("%!(extra)")...)
			}
			return text
		}
		text = append(text, Words(format[:at])...)
		switch format = format[at:]; {
		case format[0] == '[':
			var word string
			word, format, _ = strings.Cut(format[1:], "]")
			text = append(text, marked(word, format)...)
		case strings.HasPrefix(format, "%%"):
			text, format = append(text, Words("%")...), format[2:]
		case !strings.HasPrefix(format, "%s") && !strings.HasPrefix(format, "%d"):
			// go vet accepts %q and %.2f, which mean nothing here.
			return append(text, Words("%!(verb)")...)
		case len(args) == 0:
			return append(text, Words("%!(missing)")...)
		default:
			text = append(text, argument(args[0])...)
			format, args = format[2:], args[1:]
		}
	}
}

// marked returns a word as its term. What follows it tells d( from d.
func marked(word, following string) Text {
	term := glossary.Lookup(word)
	if called := glossary.Lookup(word + "("); called != nil && strings.HasPrefix(following, "(") {
		term = called
	}
	if term == nil {
		return Words("%!(no term " + word + ")")
	}
	return Term(word, term)
}

func argument(arg any) Text {
	switch arg := arg.(type) {
	case Text:
		return arg
	case num.Value:
		return Fraction(arg)
	case int:
		return Number(num.Float(float64(arg)), strconv.Itoa(arg))
	case string:
		return Words(arg)
	default:
		return Words(fmt.Sprint(arg))
	}
}

// Message makes an error or a note read as a sentence. It leaves the first
// letter as it is where that may belong to a name, a path or a symbol.
func Message(message string) Text {
	message = model.Printable(message)
	word, _, _ := strings.Cut(message, " ")
	if !strings.HasSuffix(message, ".") && !strings.HasSuffix(message, "?") {
		message += "."
	}
	text := Words(message)
	if utf8.RuneCountInString(word) == 1 || strings.ContainsAny(word, "./:(_-") {
		return text
	}
	return text.Capitalized()
}
