package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"snnlab/lessons/examples"
)

// library is something that the page holds, and the folder that has its licence.
type library struct{ name, folder string }

// libraries lists snnlab itself, Go, and every module and package in the page.
func (b builder) libraries() ([]library, error) {
	list := []library{{"snnlab", b.root}, {"Go", b.goRoot}}
	// The one module that is replaced is snnlab's own.
	modules, err := b.goForWasm("list", "-deps", "-f",
		`{{with .Module}}{{if not (or .Main .Replace)}}{{.Path}} {{.Dir}}{{end}}{{end}}`)
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		if name, folder, isModule := strings.Cut(strings.TrimSpace(line), " "); isModule {
			list = append(list, library{name, folder})
		}
	}
	packages, err := b.npm("ls", "--omit=dev", "--parseable")
	for line := range strings.Lines(packages) {
		folder := strings.TrimSpace(line)
		_, name, isPackage := strings.Cut(filepath.ToSlash(folder), "node_modules/")
		if isPackage && name != "esbuild" { // it only does the bundling
			list = append(list, library{name, folder})
		}
	}
	return list, err
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// licences returns every licence, once, under the names of all that it covers.
func (b builder) licences() (string, error) {
	list, err := b.libraries()
	if err != nil {
		return "", err
	}
	var texts []string
	names := map[string][]string{}
	for _, l := range list {
		own, err := l.licences()
		if err != nil {
			return "", err
		}
		for _, text := range own {
			if names[text] == nil {
				texts = append(texts, text)
			}
			names[text] = append(names[text], l.name)
		}
	}
	all := examples.Credit.String() + "\n"
	for _, text := range texts {
		all += "\n\n══ " + strings.Join(names[text], ", ") + " ══\n\n" + text + "\n"
	}
	return all, nil
}

func (l library) licences() (texts []string, err error) {
	files, err := os.ReadDir(l.folder)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if licenceFile.MatchString(file.Name()) && !file.IsDir() {
			data, err := os.ReadFile(filepath.Join(l.folder, file.Name()))
			if err != nil {
				return nil, err
			}
			texts = append(texts, strings.TrimSpace(string(data)))
		}
	}
	if texts == nil {
		return nil, fmt.Errorf("%s has no licence file", l.name)
	}
	return texts, nil
}
