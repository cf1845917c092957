#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(GenerateParentheses, FindsTheCatalanNumbers) {
    const vector<size_t> counts{1, 2, 5, 14, 42, 132, 429, 1430};
    for (int n = 1; n <= 8; ++n) {
        EXPECT_EQ(reference::Solution().generateParenthesis(n).size(), counts[n - 1])
            << "n = " << n;
    }
}

TEST(GenerateParentheses, AgreesWithFilteredBits) {
    for (int n = 1; n <= 8; ++n) {
        EXPECT_EQ(reference::Solution().generateParenthesis(n),
                  brute::Solution().generateParenthesis(n));
    }
}

}  // namespace
