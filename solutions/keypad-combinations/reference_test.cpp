#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(KeypadCombinations, TheKeysSpellTheAlphabet) {
    string letters;
    for (int key = 2; key <= 9; ++key) {
        for (const string& word : reference::Solution().letterCombinations(to_string(key))) {
            letters += word;
        }
    }
    EXPECT_EQ(letters, "abcdefghijklmnopqrstuvwxyz");
}

TEST(KeypadCombinations, MultipliesTheKeysSizes) {
    EXPECT_EQ(reference::Solution().letterCombinations("2222").size(), 81U);
    EXPECT_EQ(reference::Solution().letterCombinations("7997").size(), 256U);
}

TEST(KeypadCombinations, AgreesWithCounting) {
    tromino::Random random(2);
    for (int round = 0; round < 200; ++round) {
        const int length = random.between(1, 4);
        const string digits = random.text(length, "23456789");
        EXPECT_EQ(reference::Solution().letterCombinations(digits),
                  brute::Solution().letterCombinations(digits));
    }
}

}  // namespace
