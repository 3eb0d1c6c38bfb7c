package protocol

import (
	"archive/zip"
	"encoding/base64"
	"fmt"
	"strings"
)

const (
	zipMagic         = "PK\x03\x04"
	zipMagicInBase64 = "UEsDB"
)

// archived describes each file in a zip archive, by its name. That leaves out what differs between two builds
// of the same files: times, order and compression. It is not ok for other data.
func archived(data string) (files map[string]any, ok bool) {
	if !strings.HasPrefix(data, zipMagic) {
		return nil, false
	}
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, false
	}
	files = map[string]any{}
	for _, f := range archive.File {
		kind := "file"
		if !f.Mode().IsRegular() {
			kind = "link or folder"
		} else if f.Mode()&0o100 != 0 {
			kind = "executable"
		}
		files[f.Name] = fmt.Sprintf("%s of %d bytes with the CRC %08x", kind, f.UncompressedSize64, f.CRC32)
	}
	return files, true
}

// archivedInBase64 is archived for the text of a field, such as a Lambda function's ZipFile.
func archivedInBase64(text string) (files map[string]any, ok bool) {
	if !strings.HasPrefix(text, zipMagicInBase64) {
		return nil, false
	}
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return nil, false
	}
	return archived(string(data))
}
