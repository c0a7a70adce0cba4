// Package clipboard stands in for the library of that name, which Bubbles imports and which does not build for
// WebAssembly. snnlab turns off the one key that would use it.
package clipboard

import "errors"

// ReadAll always fails.
func ReadAll() (string, error) { return "", errors.ErrUnsupported }

// WriteAll always fails.
func WriteAll(string) error { return errors.ErrUnsupported }
