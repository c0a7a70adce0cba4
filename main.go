//go:build !js

// Snnlab teaches how single-cell tools turn distances into clusters.
package main

import (
	"os"

	"snnlab/ui/cli"
)

// version is set by the release build.
var version string

func main() { os.Exit(cli.Main(version)) }
