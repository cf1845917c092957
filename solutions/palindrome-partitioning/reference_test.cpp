#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool reads_the_same_backwards(const string& piece) {
    return piece == string(piece.rbegin(), piece.rend());
}

vector<vector<string>> partitions_by_masks(const string& s) {
    set<vector<string>> found;
    for (int cuts = 0; cuts < 1 << (s.size() - 1); ++cuts) {
        vector<string> pieces(1);
        for (int i = 0; i < ssize(s); ++i) {
            pieces.back() += s[i];
            if (((cuts >> i) & 1) != 0) {
                pieces.emplace_back();
            }
        }
        if (ranges::all_of(pieces, reads_the_same_backwards)) {
            found.insert(pieces);
        }
    }
    return {found.begin(), found.end()};
}

TEST(PalindromePartitioning, GivesTheKnownValues) {
    const vector<vector<string>> expected{
        {"d", "e", "e", "d", "s"}, {"d", "ee", "d", "s"}, {"deed", "s"}};
    EXPECT_EQ(reference::Solution().partition("deeds"), expected);
    EXPECT_EQ(ssize(reference::Solution().partition("abca")), 1);
    EXPECT_EQ(ssize(reference::Solution().partition(string(10, 'z'))), 512);
}

TEST(PalindromePartitioning, AgreesWithEveryWayToCut) {
    tromino::Random random(131);
    for (int round = 0; round < 100; ++round) {
        const int length = random.between(1, 8);
        const string s = random.text(length, "abc");
        ASSERT_EQ(reference::Solution().partition(s), partitions_by_masks(s));
    }
}

}  // namespace
