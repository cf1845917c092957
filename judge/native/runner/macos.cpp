// The platform on macOS: limits alone, and measures from libproc.
#include "platform.hpp"

#include <libproc.h>
#include <sys/proc_info.h>
#include <sys/stat.h>
#include <sys/sysctl.h>

#include <cstdint>
#include <cstdlib>
#include <stdexcept>

namespace runner {
namespace {

// libproc counts in the hardware's ticks. Under Rosetta, mach_timebase_info gives a wrong rate.
long long microseconds(std::uint64_t ticks) {
    static const double per_second = [] {
        std::uint64_t rate = 0;
        std::size_t size = sizeof rate;
        check(sysctlbyname("hw.tbfrequency", &rate, &size, nullptr, 0), "read hw.tbfrequency");
        return static_cast<double>(rate);
    }();
    return static_cast<long long>(static_cast<double>(ticks) * 1e6 / per_second);
}

rusage_info_v4 usage_of(pid_t process) {
    rusage_info_v4 usage{};
    const int result =
        proc_pid_rusage(process, RUSAGE_INFO_V4, reinterpret_cast<rusage_info_t*>(&usage));
    return result == 0 ? usage : rusage_info_v4{};
}

// For a call that fills a buffer and returns the number of bytes that it wrote.
template <class Item, class Fill>
std::vector<Item> listed(Fill fill) {
    constexpr std::size_t kMost = 4096;
    std::vector<Item> items(kMost);
    const int bytes = fill(items.data(), static_cast<int>(kMost * sizeof(Item)));
    items.resize(static_cast<std::size_t>(std::max(bytes, 0)) / sizeof(Item));
    return items;
}

}  // namespace

struct Isolation::Guards {};

Isolation::Isolation(const Setup& setup) {
    if (setup.tier != Tier::none) {
        throw std::runtime_error("isolation needs Linux");
    }
}

Isolation::~Isolation() = default;

// The child shares no memory, so it sends a failure through a pipe, which a successful exec closes.
// RLIMIT_DATA is not set: macOS refuses a limit below the address space that is already reserved.
Started Isolation::start(const Request& request, const std::function<const char*()>& exec) const {
    Pipe failure;
    check(fcntl(failure.reader.get(), F_SETFL, 0), "fcntl");
    Started started;
    const pid_t id = check(fork(), "fork");
    if (id == 0) {
        if (setsid() < 0) {
            started.failed_step = "setsid";
        } else {
            started.failed_step = limit(RLIMIT_STACK, request.stack_bytes) ? exec() : "setrlimit";
        }
        started.error = errno;
        [[maybe_unused]] const ssize_t sent = write(failure.writer.get(), &started, sizeof started);
        _exit(127);
    }
    failure.writer = Descriptor();
    while (read(failure.reader.get(), &started, sizeof started) < 0 && errno == EINTR) {
    }
    started.id = id;
    return started;
}

// It is made in the working folder. /dev/fd cannot give more access than a descriptor has.
Descriptor Isolation::sealed_copy(int file) const {
    std::string name = "input-XXXXXX";
    const Descriptor writable(check(mkstemp(name.data()), "make a file for the input"));
    Descriptor copy(check(open(name.c_str(), O_RDONLY | O_CLOEXEC), name));
    check(unlink(name.c_str()), name);
    std::array<char, 1U << 16U> block;
    for (off_t copied = 0;;) {
        const ssize_t count = check(pread(file, block.data(), block.size(), copied), "pread");
        if (count == 0) {
            return copy;
        }
        write_all(writable.get(), {block.data(), static_cast<std::size_t>(count)});
        copied += count;
    }
}

std::vector<pid_t> children_of(pid_t parent) {
    return listed<pid_t>([&](void* buffer, int size) {
        return proc_listpids(PROC_PPID_ONLY, static_cast<std::uint32_t>(parent), buffer, size);
    });
}

Sample sample_of(pid_t process) {
    const rusage_info_v4 usage = usage_of(process);
    // The footprint also counts the pages that the system has compressed.
    const std::uint64_t bytes = std::max(usage.ri_resident_size, usage.ri_phys_footprint);
    proc_taskinfo task{};
    const bool alive = proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) > 0;
    return {.cpu_us = microseconds(usage.ri_user_time + usage.ri_system_time +
                                   usage.ri_child_user_time + usage.ri_child_system_time),
            .memory_kib = static_cast<long long>(bytes / 1024),
            .tasks = alive ? task.pti_threadnum : 0};
}

// The sum over its threads. The time for which a thread could run includes the time that it ran.
long long queued_us_of(pid_t process) {
    const rusage_info_v4 usage = usage_of(process);
    const std::uint64_t ran = usage.ri_user_time + usage.ri_system_time;
    return microseconds(std::max(usage.ri_runnable_time, ran) - ran);
}

std::vector<StoredFile> deleted_files_of(pid_t process) {
    const auto descriptors = listed<proc_fdinfo>([&](void* buffer, int size) {
        return proc_pidinfo(process, PROC_PIDLISTFDS, 0, buffer, size);
    });
    std::vector<StoredFile> files;
    for (const proc_fdinfo& each : descriptors) {
        vnode_fdinfo file{};
        const vinfo_stat& status = file.pvi.vi_stat;
        if (proc_pidfdinfo(process, each.proc_fd, PROC_PIDFDVNODEINFO, &file, sizeof file) > 0 &&
            status.vst_nlink == 0) {
            files.push_back(
                {{static_cast<dev_t>(status.vst_dev), status.vst_ino}, status.vst_size});
        }
    }
    return files;
}

long long peak_kib_in(const rusage& usage) { return usage.ru_maxrss / 1024; }

}  // namespace runner
