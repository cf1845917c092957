#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int ladder(const string& begin, const string& end, vector<string> words) {
    return reference::Solution().ladderLength(begin, end, words);
}

// Tries every pair of words again and again, as Bellman-Ford does.
int ladder_by_rounds(const string& begin, const string& end, const vector<string>& words) {
    map<string, int> length = {{begin, 1}};
    for (int round = 0; round < ssize(words); ++round) {
        for (const auto& [word, so_far] : map(length)) {
            for (const string& next : words) {
                const int changes = inner_product(word.begin(), word.end(), next.begin(), 0, plus(),
                                                  not_equal_to());
                if (changes == 1 && (!length.contains(next) || so_far + 1 < length[next])) {
                    length[next] = so_far + 1;
                }
            }
        }
    }
    return length[end];
}

TEST(WordLadder, GivesTheKnownValues) {
    EXPECT_EQ(ladder("tea", "pot", {"ten", "pen", "pet", "pot", "pea", "sea"}), 4);
    EXPECT_EQ(ladder("at", "of", {"of", "at", "on", "it", "an"}), 4);
    EXPECT_EQ(ladder("sun", "fun", {"run", "bun"}), 0);
    EXPECT_EQ(ladder("on", "no", {"no"}), 0);
}

TEST(WordLadder, AgreesWithRoundsOverAllPairs) {
    vector<string> pool;
    for (const char a : {'a', 'b', 'z'}) {
        for (const char b : {'a', 'b', 'z'}) {
            for (const char c : {'a', 'b', 'z'}) {
                pool.push_back({a, b, c});
            }
        }
    }
    mt19937 random(127);
    for (int round = 0; round < 200; ++round) {
        ranges::shuffle(pool, random);
        const vector<string> words(pool.begin() + (round % 3), pool.begin() + 3 + (round % 10));
        ASSERT_EQ(ladder(pool[0], pool[1], words), ladder_by_rounds(pool[0], pool[1], words));
    }
}

}  // namespace
