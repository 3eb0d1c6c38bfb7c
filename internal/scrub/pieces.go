package scrub

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// These find encoded values in text. All traffic passes through them several times, and regular expressions
// would take ten times as long. Each says which expression it stands for, and a test holds it to that.

// A finder returns where the first piece in a text begins and ends, or two zeros.
type finder func(text string) (start, end int)

// all yields each piece of a text, in order.
func (find finder) all(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start, end := find(text); end > 0 && yield(text[start:end]); start, end = find(text) {
			text = text[end:]
		}
	}
}

// replaceAll returns text with what replace makes of each piece.
func (find finder) replaceAll(text string, replace func(piece string) string) string {
	var result strings.Builder
	copied, from := 0, 0
	for start, end := find(text); end > 0; start, end = find(text[from:]) {
		piece := text[from+start : from+end]
		if replacement := replace(piece); replacement != piece {
			if copied == 0 {
				result.Grow(len(text))
			}
			result.WriteString(text[copied : from+start])
			result.WriteString(replacement)
			copied = from + end
		}
		from += end
	}
	if copied == 0 {
		return text
	}
	result.WriteString(text[copied:])
	return result.String()
}

// findJSONString stands for "(?:[^"\\\n]|\\.)*".
func findJSONString(text string) (start, end int) {
	start = -1
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"' && start < 0:
			start = i
		case c == '"':
			return start, i + 1
		case c == '\n':
			start = -1
		case c == '\\' && start >= 0 && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		}
	}
	return 0, 0
}

// findFormValue stands for =[^&=\s"]+.
func findFormValue(text string) (start, end int) {
	for {
		skipped := strings.IndexByte(text[start:], '=')
		if skipped < 0 {
			return 0, 0
		}
		start += skipped
		end = start + 1 + lengthBefore(text[start+1:], "&=\"\t\n\f\r ")
		if end > start+1 {
			return start, end
		}
		start = end
	}
}

// findXMLText stands for >[^<>]+</.
func findXMLText(text string) (start, end int) {
	for {
		skipped := strings.IndexByte(text[start:], '>')
		if skipped < 0 {
			return 0, 0
		}
		start += skipped
		end = start + 1 + lengthBefore(text[start+1:], "<>")
		if end > start+1 && strings.HasPrefix(text[end:], "</") {
			return start, end + len("</")
		}
		start = end
	}
}

// lengthBefore returns the length of the text before the first of some characters.
func lengthBefore(text, stops string) int {
	if i := strings.IndexAny(text, stops); i >= 0 {
		return i
	}
	return len(text)
}

// findBase64 stands for [A-Za-z0-9+/]{8,}={0,2}.
func findBase64(text string) (start, end int) {
	const shortestRun = 8
	for start < len(text) {
		end = endOfBase64(text, start)
		if end-start >= shortestRun {
			return start, endOfPadding(text, end)
		}
		start = end + 1
	}
	return 0, 0
}

// findGzip stands for H4sI[A-Za-z0-9+/]{16,}={0,2}.
func findGzip(text string) (start, end int) {
	const shortestRun = len(gzipStart) + 16
	for {
		skipped := strings.Index(text[start:], gzipStart)
		if skipped < 0 {
			return 0, 0
		}
		start += skipped
		end = endOfBase64(text, start)
		if end-start >= shortestRun {
			return start, endOfPadding(text, end)
		}
		start = end
	}
}

// gzipStart begins the base64 of all that gzip writes.
const gzipStart = "H4sI"

var isBase64 = func() (table [256]bool) {
	for _, c := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/" {
		table[c] = true
	}
	return table
}()

func endOfBase64(text string, i int) int {
	for i < len(text) && isBase64[text[i]] {
		i++
	}
	return i
}

func endOfPadding(text string, i int) int {
	for range 2 {
		if strings.HasPrefix(text[i:], "=") {
			i++
		}
	}
	return i
}

// findEscape stands for \\u[0-9a-fA-F]{4}|\\.|%[0-9a-fA-F]{2}.
func findEscape(text string) (start, end int) {
	for i := range len(text) {
		if text[i] != '\\' && text[i] != '%' {
			continue
		}
		switch rest := text[i+1:]; {
		case text[i] == '%':
			if beginsInHex(rest, 2) {
				return i, i + len("%00")
			}
		case strings.HasPrefix(rest, "u") && beginsInHex(rest[1:], 4):
			return i, i + len(`\u0000`)
		case rest != "" && rest[0] != '\n':
			_, size := utf8.DecodeRuneInString(rest)
			return i, i + 1 + size
		}
	}
	return 0, 0
}

func beginsInHex(text string, digits int) bool {
	return len(text) >= digits && strings.Trim(text[:digits], "0123456789abcdefABCDEF") == ""
}
