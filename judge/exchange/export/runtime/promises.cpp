// An input validator that holds the input to the problem's promises.
#include <tromino/cases.hpp>

#include <cstdio>
#include <iostream>

int tromino::Cases::serve(const std::vector<std::string>& request) const {
    Tokens input([](char* buffer, std::size_t size) { return std::fread(buffer, 1, size, stdin); });
    hooks_.at(request.at(0))(input);
    return 42;
}

// The bounds' constants. The template defines them.
extern const char* const kConstants;

int main() {
    try {
        tromino::Cases cases(kConstants);
        tromino::define(cases);
        return cases.serve({"promise"});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 43;
    }
}
