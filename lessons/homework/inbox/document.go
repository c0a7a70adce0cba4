package inbox

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"snnlab/model/table"
)

func (d Document) ending() string { return strings.ToLower(path.Ext(d.Path)) }

func (d Document) failed(err error) Document {
	d.Text, d.Records, d.Err = "", nil, err
	return d
}

func readAtMost(in io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(in, int64(limit)+1))
	if len(data) > limit {
		return data, fmt.Errorf("it is past the limit of %d kB for such a file, so it was not read", limit>>10)
	}
	return data, err
}

// read takes a file as a table, a web page or plain text, by the ending of its name.
func (d Document) read(in io.Reader) Document {
	var err error
	switch d.ending() {
	case ".csv", ".tsv", ".xlsx":
		d.Records, err = readTable(in, d.Path)
	case ".html", ".htm":
		if d.Text, err = readText(in, d.Path); err == nil {
			d.Text, err = textOfPage(d.Text)
		}
	default:
		d.Text, err = readText(in, d.Path)
	}
	if err != nil {
		return d.failed(err)
	}
	return d
}

func readTable(in io.Reader, name string) ([]table.Record, error) {
	data, err := readAtMost(in, maxTableBytes)
	if err != nil {
		return nil, err
	}
	return table.ReadRecords(bytes.NewReader(data), name)
}

func readText(in io.Reader, name string) (string, error) {
	data, errOfSize := readAtMost(in, maxTextBytes)
	text, errOfKind := table.ReadText(bytes.NewReader(data), name)
	return text, cmp.Or(errOfKind, errOfSize) // a photo is named as one, however large it is
}

// OwnPage marks a key, feedback or a report, as the content of a meta element.
const OwnPage = "snnlab answers"

// textOfPage returns the lines of a web page, which is how Moodle and Canvas give text that was typed into a box.
func textOfPage(source string) (string, error) {
	page, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for node := range page.Descendants() {
		switch node.DataAtom {
		case atom.Input:
			return "", errors.New(
				"it is the sheet itself, which keeps no answers; ask for the file that its button saves",
			)
		case atom.Meta:
			if slices.Contains(node.Attr, html.Attribute{Key: "content", Val: OwnPage}) {
				return "", errors.New("snnlab wrote this page, so it is no student's work")
			}
		case atom.Br, atom.P, atom.Div, atom.Tr, atom.Pre, atom.H1, atom.H2, atom.H3:
			text.WriteString("\n")
		case atom.Td:
			text.WriteString("\t")
		case atom.Li:
			text.WriteString("\n" + numberOf(node))
		default:
			isSeen := node.Type == html.TextNode && !slices.Contains(unseen, node.Parent.DataAtom)
			if isSeen {
				text.WriteString(node.Data)
			}
		}
	}
	return text.String(), nil
}

var unseen = []atom.Atom{atom.Script, atom.Style, atom.Title}

// numberOf returns the number that a browser shows before an item of a list, if it shows one.
func numberOf(item *html.Node) string {
	if item.Parent.DataAtom != atom.Ol {
		return ""
	}
	number := 1
	for _, attribute := range item.Parent.Attr {
		if attribute.Key == "start" {
			_, _ = fmt.Sscan(attribute.Val, &number) // a browser also ignores one that is no number
		}
	}
	for before := item.PrevSibling; before != nil; before = before.PrevSibling {
		if before.DataAtom == atom.Li {
			number++
		}
	}
	return fmt.Sprintf("%d. ", number)
}
