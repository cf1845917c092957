// Checked system calls, and a descriptor that closes itself.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace runner {

template <class Result>
Result check(Result result, std::string_view what) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), std::string(what));
    }
    return result;
}

class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(long number) : number_(static_cast<int>(number)) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }

    [[nodiscard]] int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_ = -1;
};

// Only the reading end is non-blocking, and neither end survives an exec.
struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        check(pipe(ends.data()), "pipe");
        reader = Descriptor(ends[0]);
        writer = Descriptor(ends[1]);
        check(fcntl(ends[0], F_SETFD, FD_CLOEXEC), "fcntl");
        check(fcntl(ends[1], F_SETFD, FD_CLOEXEC), "fcntl");
        check(fcntl(ends[0], F_SETFL, O_NONBLOCK), "fcntl");
    }

    Descriptor reader;
    Descriptor writer;
};

inline void write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0 || errno != EINTR) {
            bytes.remove_prefix(static_cast<std::size_t>(check(count, "write")));
        }
    }
}

// Empty if the file is missing, as a process's files are once it has gone.
inline std::string read_file(const std::string& path) {
    std::string text;
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 4096> block;
    for (ssize_t count = 0; file && (count = read(file.get(), block.data(), block.size())) > 0;) {
        text.append(block.data(), static_cast<std::size_t>(count));
    }
    return text;
}

}  // namespace runner
