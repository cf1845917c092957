#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Groups = vector<vector<string>>;

// Both solutions keep the order of first appearance, so their results compare directly.
template <class Solver>
Groups grouped(vector<string> strs) {
    return Solver().groupAnagrams(strs);
}

TEST(GroupAnagrams, GivesTheKnownGroups) {
    EXPECT_EQ(grouped<reference::Solution>({"loop", "stone", "polo", "lop", "pool"}),
              (Groups{{"loop", "polo", "pool"}, {"stone"}, {"lop"}}));
    EXPECT_EQ(grouped<reference::Solution>({"on", "", "no", "on", "", ""}),
              (Groups{{"on", "no", "on"}, {"", "", ""}}));
}

TEST(GroupAnagrams, AgreesWithComparingCounts) {
    mt19937 random(49);
    for (int round = 0; round < 300; ++round) {
        vector<string> strs(1 + (random() % 15));
        for (string& text : strs) {
            text.resize(random() % 5);
            ranges::generate(text, [&] { return "abz"[random() % 3]; });
        }
        ASSERT_EQ(grouped<reference::Solution>(strs), grouped<brute::Solution>(strs));
    }
}

}  // namespace
