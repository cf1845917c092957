#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

// Like the reference, it takes the leftmost of the shortest windows.
string by_trying_all(const string& s, string t) {
    ranges::sort(t);
    for (size_t length = 1; length <= s.size(); ++length) {
        for (size_t start = 0; start + length <= s.size(); ++start) {
            string letters = s.substr(start, length);
            ranges::sort(letters);
            if (ranges::includes(letters, t)) {
                return s.substr(start, length);
            }
        }
    }
    return "";
}

TEST(MinimumWindowSubstring, GivesTheKnownWindows) {
    EXPECT_EQ(reference::Solution().minWindow("entertainment", "mat"), "tainm");
    EXPECT_EQ(reference::Solution().minWindow("bookkeeper", "eoe"), "okkee");
    EXPECT_EQ(reference::Solution().minWindow("Trust", "tt"), "");
}

TEST(MinimumWindowSubstring, AgreesWithTryingEveryWindow) {
    mt19937 random(76);
    const auto word = [&](size_t longest) {
        string text(1 + (random() % longest), 'a');
        ranges::generate(text, [&] { return "aAz"[random() % 3]; });
        return text;
    };
    for (int round = 0; round < 300; ++round) {
        const string s = word(14);
        const string t = word(4);
        ASSERT_EQ(reference::Solution().minWindow(s, t), by_trying_all(s, t));
    }
}

}  // namespace
