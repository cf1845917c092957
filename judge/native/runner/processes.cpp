#include "processes.hpp"

#include "system.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <sstream>

namespace runner {
namespace {

namespace fs = std::filesystem;

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

// Entries vanish while their owner runs, so an error only ends the listing.
template <class Iterator = fs::directory_iterator>
std::vector<std::string> entries(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (Iterator each(folder, error); !error && each != Iterator(); each.increment(error)) {
        paths.push_back(each->path());
    }
    return paths;
}

std::vector<long long> numbers_in(const std::string& text) {
    std::vector<long long> numbers;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        numbers.push_back(std::strtoll(word.c_str(), nullptr, 10));
    }
    return numbers;
}

long long own_cpu_us([[maybe_unused]] pid_t process) {
    timespec time{};
#ifdef __linux__
    clockid_t clock = 0;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        return 0;
    }
#endif
    return (time.tv_sec * 1'000'000LL) + (time.tv_nsec / 1000);
}

// A process's own figure is 0 once its first thread has ended, though others run on.
long long resident_pages(pid_t process) {
    for (const std::string& task : entries(folder_of(process) + "/task")) {
        const std::vector<long long> sizes = numbers_in(read_file(task + "/statm"));
        if (sizes.size() > 1 && sizes[1] > 0) {
            return sizes[1];
        }
    }
    return 0;
}

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> children;
    for (const std::string& task : entries(folder_of(parent) + "/task")) {
        for (const long long child : numbers_in(read_file(task + "/children"))) {
            children.push_back(static_cast<pid_t>(child));
        }
    }
    return children;
}

std::vector<pid_t> descendants() {
    std::vector<pid_t> found = children_of(getpid());
    for (std::size_t next = 0; next < found.size(); ++next) {
        const std::vector<pid_t> children = children_of(found[next]);
        found.insert(found.end(), children.begin(), children.end());
    }
    return found;
}

Sample sample(const std::vector<pid_t>& processes) {
    // Places in /proc/PID/stat, counted from the field after the name. See proc_pid_stat(5).
    constexpr std::size_t kChildUser = 13;
    constexpr std::size_t kChildSystem = 14;
    constexpr std::size_t kThreads = 17;
    constexpr std::size_t kResident = 21;
    Sample total;
    for (const pid_t process : processes) {
        const std::string stat = read_file(folder_of(process) + "/stat");
        const std::vector<long long> fields = numbers_in(stat.substr(stat.rfind(')') + 1));
        if (fields.size() <= kResident) {
            continue;
        }
        const long long reaped_ticks = fields[kChildUser] + fields[kChildSystem];
        total.cpu_us += own_cpu_us(process) + (reaped_ticks * 1'000'000 / sysconf(_SC_CLK_TCK));
        const long long pages = fields[kResident] > 0 ? fields[kResident] : resident_pages(process);
        total.memory_kib += pages * (sysconf(_SC_PAGESIZE) / 1024);
        total.tasks += fields[kThreads];
    }
    return total;
}

long long queued_us(const std::vector<pid_t>& processes) {
    long long longest = 0;
    for (const pid_t process : processes) {
        for (const std::string& task : entries(folder_of(process) + "/task")) {
            const std::vector<long long> times = numbers_in(read_file(task + "/schedstat"));
            longest = std::max(longest, times.size() > 1 ? times[1] / 1000 : 0);
        }
    }
    return longest;
}

long long bytes_stored(const std::string& folder, const std::vector<pid_t>& processes) {
    // So that a flood of empty files counts too.
    constexpr long long kEntryBytes = 4096;
    long long total = 0;
    struct stat status{};
    for (const std::string& path : entries<fs::recursive_directory_iterator>(folder)) {
        total += kEntryBytes + (lstat(path.c_str(), &status) == 0 ? status.st_size : 0);
    }
    for (const pid_t process : processes) {
        for (const std::string& path : entries(folder_of(process) + "/fd")) {
            const bool deleted = stat(path.c_str(), &status) == 0 && status.st_nlink == 0;
            // Descriptor 0 is the input, which the judge stored.
            total += deleted && !path.ends_with("/0") ? status.st_size : 0;
        }
    }
    return total;
}

}  // namespace runner
