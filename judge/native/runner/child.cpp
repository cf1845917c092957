#include "child.hpp"

#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

namespace runner {
namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings) {
        pointers.push_back(const_cast<char*>(text.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

// Allocates nothing and throws nothing. Returns only the name of a step that failed.
const char* exec(const Request& request, const Setup& setup, const std::array<int, 4>& descriptors,
                 char* const* command, char* const* environment) noexcept {
    for (int number = 0; number < 4; ++number) {
        const int source = descriptors[static_cast<std::size_t>(number)];
        if (source >= 0 && dup2(source, number) < 0) {
            return "dup2";
        }
    }
    const bool limited = limit(RLIMIT_CORE, 0) &&
                         limit(RLIMIT_CPU, (request.cpu_us / 1'000'000) + 2) &&
                         limit(RLIMIT_FSIZE, setup.scratch_bytes) &&
                         limit(RLIMIT_NOFILE, setup.compiler ? 4096 : 128);
    if (!limited) {
        return "setrlimit";
    }
    execve(command[0], command, environment);
    return command[0];
}

long long microseconds(timeval time) { return (time.tv_sec * 1'000'000LL) + time.tv_usec; }

}  // namespace

Child::Child(const Request& request, const Setup& setup, const Isolation& isolation,
             const std::array<int, 4>& descriptors) {
    const std::vector<char*> command = pointers_to(request.command);
    const std::vector<char*> environment = pointers_to(request.environment);
    const Started started = isolation.start(request, [&] {
        return exec(request, setup, descriptors, command.data(), environment.data());
    });
    id_ = started.id;
    running_ = true;
    if (started.failed_step != nullptr) {
        end();
        throw std::system_error(started.error, std::generic_category(), started.failed_step);
    }
}

pid_t Child::collect(int options) noexcept {
    int status = 0;
    rusage usage{};
    const pid_t ended = wait4(-1, &status, options, &usage);
    if (ended > 0) {
        cpu_us_ += microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
        peak_kib_ = std::max(peak_kib_, peak_kib_in(usage));
    }
    if (ended == id_) {
        wait_status_ = status;
        running_ = false;
    }
    return ended;
}

bool Child::reap() {
    while (running_ && collect(WNOHANG) > 0) {
    }
    return !running_;
}

// On Linux, orphans pass to the runner, so killing its own children again and again reaches them
// all. An id cannot be reused before its parent collects it, so no stranger is hit.
void Child::end() noexcept {
    if (id_ > 0) {
        kill(-id_, SIGKILL);
    }
    for (pid_t ended = collect(WNOHANG); ended >= 0; ended = collect(WNOHANG)) {
        if (ended == 0) {
            for (const pid_t child : children_of(getpid())) {
                kill(child, SIGKILL);
            }
            usleep(200);
        }
    }
    id_ = 0;
}

}  // namespace runner
