package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// program builds the WebAssembly and packs it as text. With gzip and Base64, the page would be a quarter larger.
func (b builder) program() (string, error) {
	path := filepath.Join(b.work, "program.wasm")
	if _, err := b.goForWasm("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path); err != nil {
		return "", err
	}
	code, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	const groupBytes = 4
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithSingleSegment(true),
		zstd.WithWindowSize(32<<20), zstd.WithEncoderPadding(groupBytes))
	if err != nil {
		return "", err
	}
	return base85(packer.EncodeAll(code, nil)), nil
}

// base85 writes each four bytes as five characters from ( upward, with ~ in place of <. The standard alphabet has
// signs that could end a script element. page/src/worker.ts reads it.
func base85(data []byte) string {
	text := make([]byte, len(data)/4*5)
	for group := range len(data) / 4 {
		value := binary.BigEndian.Uint32(data[4*group:])
		for at := 4; at >= 0; at-- {
			text[5*group+at] = '(' + byte(value%85)
			value /= 85
		}
	}
	return strings.ReplaceAll(string(text), "<", "~")
}
