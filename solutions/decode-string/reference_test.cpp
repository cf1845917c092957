#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

// A random encoding, and the string that it stands for.
pair<string, string> random_parts(mt19937& random, int depth) {
    string encoded;
    string decoded;
    for (int parts = uniform_int_distribution(1, 3)(random); parts > 0; --parts) {
        if (depth == 0 || random() % 2 == 0) {
            const char letter = static_cast<char>('a' + (random() % 26));
            encoded += letter;
            decoded += letter;
            continue;
        }
        const int count = uniform_int_distribution(1, 12)(random);
        const auto [inside, meaning] = random_parts(random, depth - 1);
        encoded.append(to_string(count)).append("[").append(inside).append("]");
        for (int copy = 0; copy < count; ++copy) {
            decoded += meaning;
        }
    }
    return {encoded, decoded};
}

TEST(DecodeString, GivesTheKnownValues) {
    EXPECT_EQ(reference::Solution().decodeString("ba2[na]s"), "bananas");
    EXPECT_EQ(reference::Solution().decodeString("2[h3[m]]"), "hmmmhmmm");
    EXPECT_EQ(reference::Solution().decodeString("300[z]"), string(300, 'z'));
}

TEST(DecodeString, AgreesWithThePartsThatWereEncoded) {
    mt19937 random(394);
    for (int round = 0; round < 300; ++round) {
        const auto [encoded, decoded] = random_parts(random, 3);
        ASSERT_EQ(reference::Solution().decodeString(encoded), decoded) << encoded;
    }
}

}  // namespace
