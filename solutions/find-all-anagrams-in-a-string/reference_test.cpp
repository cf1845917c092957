#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(FindAllAnagramsInAString, GivesTheKnownValues) {
    EXPECT_EQ(reference::Solution().findAnagrams("postspot", "stop"), (vector{0, 3, 4}));
    EXPECT_EQ(reference::Solution().findAnagrams("zzz", "zz"), (vector{0, 1}));
    EXPECT_TRUE(reference::Solution().findAnagrams("pepper", "eep").empty());
    EXPECT_TRUE(reference::Solution().findAnagrams("k", "kk").empty());
}

TEST(FindAllAnagramsInAString, AgreesWithATestOfEachSubstring) {
    mt19937 random(438);
    const auto letter = [&] { return "abz"[random() % 3]; };
    for (int round = 0; round < 500; ++round) {
        string s(1 + (random() % 16), ' ');
        string p(1 + (random() % 5), ' ');
        ranges::generate(s, letter);
        ranges::generate(p, letter);
        vector<int> starts;
        for (int start = 0; start < ssize(s); ++start) {
            if (ranges::is_permutation(s.substr(start, p.size()), p)) {
                starts.push_back(start);
            }
        }
        ASSERT_EQ(reference::Solution().findAnagrams(s, p), starts) << s << ' ' << p;
    }
}

}  // namespace
