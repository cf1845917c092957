// The part of the driver's runtime that is compiled once.
#include "driver.hpp"

#include <tromino/tokens.hpp>

#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <unordered_set>

namespace tromino::driver {
namespace {

constexpr int kResultDescriptor = 3;

std::size_t read_block(char* buffer, std::size_t size) {
    return static_cast<std::size_t>(std::max<ssize_t>(0, read(STDIN_FILENO, buffer, size)));
}

struct State {
    Tokens input{read_block};
    std::string output;
    const char* method = "";
    std::vector<const void*> originals;
    std::unordered_set<const void*> visited;
    bool copying = false;
};

State& state() {
    static State only;
    return only;
}

void flush() {
    for (std::string_view rest = state().output; !rest.empty();) {
        const ssize_t count = write(kResultDescriptor, rest.data(), rest.size());
        if (count < 0) {
            std::abort();
        }
        rest.remove_prefix(static_cast<std::size_t>(count));
    }
    state().output.clear();
}

void put(std::string_view token) {
    state().output.append(token).push_back(' ');
    if (state().output.size() > (1U << 16U)) {
        flush();
    }
}

// Skips the destructors of globals: they are not part of the function under test.
[[noreturn]] void finish() {
    flush();
    std::cout.flush();
    std::fflush(stdout);
    _exit(0);
}

}  // namespace

int serve(void (*handle)(bool decoding), int argc, char** argv) {
    // So that prints survive a crash or a time-out.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    while (!state().input.at_end()) {
        state().originals.clear();
        handle(argc > 1 && std::string_view(argv[1]) == "decode");
        state().output += '\n';
    }
    finish();
}

void enter(const char* method) { state().method = method; }

void fault(const char* code, std::string_view fields) {
    state().output = std::string("\x01") + code + "\tmethod=" + state().method;
    state().output.append(fields).push_back('\x01');
    finish();
}

void require_node(const void* node) {
    if (node == nullptr) {
        fault("wrong_type", "\tgot=null\texpected=node");
    }
}

void remember(const void* node) { state().originals.push_back(node); }

void begin_nodes(bool copy) {
    state().visited = std::unordered_set<const void*>();
    state().copying = copy;
    if (copy) {
        std::sort(state().originals.begin(), state().originals.end());
    }
}

bool first_visit(const void* node) {
    const std::vector<const void*>& originals = state().originals;
    if (state().copying && std::binary_search(originals.begin(), originals.end(), node)) {
        fault("not_a_copy");
    }
    return state().visited.insert(node).second;
}

bool read_entry(int& value) {
    const std::string_view token = state().input.next();
    value = token == "null" ? 0 : parse_integer<int>(token);
    return token != "null";
}

void write_null() { put("null"); }
void write_length(std::size_t length) { put(std::to_string(length)); }

int Int::read() { return parse_integer<int>(state().input.next()); }
long long Long::read() { return parse_integer<long long>(state().input.next()); }
double Float::read() { return parse_float(state().input.next()); }
bool Bool::read() { return parse_bool(state().input.next()); }
char Char::read() { return parse_char(state().input.next()); }
std::string String::read() { return parse_string(state().input.next()); }

void Int::write(long long value) { put(std::to_string(value)); }
void Float::write(double value) { put(float_token(value)); }
void Bool::write(bool value) { put(value ? "true" : "false"); }
void Char::write(char value) { put(string_token(std::string_view(&value, 1))); }
void String::write(std::string_view value) { put(string_token(value)); }

}  // namespace tromino::driver
