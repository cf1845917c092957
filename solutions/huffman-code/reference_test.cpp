#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// Also checks that the words form a prefix code.
template <class Solver>
size_t total_length(vector<int> counts) {
    const vector<string> words = Solver().huffmanCode(counts);
    EXPECT_EQ(words.size(), counts.size());
    size_t total = 0;
    for (size_t symbol = 0; symbol < words.size(); ++symbol) {
        EXPECT_EQ(words[symbol].find_first_not_of("01"), string::npos);
        for (size_t other = 0; other < words.size(); ++other) {
            EXPECT_EQ(words[other].starts_with(words[symbol]), other == symbol);
        }
        total += counts.at(symbol) * words[symbol].size();
    }
    return total;
}

TEST(HuffmanCode, HasTheKnownTotalLengths) {
    EXPECT_EQ(total_length<reference::Solution>({100, 1}), 101U);
    EXPECT_EQ(total_length<reference::Solution>({5, 2, 9, 1, 4}), 43U);
    EXPECT_EQ(total_length<reference::Solution>({5, 2, 2, 2, 2}), 29U);
    EXPECT_EQ(total_length<reference::Solution>(vector<int>(16, 1)), 64U);
}

TEST(HuffmanCode, AgreesWithTryingEveryShapeOfTree) {
    mt19937 random(17);
    for (int round = 0; round < 500; ++round) {
        vector<int> counts(2 + (random() % 9));
        for (int& count : counts) {
            count = 1 + (random() % (round % 2 == 0 ? 4 : 60));
        }
        ASSERT_EQ(total_length<reference::Solution>(counts), total_length<brute::Solution>(counts));
    }
}

}  // namespace
