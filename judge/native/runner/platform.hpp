// All that the runner needs of an operating system. linux.cpp and macos.cpp each implement it.
#pragma once

#include "settings.hpp"
#include "system.hpp"

#include <sys/resource.h>
#include <sys/types.h>

#include <functional>
#include <memory>

namespace runner {

struct Started {
    pid_t id = 0;
    // Null if the process reached its exec. Otherwise it has exited, and `error` is its errno.
    const char* failed_step = nullptr;
    int error = 0;
};

// Starts processes under the guards of a tier. docs/sandbox.md says what they promise.
class Isolation {
public:
    // Sets up all that lasts from run to run, or throws. In the full tier this returns in a new
    // process, the first of its namespace; the caller's own process waits for that one and exits.
    explicit Isolation(const Setup& setup);
    Isolation(const Isolation&) = delete;
    Isolation& operator=(const Isolation&) = delete;
    ~Isolation();

    // Calls `exec` in a new process, which leads a process group and has the guards and the
    // request's limits on mappings.
    // It must not allocate or throw, and returns only the name of a step that failed.
    [[nodiscard]] Started start(const Request& request,
                                const std::function<const char*()>& exec) const;

    // What an open file holds, as a new one that a program can read but cannot change.
    [[nodiscard]] Descriptor sealed_copy(int file) const;

private:
    struct Guards;
    std::unique_ptr<Guards> guards_;
};

struct Sample {
    // With that of the children that it has collected.
    long long cpu_us = 0;
    long long memory_kib = 0;
    long long tasks = 0;
};

struct StoredFile {
    std::pair<dev_t, ino_t> identity;
    long long bytes;
};

// Each of these gives zeros, or nothing, for a process that has gone.
std::vector<pid_t> children_of(pid_t parent);
Sample sample_of(pid_t process);
// How long it has waited for a busy core.
long long queued_us_of(pid_t process);
// The files that it holds open and that have no name.
std::vector<StoredFile> deleted_files_of(pid_t process);

long long peak_kib_in(const rusage& usage);

}  // namespace runner
