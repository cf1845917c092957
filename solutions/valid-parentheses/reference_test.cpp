#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(ValidParentheses, GivesTheKnownAnswers) {
    EXPECT_TRUE(reference::Solution().isValid("[{}()]{}"));
    EXPECT_FALSE(reference::Solution().isValid("{(})"));
    EXPECT_FALSE(reference::Solution().isValid("[[]"));
    EXPECT_FALSE(reference::Solution().isValid("]["));
}

TEST(ValidParentheses, AgreesWithErasingPairs) {
    const vector<string> pairs{"()", "[]", "{}"};
    mt19937 random(20);
    for (int round = 0; round < 500; ++round) {
        string s;
        for (int i = 0; i <= round % 7; ++i) {
            const size_t place = random() % (s.size() + 1);
            s.insert(place, pairs[random() % 3]);
        }
        // The string is balanced so far, and a swap may or may not spoil that.
        const size_t place = random() % s.size();
        swap(s[place], s[random() % s.size()]);
        ASSERT_EQ(reference::Solution().isValid(s), brute::Solution().isValid(s));
    }
}

}  // namespace
