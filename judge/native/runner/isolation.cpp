#include "isolation.hpp"

#include "system.hpp"

#ifdef __linux__

#include "landlock.hpp"
#include "namespaces.hpp"
#include "seccomp.hpp"

#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <csignal>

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

}  // namespace

struct Isolation::Guards {
    Landlock files;
    Seccomp calls;
};

Isolation::Isolation(const Setup& setup) {
    if (setup.tier == Tier::full) {
        enter_namespaces(setup);
    }
    check(prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "become a subreaper");
    if (setup.tier != Tier::none) {
        // The paths are opened while root can still reach them.
        Landlock files(setup);
        drop_privileges();
        guards_ = std::make_unique<Guards>(Guards{std::move(files), Seccomp(setup.compiler)});
    }
}

const char* Isolation::confine() const noexcept {
    if (prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0) < 0) {
        return "set the parent-death signal";
    }
    if (guards_ && !guards_->files.enforce()) {
        return "enforce Landlock";
    }
    return guards_ && !guards_->calls.enforce() ? "enforce seccomp" : nullptr;
}

}  // namespace runner

#else

namespace runner {

struct Isolation::Guards {};

Isolation::Isolation(const Setup& setup) {
    if (setup.tier != Tier::none) {
        throw std::runtime_error("isolation needs Linux");
    }
}

const char* Isolation::confine() const noexcept { return nullptr; }

}  // namespace runner

#endif

runner::Isolation::~Isolation() = default;
