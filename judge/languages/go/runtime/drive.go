// Package drive calls a function-style submission, and sets every submission's stack limit.
package drive

import (
	"bufio"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"unicode/utf16"
)

const resultDescriptor = 3

var (
	input  *bufio.Scanner
	more   bool
	output *bufio.Writer
	method string
)

func init() {
	if mebibytes, err := strconv.Atoi(os.Getenv("TROMINO_STACK_MIB")); err == nil {
		debug.SetMaxStack(mebibytes << 20)
	}
}

// Serve calls handle for each input that standard input holds, and then ends the process.
func Serve(handle func(decoding bool)) {
	input = bufio.NewScanner(os.Stdin)
	input.Buffer(make([]byte, 1<<16), 1<<30)
	input.Split(splitTokens)
	output = bufio.NewWriterSize(os.NewFile(resultDescriptor, "result"), 1<<16)
	for more = input.Scan(); more; {
		originals = nil
		handle(len(os.Args) > 1 && os.Args[1] == "decode")
		sendReading()
		output.WriteByte('\n')
		flush()
	}
	finish()
}

// Enter names the method whose result is written next.
func Enter(name string) { method = name }

// WriteNull writes a gap in a tree, or the result of a method that has none.
func WriteNull() { put("null") }

func flush() {
	if output.Flush() != nil {
		os.Exit(1)
	}
}

func finish() {
	flush()
	os.Exit(0)
}

// Ends the run with a wrong answer. Each field is key=value.
func fault(code string, fields ...string) {
	output.WriteString("\x01" + code + "\t" + strings.Join(append(fields, "method="+method), "\t") + "\x01")
	finish()
}

// bufio.ScanWords would also split at the Unicode spaces inside an encoded string.
func splitTokens(data []byte, atEnd bool) (int, []byte, error) {
	start := 0
	for start < len(data) && data[start] <= ' ' {
		start++
	}
	end := start
	for end < len(data) && data[end] > ' ' {
		end++
	}
	if end == start || end == len(data) && !atEnd {
		return start, nil, nil
	}
	return end, data[start:end], nil
}

func next() string {
	token := input.Text()
	more = input.Scan()
	return token
}

func put(token string) {
	output.WriteString(token)
	output.WriteByte(' ')
}

// A Codec reads and writes the values of one type. The judge has checked all that is read.
type Codec[T any] struct {
	Read  func() T
	Write func(T)
}

var (
	Int = Codec[int]{
		func() int { return int(readInteger()) },
		func(value int) { writeInteger(int64(value)) },
	}
	Long  = Codec[int64]{readInteger, writeInteger}
	Float = Codec[float64]{
		func() float64 {
			value, _ := strconv.ParseFloat(next(), 64)
			return value
		},
		func(value float64) { put(strconv.FormatFloat(value, 'g', -1, 64)) },
	}
	Bool = Codec[bool]{
		func() bool { return next() == "true" },
		func(value bool) { put(strconv.FormatBool(value)) },
	}
	Char = Codec[byte]{
		func() byte { return readString()[0] },
		func(value byte) { writeString(string([]byte{value})) },
	}
	String = Codec[string]{readString, writeString}
)

func readInteger() int64 {
	value, _ := strconv.ParseInt(next(), 10, 64)
	return value
}

func writeInteger(value int64) {
	output.Write(append(strconv.AppendInt(output.AvailableBuffer(), value, 10), ' '))
}

// Bytes outside an escape pass unchanged, since an encoder's string need not be UTF-8.
func readString() string {
	token := next()
	if token[0] != '"' {
		return token
	}
	unit := func(at int) rune {
		value, _ := strconv.ParseUint(token[at:at+4], 16, 16)
		return rune(value)
	}
	var text strings.Builder
	for i := 1; i < len(token)-1; i++ {
		switch {
		case token[i] != '\\':
			text.WriteByte(token[i])
		case token[i+1] != 'u':
			i++
			text.WriteByte("\"\\/\b\f\n\r\t"[strings.IndexByte(`"\/bfnrt`, token[i])])
		case utf16.IsSurrogate(unit(i + 2)):
			text.WriteRune(utf16.DecodeRune(unit(i+2), unit(i+8)))
			i += 11
		default:
			text.WriteRune(unit(i + 2))
			i += 5
		}
	}
	return text.String()
}

func writeString(text string) {
	special := func(c rune) bool { return c <= ' ' || c == '"' || c == '\\' }
	if text != "" && !strings.ContainsFunc(text, special) {
		put(text)
		return
	}
	const hex = "0123456789abcdef"
	output.WriteByte('"')
	for _, c := range []byte(text) {
		if special(rune(c)) {
			output.Write([]byte{'\\', 'u', '0', '0', hex[c/16], hex[c%16]})
		} else {
			output.WriteByte(c)
		}
	}
	put(`"`)
}

func readMany[T any](item Codec[T], count int) []T {
	items := make([]T, count)
	for i := range items {
		items[i] = item.Read()
	}
	return items
}

// List is the codec of a slice. A nil one is written as empty.
func List[T any](item Codec[T]) Codec[[]T] {
	read := func() []T { return readMany(item, Int.Read()) }
	write := func(items []T) {
		Int.Write(len(items))
		for _, each := range items {
			item.Write(each)
		}
	}
	return Codec[[]T]{read, write}
}

// Grid is the codec of a slice of rows that have one length.
func Grid[T any](cell Codec[T]) Codec[[][]T] {
	read := func() [][]T {
		rows, columns := make([][]T, Int.Read()), Int.Read()
		for i := range rows {
			rows[i] = readMany(cell, columns)
		}
		return rows
	}
	write := func(rows [][]T) {
		columns := 0
		if len(rows) > 0 {
			columns = len(rows[0])
		}
		Int.Write(len(rows))
		Int.Write(columns)
		for _, row := range rows {
			if len(row) != columns {
				fault("uneven_grid")
			}
			for _, each := range row {
				cell.Write(each)
			}
		}
	}
	return Codec[[][]T]{read, write}
}
