#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(ValidAnagram, GivesTheKnownAnswers) {
    EXPECT_TRUE(reference::Solution().isAnagram("thicken", "kitchen"));
    EXPECT_FALSE(reference::Solution().isAnagram("peep", "pepp"));
    EXPECT_FALSE(reference::Solution().isAnagram("za", "z"));
}

TEST(ValidAnagram, AgreesWithCrossingOut) {
    mt19937 random(242);
    const auto word = [&] {
        string text(3 + (random() % 2), 'a');
        ranges::generate(text, [&] { return "abz"[random() % 3]; });
        return text;
    };
    for (int round = 0; round < 500; ++round) {
        const string s = word();
        const string t = word();
        ASSERT_EQ(reference::Solution().isAnagram(s, t), brute::Solution().isAnagram(s, t));
    }
}

}  // namespace
