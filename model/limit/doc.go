// Package limit holds the limits on size that depend on the machine. A web page has lower ones.
package limit
