// Writes the events of judge/tracing/events.py. It is compiled with every traced program, so it
// keeps to small headers.
#include "tromino_trace.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <initializer_list>

namespace tromino_trace {
namespace {

constexpr Word most_characters = 1200;
constexpr Word most_described = 60;
constexpr Word most_held = 1 << 14;
constexpr Word page_bytes = 4096;

int most_calls, most_depth, first_calls, levels, per_level, period;
int calls;
int* calls_at_depth;
int probe[2];
thread_local int depth;
// While an event is made, which may call the begin() of a container of the user's own.
thread_local bool is_busy;
bool is_urgent;

char held[1 << 18];
Word used, whole_events, value_start, readable_page;

void flush() {
    for (Word sent = 0; sent < whole_events;) {
        const auto count = write(3, held + sent, whole_events - sent);
        if (count < 0 && errno != EINTR) {
            _exit(1);
        }
        sent += count < 0 ? 0 : count;
    }
    used = whole_events = 0;
}

void put_character(char character) {
    if (used < sizeof(held)) {
        held[used++] = character;
    }
}

void put_digits(Word value, Word base) {
    if (value >= base) {
        put_digits(value / base, base);
    }
    put_character("0123456789abcdef"[value % base]);
}

void put_escaped(const char* text, Word size) {
    for (Word place = 0; place < size && has_room(); ++place) {
        const unsigned char byte = text[place];
        if (byte < ' ') {
            put(byte < 16 ? "\\u000" : "\\u00");
            put_digits(byte, 16);
        } else {
            put(byte == '"' || byte == '\\' ? "\\" : "");
            put_character(text[place]);
        }
    }
}

// NOLINTNEXTLINE(bugprone-signal-handler): flush() calls only write() and _exit().
void flush_and_end(int number) {
    flush();
    _exit(128 + number);
}

void start() {
    const char* limits = std::getenv("TROMINO_TRACE");
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the judge wrote them.
    if (limits == nullptr || std::sscanf(limits, "%d %d %d %d %d %d", &most_calls, &most_depth,
                                         &first_calls, &levels, &per_level, &period) != 6) {
        std::abort();
    }
    calls_at_depth = static_cast<int*>(std::calloc(most_depth + 1, sizeof(int)));
    if (calls_at_depth == nullptr || pipe(probe) != 0 || std::atexit(flush) != 0) {
        std::abort();
    }
    for (const int number : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTERM}) {
        if (std::signal(number, flush_and_end) == SIG_ERR) {
            std::abort();
        }
    }
}

}  // namespace

thread_local int calling_line;

void put(const char* text) {
    for (; *text != 0; ++text) {
        put_character(*text);
    }
}

void close(char bracket) {
    used -= held[used - 1] == ',' ? 1 : 0;
    put_character(bracket);
}

void put_string(const char* text, Word size) {
    put("\"");
    put_escaped(text, size);
    put("\"");
}

void put_integer(Word magnitude, bool is_negative) {
    put(is_negative ? "-" : "");
    put_digits(magnitude, 10);
}

void put_real(double value) {
    char text[48];
    std::snprintf(text, sizeof(text), __builtin_isfinite(value) ? "%.15g" : "\"‹%g›\"", value);
    put(text);
}

void put_description(const char* signature, const int* label) {
    const char* found = std::strstr(signature, "T = ");
    const char* name = found == nullptr ? "?" : found + std::strlen("T = ");
    const Word size = std::strcspn(name, "<];");
    Word start = size;
    while (start > 0 && name[start - 1] != ':') {
        --start;
    }
    put("\"‹");
    put_escaped(name + start, size - start);
    if (label != nullptr) {
        put(" ");
        spell(*label, 0);
    }
    put("›\"");
}

void begin_value() {
    value_start = used;
    readable_page = 0;
}

bool has_room() { return used - value_start <= most_characters && used < sizeof(held); }

void end_value() {
    if (used - value_start > most_characters) {
        char start[most_described];
        std::memcpy(start, held + value_start, most_described);
        used = value_start;
        put("\"‹");
        put_escaped(start, most_described);
        put("…›\"");
    }
}

// The kernel refuses to copy from an address where the program itself would crash.
bool is_readable(const void* address, Word size) {
    const char* first = static_cast<const char*>(address);
    const int error = errno;
    bool is_good = true;
    for (const char* at : {first, first + size - 1}) {
        const Word page = (reinterpret_cast<Word>(at) / page_bytes) + 1;
        char byte = 0;
        is_good = is_good && (page == readable_page ||
                              (write(probe[1], at, 1) == 1 && read(probe[0], &byte, 1) == 1));
        readable_page = is_good ? page : 0;
    }
    errno = error;
    return is_good;
}

Word mixed(Word key, Word more) {
    key = (key + 0x9e3779b97f4a7c15U) * 0xbf58476d1ce4e5b9U;
    key = ((key ^ (key >> 29)) + more) * 0x94d049bb133111ebU;
    return key ^ (key >> 32);
}

Word fingerprint_of_bytes(const void* address, Word size) {
    Word key = size;
    for (Word place = 0; place < size; place += sizeof(Word)) {
        Word word = 0;
        const Word count = size - place < sizeof(Word) ? size - place : sizeof(Word);
        std::memcpy(&word, static_cast<const char*>(address) + place, count);
        key = mixed(key, word);
    }
    return key;
}

bool is_recording(const Function& function) {
    return (depth > 0 || function.is_entry) && !std::exchange(is_busy, true);
}

Detail begin_call(const Function& function, Word key) {
    if (calls++ == 0) {
        start();
    }
    ++depth;
    const bool is_early = ++calls_at_depth[depth] <= per_level && depth % period <= levels;
    put("\x1e( ");
    put_digits(function.number, 10);
    put(" ");
    put_digits(calling_line, 10);
    put(" ");
    put_digits(key, 16);
    if (calls > first_calls && !is_early) {
        return Detail::counted;
    }
    is_urgent = true;
    put(" [");
    begin_value();
    put_string(function.name, std::strlen(function.name));
    put(",");
    put_digits(function.line, 10);
    return Detail::full;
}

void begin_result(int line) {
    is_busy = true;
    put("\x1e= ");
    put_digits(line, 10);
    put(" ");
}

void end_event() {
    put("\n");
    whole_events = used;
    const bool is_last = calls >= most_calls || depth >= most_depth;
    if (is_urgent || is_last || used > most_held) {
        flush();
    }
    if (is_last) {
        _exit(0);
    }
    is_busy = is_urgent = false;
}

void end_call(Detail detail, bool has_returned) {
    is_urgent = --depth == 0 || detail == Detail::full;
    put(has_returned ? "\x1e)" : "\x1e^");
    end_event();
}

int exceptions() { return std::uncaught_exceptions(); }

}  // namespace tromino_trace
