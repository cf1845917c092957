// The platform on Linux: the guards of all three tiers, and measures from /proc.
#include "guards/landlock.hpp"
#include "guards/namespaces.hpp"
#include "guards/seccomp.hpp"
#include "platform.hpp"

#include <linux/capability.h>
#include <linux/securebits.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <csignal>
#include <ctime>
#include <optional>
#include <sstream>

namespace runner {
namespace {

// Root would regain its capabilities at each exec, unless the secure bits forbid it.
void drop_privileges() {
    constexpr unsigned long kBits = SECBIT_NOROOT | SECBIT_NOROOT_LOCKED;
    // Refused to those without CAP_SETPCAP, whom no_new_privs holds to the empty set below.
    if (prctl(PR_SET_SECUREBITS, kBits, 0, 0, 0) < 0 && errno != EPERM) {
        check(-1, "set the secure bits");
    }
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> nothing{};
    check(syscall(SYS_capset, &header, nothing.data()), "drop capabilities");
    check(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "set no_new_privs");
}

// The filter ignores a new limit for the stack unless the caller also asks for the old one.
bool limit_stack(long long bytes) noexcept {
    rlimit old{};
    if (getrlimit(RLIMIT_STACK, &old) != 0) {
        return false;
    }
    const rlim_t most = std::min(old.rlim_max, static_cast<rlim_t>(bytes));
    const rlimit limits{most, most};
    return prlimit(0, RLIMIT_STACK, &limits, &old) == 0;
}

// Runs `body` in a new process, which shares this one's memory, and waits until it calls exec or
// ends. Copying the page tables, as fork does, would cost as much as a small program's whole run.
template <class Body>
pid_t spawn(const Key& key, Body body) {
    alignas(16) static std::array<char, 1U << 16U> stack;
    const auto enter = [](void* given) { return (*static_cast<Body*>(given))(); };
    constexpr int kFlags = CLONE_VM | CLONE_VFORK | SIGCHLD;
    // Processors differ in which of the last two they pass as the key's argument.
    const std::uint64_t unused = key.value();
    return check(clone(enter, stack.data() + stack.size(), kFlags, &body, nullptr, unused, unused),
                 "clone");
}

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

std::vector<std::string> threads_of(pid_t process) { return entries(folder_of(process) + "/task"); }

// Empty if the file is missing, as a process's files are once it has gone.
std::string read_file(const std::string& path) {
    std::string text;
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 4096> block;
    for (ssize_t count = 0; file && (count = read(file.get(), block.data(), block.size())) > 0;) {
        text.append(block.data(), static_cast<std::size_t>(count));
    }
    return text;
}

std::vector<long long> numbers_in(const std::string& text) {
    std::vector<long long> numbers;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        numbers.push_back(std::strtoll(word.c_str(), nullptr, 10));
    }
    return numbers;
}

long long own_cpu_us(pid_t process) {
    timespec time{};
    clockid_t clock = 0;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        return 0;
    }
    return (time.tv_sec * 1'000'000LL) + (time.tv_nsec / 1000);
}

// A process's own figure is 0 once its first thread has ended, though others run on.
long long resident_pages(pid_t process) {
    for (const std::string& thread : threads_of(process)) {
        const std::vector<long long> sizes = numbers_in(read_file(thread + "/statm"));
        if (sizes.size() > 1 && sizes[1] > 0) {
            return sizes[1];
        }
    }
    return 0;
}

// Threads share them, but a thread that has ended lists none.
std::vector<std::string> descriptors_of(pid_t process) {
    for (const std::string& thread : threads_of(process)) {
        if (std::vector<std::string> paths = entries(thread + "/fd"); !paths.empty()) {
            return paths;
        }
    }
    return {};
}

}  // namespace

struct Isolation::Guards {
    Key key;
    std::optional<Landlock> files;
    bool filters_signals = false;
    bool shares_session = false;
};

Isolation::Isolation(const Setup& setup) : guards_(std::make_unique<Guards>()) {
    // The judge chooses, by how it starts the runner. Only the guards keep a program from the
    // terminal of a session that it shares.
    guards_->shares_session = setup.tier != Tier::none && getsid(0) != getpid();
    if (setup.tier == Tier::full) {
        enter_namespaces(setup);
    }
    check(prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "become a subreaper");
    if (setup.tier != Tier::none) {
        // The paths are opened while root can still reach them.
        const Landlock& files = guards_->files.emplace(setup, guards_->key);
        drop_privileges();
        restrict_calls(guards_->key, setup.compiler);
        // That filter is slow to install. A lone program needs none where two other guards hold: it
        // sees no process but the runner, and Landlock keeps its signals from that one.
        guards_->filters_signals =
            setup.tier != Tier::full || setup.compiler || !files.scopes_signals();
    }
}

