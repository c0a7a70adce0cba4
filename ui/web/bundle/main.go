// Bundle writes snnlab as one HTML file. It needs Go and npm, and runs inside the repository:
//
//	go run ./ui/web/bundle -o snnlab.html
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"flag"
	"fmt"
	"html"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"snnlab/model/disk"
)

// mostBytes is the largest page that is still easy to send by mail.
const mostBytes = 7_000_000

// parts fill in page/index.html.
type parts struct {
	Policy, Style, Licences, Worker, Program, Script string
}

// builder knows the folders of one build.
type builder struct {
	root, goRoot string
	work         string // a temporary copy of the page's sources
}

func main() {
	output := flag.String("o", "snnlab.html", "the `FILE` to write")
	flag.Parse()
	if err := bundle(*output); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func bundle(output string) (err error) {
	settings, err := run(exec.Command("go", "env", "GOMOD", "GOROOT"))
	if err != nil {
		return err
	}
	module, goRoot, _ := strings.Cut(strings.TrimSpace(settings), "\n")
	b := builder{root: filepath.Dir(module), goRoot: goRoot}
	if b.work, err = os.MkdirTemp("", "snnlab-page"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.work)) }()
	page, err := b.page()
	if err != nil {
		return err
	}
	if len(page) > mostBytes {
		return fmt.Errorf("the page would have %d bytes, and its limit is %d", len(page), mostBytes)
	}
	fmt.Printf("%s: %.2f MB\n", output, float64(len(page))/1e6)
	if err := os.MkdirAll(filepath.Dir(output), 0o777); err != nil {
		return err
	}
	return disk.Write(output, true, func(out io.Writer) error {
		_, err := out.Write(page)
		return err
	})
}

func (b builder) page() (page []byte, err error) {
	var p parts
	if err := b.addScripts(&p); err != nil {
		return nil, err
	}
	if p.Program, err = b.program(); err != nil {
		return nil, err
	}
	licences, err := b.licences()
	if err != nil {
		return nil, err
	}
	p.Licences, p.Policy = html.EscapeString(licences), policy(p.Script)
	frame, err := template.ParseFiles(b.source("page", "index.html"))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = frame.Execute(&out, p)
	return out.Bytes(), err
}

func (b builder) source(path ...string) string {
	return filepath.Join(b.root, "ui", "web", filepath.Join(path...))
}

// endsElement matches what may not stand inside a script or style element.
var endsElement = regexp.MustCompile(`(?i)</script|</style|<!--`)

// addScripts installs the locked packages in the work folder, and bundles the scripts and the style sheet.
func (b builder) addScripts(p *parts) (err error) {
	read := func(path ...string) string {
		data, failure := os.ReadFile(filepath.Join(path...))
		err = errors.Join(err, failure)
		return string(data)
	}
	err = os.CopyFS(filepath.Join(b.work, "src"), os.DirFS(b.source("page", "src")))
	for _, name := range []string{"package.json", "package-lock.json", ".npmrc"} {
		text := read(b.source("page", name))
		err = errors.Join(err, os.WriteFile(filepath.Join(b.work, name), []byte(text), 0o600))
	}
	for _, arguments := range [][]string{{"ci", "--omit=dev"}, {"run", "bundle"}} {
		if err == nil {
			_, err = b.npm(arguments...)
		}
	}
	if err != nil {
		return err
	}
	p.Script, p.Style = read(b.work, "out", "main.js"), read(b.work, "out", "style.css")
	p.Worker = read(b.goRoot, "lib", "wasm", "wasm_exec.js") + read(b.work, "out", "worker.js")
	if found := endsElement.FindString(p.Script + p.Style + p.Worker); found != "" {
		return fmt.Errorf("a script holds %s, which would break the page", found)
	}
	return err
}

// policy lets the page run its one script and its worker, and forbids every connection.
func policy(script string) string {
	hash := sha256.Sum256([]byte(script))
	return "default-src 'none'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) +
		"' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; " +
		"connect-src 'none'; base-uri 'none'; form-action 'none'"
}

func (b builder) npm(arguments ...string) (string, error) {
	cmd := exec.Command("npm", arguments...)
	cmd.Dir = b.work
	return run(cmd)
}

// goForWasm runs the go command as for the page's program.
func (b builder) goForWasm(arguments ...string) (string, error) {
	cmd := exec.Command("go", append(arguments, "./ui/web/program")...)
	cmd.Dir = b.root
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOFLAGS=", "GOWORK="+b.source("wasm.work"))
	return run(cmd)
}

func run(cmd *exec.Cmd) (string, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", strings.Join(cmd.Args, " "), err)
	}
	return string(out), nil
}
