// The main() of every problem's cases.cpp. Its arguments are the bounds' constants, and a request:
//
//   describe                       lists "family NAME COUNT" and "hook NAME" lines
//   generate FAMILY INDEX SEED     prints one input
//   promise | checker | explainer  reads the hook's values; exits 42, or 43 with a reason
#include <tromino/cases.hpp>

#include <cstdio>
#include <iostream>

namespace {

// The statuses of an ICPC validator, which no crash gives by accident.
constexpr int kAccepted = 42;
constexpr int kRejected = 43;
constexpr std::size_t kMostReason = 4096;

}  // namespace

int tromino::Cases::serve(const std::vector<std::string>& request) const {
    const std::string& verb = request.at(0);
    if (verb == "describe") {
        for (const auto& [name, family] : families_) {
            std::cout << "family " << name << ' ' << family.count << '\n';
        }
        for (const auto& [name, hook] : hooks_) {
            std::cout << "hook " << name << '\n';
        }
        return 0;
    }
    if (verb == "generate") {
        Random random(parse_integer<std::uint64_t>(request.at(3)));
        const int index = parse_integer<int>(request.at(2));
        for (const std::string& token : families_.at(request.at(1)).make(random, index)) {
            std::cout << token << '\n';
        }
        return 0;
    }
    Tokens tokens(
        [](char* buffer, std::size_t size) { return std::fread(buffer, 1, size, stdin); });
    try {
        hooks_.at(verb)(tokens);
    } catch (const Rejection& rejection) {
        std::cout << std::string_view(rejection.what()).substr(0, kMostReason) << '\0' << "zh"
                  << '\0' << rejection.chinese;
        return kRejected;
    }
    return kAccepted;
}

int main(int argc, char** argv) {
    try {
        std::ios::sync_with_stdio(false);
        const std::vector<std::string> arguments(argv + 1, argv + argc);
        tromino::Cases cases(arguments.at(0));
        tromino::define(cases);
        return cases.serve({arguments.begin() + 1, arguments.end()});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
