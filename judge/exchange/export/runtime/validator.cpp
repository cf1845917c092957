// An output validator: validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT. It exits 42 to accept,
// 43 to reject, and 1 if the problem itself is at fault.
#include <tromino/compare.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

namespace tromino_validator {

struct Rules {
    // The shape of the result or, for an object, that of each method's result.
    std::string shape;
    std::map<std::string, std::string> calls;
    double tolerance;
    // Reads the input, the output and the answer, and gives its reason to reject. May be null.
    std::optional<std::string> (*checker)(tromino::Tokens&);
};

Rules rules();

namespace {

std::string all_of(std::istream& stream) {
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

std::string file_text(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    return all_of(file);
}

std::string shape_for(const Rules& given, const std::string& input) {
    if (given.calls.empty()) {
        return given.shape;
    }
    tromino::Tokens tokens(tromino::from_text(input));
    std::string shape;
    for (std::size_t left = tromino::parse_length(tokens.next()); left > 0; --left) {
        shape += given.calls.at(std::string(tokens.next()));
        while (!tokens.at_line_end()) {
            tokens.next();
        }
    }
    return shape;
}

bool matches(const std::string& answer, const std::string& output, const std::string& shape,
             double tolerance) {
    tromino::Tokens expected(tromino::from_text(answer));
    tromino::Tokens got(tromino::from_text(output));
    return tromino::Comparer(expected, got, tolerance).equal(shape);
}

bool has_shape(const std::string& output, const std::string& shape) {
    try {
        return matches(output, output, shape, 0);
    } catch (const tromino::Malformed&) {
        return false;
    }
}

std::optional<std::string> rejection(const std::string& input, const std::string& answer,
                                     const std::string& output) {
    const Rules given = rules();
    const std::string shape = shape_for(given, input);
    if (given.checker == nullptr && matches(answer, output, shape, given.tolerance)) {
        return std::nullopt;
    }
    if (!has_shape(output, shape)) {
        return "the output is not in the format that the statement gives";
    }
    if (given.checker == nullptr) {
        return "the output differs from the answer";
    }
    const std::string all = input + '\n' + output + '\n' + answer;
    tromino::Tokens values(tromino::from_text(all));
    return given.checker(values);
}

}  // namespace
}  // namespace tromino_validator

int main(int argc, char** argv) {
    try {
        if (argc < 4) {
            throw std::invalid_argument("usage: validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT");
        }
        std::ios::sync_with_stdio(false);
        const auto reason = tromino_validator::rejection(tromino_validator::file_text(argv[1]),
                                                         tromino_validator::file_text(argv[2]),
                                                         tromino_validator::all_of(std::cin));
        if (!reason) {
            return 42;
        }
        std::ofstream message(std::filesystem::path(argv[3]) / "judgemessage.txt");
        // A reason may quote the output, and contest systems expect text.
        for (const char c : reason->substr(0, 4096)) {
            message << (c >= ' ' && c <= '~' ? c : '?');
        }
        message << '\n';
        return 43;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