Isolation::~Isolation() = default;

Started Isolation::start(const Request& request, const std::function<const char*()>& exec) const {
    const Key& key = guards_->key;
    const auto confine_and_exec = [&]() -> const char* {
        if ((guards_->shares_session ? key.call(SYS_setpgid, 0L, 0L) : setsid()) < 0) {
            return "make a process group";
        }
        if (!limit_stack(request.stack_bytes) ||
            (request.data_bytes != 0 && !limit(RLIMIT_DATA, request.data_bytes))) {
            return "setrlimit";
        }
        if (key.call(SYS_prctl, PR_SET_PDEATHSIG, long{SIGKILL}) < 0) {
            return "set the parent-death signal";
        }
        if (guards_->files && !guards_->files->enforce()) {
            return "enforce Landlock";
        }
        return guards_->filters_signals && !restrict_signals(key) ? "enforce seccomp" : exec();
    };
    Started started;
    started.id = spawn(key, [&] {
        started.failed_step = confine_and_exec();
        started.error = errno;
        return 127;
    });
    return started;
}

// Opening it read-only would not do: /proc/self/fd opens a memory file again for writing.
Descriptor Isolation::sealed_copy(int file) const {
    constexpr unsigned kFlags = MFD_CLOEXEC | MFD_ALLOW_SEALING;
    Descriptor copy(check(guards_->key.call(SYS_memfd_create, "input", kFlags), "memfd_create"));
    off_t copied = 0;
    while (check(sendfile(copy.get(), file, &copied, 1U << 30U), "copy the input") > 0) {
    }
    check(lseek(copy.get(), 0, SEEK_SET), "rewind the input");
    // Before Linux 6.7, F_SEAL_WRITE also refuses a shared mapping that only reads. So it is only
    // for kernels before 5.1, which lack the other seal.
    constexpr int kFixedSize = F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL;
    if (fcntl(copy.get(), F_ADD_SEALS, kFixedSize | F_SEAL_FUTURE_WRITE) < 0) {
        check(fcntl(copy.get(), F_ADD_SEALS, kFixedSize | F_SEAL_WRITE), "seal the input");
    }
    return copy;
}

std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> children;
    for (const std::string& thread : threads_of(parent)) {
        for (const long long child : numbers_in(read_file(thread + "/children"))) {
            children.push_back(static_cast<pid_t>(child));
        }
    }
    return children;
}

Sample sample_of(pid_t process) {
    // Places in /proc/PID/stat, counted from the field after the name. See proc_pid_stat(5).
    constexpr std::size_t kChildUser = 13;
    constexpr std::size_t kChildSystem = 14;
    constexpr std::size_t kThreads = 17;
    constexpr std::size_t kResident = 21;
    const std::string stat = read_file(folder_of(process) + "/stat");
    const std::vector<long long> fields = numbers_in(stat.substr(stat.rfind(')') + 1));
    if (fields.size() <= kResident) {
        return {};
    }
    const long long reaped_ticks = fields[kChildUser] + fields[kChildSystem];
    const long long pages = fields[kResident] > 0 ? fields[kResident] : resident_pages(process);
    return {.cpu_us = own_cpu_us(process) + (reaped_ticks * 1'000'000 / sysconf(_SC_CLK_TCK)),
            .memory_kib = pages * (sysconf(_SC_PAGESIZE) / 1024),
            .tasks = fields[kThreads]};
}

// The longest wait of any one thread.
long long queued_us_of(pid_t process) {
    long long longest = 0;
    for (const std::string& thread : threads_of(process)) {
        const std::vector<long long> times = numbers_in(read_file(thread + "/schedstat"));
        longest = std::max(longest, times.size() > 1 ? times[1] / 1000 : 0);
    }
    return longest;
}

std::vector<StoredFile> deleted_files_of(pid_t process) {
    std::vector<StoredFile> files;
    for (const std::string& path : descriptors_of(process)) {
        struct stat status{};
        if (stat(path.c_str(), &status) == 0 && status.st_nlink == 0) {
            files.push_back({{status.st_dev, status.st_ino}, status.st_size});
        }
    }
    return files;
}

long long peak_kib_in(const rusage& usage) { return usage.ru_maxrss; }

}  // namespace runner
