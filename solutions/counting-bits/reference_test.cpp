#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}



TEST(CountingBits, GivesTheKnownValues) {
EXPECT_EQ(reference::Solution().countBits(0), vector<int>{0});
EXPECT_EQ(reference::Solution().countBits(8), (vector<int>{0, 1, 1, 2, 1, 2, 2, 3, 1}));
}

TEST(CountingBits, AgreesWithCountingEachNumber) {
mt19937 random(338);
for (int round = 0; round < 50; ++round) {
    const int n = random() % 2000;
    ASSERT_EQ(reference::Solution().countBits(n), brute::Solution().countBits(n)) << n;
}
}

}  // namespace
