#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

template <class Solver>
int longest_in(const string& s) {
    return Solver().lengthOfLongestSubstring(s);
}

TEST(LongestSubstringWithoutRepeatingCharacters, GivesTheKnownLengths) {
    EXPECT_EQ(longest_in<reference::Solution>("parallels"), 3);
    EXPECT_EQ(longest_in<reference::Solution>("Go go 4!"), 5);
    EXPECT_EQ(longest_in<reference::Solution>("noon"), 2);
    EXPECT_EQ(longest_in<reference::Solution>(""), 0);
}

TEST(LongestSubstringWithoutRepeatingCharacters, AgreesWithTryingEveryStart) {
    mt19937 random(3);
    for (int round = 0; round < 300; ++round) {
        string s(random() % 20, ' ');
        ranges::generate(s, [&] { return " aAb7~"[random() % 6]; });
        ASSERT_EQ(longest_in<reference::Solution>(s), longest_in<brute::Solution>(s));
    }
}

}  // namespace
