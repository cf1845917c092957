// Keeps the start and the end of a stream of any length.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace runner {

class Excerpt {
public:
    explicit Excerpt(std::size_t half) : half_(half) {}

    void append(std::string_view bytes) {
        total_ += bytes.size();
        const std::size_t room = std::min(bytes.size(), half_ - head_.size());
        head_.append(bytes.substr(0, room));
        tail_.append(bytes.substr(room));
        if (tail_.size() > half_) {
            tail_.erase(0, tail_.size() - half_);
        }
    }

    [[nodiscard]] std::size_t total() const { return total_; }

    [[nodiscard]] std::string text() const {
        const std::size_t lost = total_ - head_.size() - tail_.size();
        const std::string gap = "\n[" + std::to_string(lost) + " bytes left out]\n";
        return head_ + (lost > 0 ? gap : "") + tail_;
    }

private:
    std::size_t half_;
    std::size_t total_ = 0;
    std::string head_;
    std::string tail_;
};

}  // namespace runner
