// Measures and ends the runner's descendants. Without /proc it sees none, and rlimits take over.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace runner {

struct Sample {
    long long cpu_us = 0;
    long long memory_kib = 0;
    long long tasks = 0;
};

std::vector<pid_t> children_of(pid_t parent);
std::vector<pid_t> descendants();
Sample sample(const std::vector<pid_t>& processes);

// The longest that any one thread has waited for a busy core.
long long queued_us(const std::vector<pid_t>& processes);

// The size of the files under a folder, and of the deleted ones that the processes hold open.
long long bytes_stored(const std::string& folder, const std::vector<pid_t>& processes);

}  // namespace runner
