// The system calls that need no look at their arguments.
#pragma once

#include <sys/syscall.h>

#include <cstdint>
#include <vector>

namespace runner {

// Landlock's, which older system headers lack.
constexpr std::uint32_t kCreateRuleset = 444;
constexpr std::uint32_t kAddRule = 445;
constexpr std::uint32_t kRestrictSelf = 446;

// They touch only the caller, its descriptors, or paths that Landlock guards.
inline std::vector<std::uint32_t> harmless_calls() {
    // clang-format off
    return {
        // Descriptors
        SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
        SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs, SYS_getdents64, SYS_ftruncate,
        SYS_fsync, SYS_fdatasync, SYS_fadvise64, SYS_sendfile, SYS_getsockname, SYS_getsockopt,
        SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
        // Paths
        SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_readlinkat, SYS_getcwd, SYS_chdir,
        SYS_fchdir, SYS_unlinkat, SYS_renameat, SYS_execve,
        // Memory
        SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync,
        SYS_membarrier,
        // Threads and signals
        SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield,
        SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_rt_sigaction,
        SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigtimedwait,
        SYS_rt_sigsuspend, SYS_sigaltstack, SYS_restart_syscall, SYS_wait4, SYS_waitid, SYS_exit,
        SYS_exit_group, SYS_setsid,
        // Time
        SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
        SYS_times, SYS_getitimer, SYS_setitimer,
        // Facts about the caller
        SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
        SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrlimit, SYS_setrlimit, SYS_getrusage,
        SYS_getcpu, SYS_getrandom, SYS_sysinfo, SYS_uname,
#ifdef __x86_64__
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_unlink, SYS_rename, SYS_creat, SYS_pipe,
        SYS_dup2, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_getdents,
        SYS_arch_prctl, SYS_time, SYS_alarm, SYS_pause, SYS_getpgrp,
#endif
    };
    // clang-format on
}

// What the runner needs in order to start and confine a program. It makes them with its key.
inline std::vector<std::uint32_t> runner_calls() {
    return {SYS_clone,   SYS_prctl,      SYS_memfd_create, SYS_seccomp,
            SYS_setpgid, kCreateRuleset, kAddRule,         kRestrictSelf};
}

// What a compiler needs besides.
inline std::vector<std::uint32_t> compiler_calls() {
    // clang-format off
    return {
        SYS_mkdirat, SYS_renameat2, SYS_flock, SYS_recvfrom, SYS_sendto, SYS_copy_file_range,
#ifdef __x86_64__
        SYS_fork, SYS_vfork, SYS_mkdir, SYS_rmdir,
#endif
    };
    // clang-format on
}

// Landlock does not guard these. A compiler is told that they worked, and nothing happens.
inline std::vector<std::uint32_t> metadata_calls() {
    // clang-format off
    return {
        SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_umask,
#ifdef __x86_64__
        SYS_chmod,
#endif
    };
    // clang-format on
}

}  // namespace runner
