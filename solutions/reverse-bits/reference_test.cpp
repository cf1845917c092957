#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}



TEST(ReverseBits, GivesTheKnownValues) {
EXPECT_EQ(reference::Solution().reverseBits(0), 0);
EXPECT_EQ(reference::Solution().reverseBits(22), 1'744'830'464);
EXPECT_EQ(reference::Solution().reverseBits(INT_MAX - 1), INT_MAX - 1);
}

TEST(ReverseBits, AgreesWithReversingTheDigits) {
mt19937 random(190);
for (int round = 0; round < 1000; ++round) {
    const int n = 2 * (random() % (1 << 30));
    string digits = bitset<32>(n).to_string();
    ranges::reverse(digits);
    ASSERT_EQ(reference::Solution().reverseBits(n), stoi(digits, nullptr, 2)) << n;
}
}

}  // namespace
