// The guards of the partial and full tiers. docs/sandbox.md says what they promise.
#pragma once

#include "settings.hpp"

#include <memory>

namespace runner {

class Isolation {
public:
    // Sets up all that lasts from run to run, or throws. In the full tier this returns in a new
    // process, the first of its namespace; the caller's own process waits for that one and exits.
    explicit Isolation(const Setup& setup);
    Isolation(const Isolation&) = delete;
    Isolation& operator=(const Isolation&) = delete;
    ~Isolation();

    // For a child between vfork and exec. Returns the name of the step that failed, or nullptr.
    [[nodiscard]] const char* confine() const noexcept;

private:
    struct Guards;
    std::unique_ptr<Guards> guards_;
};

}  // namespace runner
