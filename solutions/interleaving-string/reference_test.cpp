#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool interleaves(const string& s1, const string& s2, const string& s3) {
    return reference::Solution().isInterleave(s1, s2, s3);
}

bool some_split_works(const string& s1, const string& s2, const string& s3) {
    for (unsigned owners = 0; owners < 1U << s3.size(); ++owners) {
        array<string, 2> parts;
        for (size_t i = 0; i < s3.size(); ++i) {
            parts[(owners >> i) & 1U] += s3[i];
        }
        if (parts[0] == s1 && parts[1] == s2) {
            return true;
        }
    }
    return false;
}

TEST(InterleavingString, GivesTheKnownValues) {
    EXPECT_TRUE(interleaves("cat", "cow", "cocatw"));
    EXPECT_FALSE(interleaves("cat", "cow", "cctoaw"));
    EXPECT_TRUE(interleaves("", "", ""));
    EXPECT_FALSE(interleaves("a", "b", "abc"));
}

TEST(InterleavingString, AgreesWithTryingEverySplit) {
    mt19937 random(97);
    const auto text = [&] {
        string letters(random() % 5, ' ');
        ranges::generate(letters, [&] { return "ab"[random() % 2]; });
        return letters;
    };
    for (int round = 0; round < 300; ++round) {
        const string s1 = text();
        const string s2 = text();
        string s3 = s1 + s2;
        ranges::shuffle(s3, random);
        ASSERT_EQ(interleaves(s1, s2, s3), some_split_works(s1, s2, s3))
            << s1 << ' ' << s2 << ' ' << s3;
    }
}

}  // namespace
