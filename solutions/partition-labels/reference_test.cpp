#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> sizes_of(const string& s) { return reference::Solution().partitionLabels(s); }

vector<int> sizes_between_free_gaps(const string& s) {
    vector<int> sizes;
    int start = 0;
    for (int gap = 1; gap <= ssize(s); ++gap) {
        if (s.find_first_of(s.substr(0, gap), gap) == string::npos) {
            sizes.push_back(gap - start);
            start = gap;
        }
    }
    return sizes;
}

TEST(PartitionLabels, GivesTheKnownValues) {
    EXPECT_EQ(sizes_of("momsyzzy"), (vector{3, 1, 4}));
    EXPECT_EQ(sizes_of("pqprqr"), (vector{6}));
    EXPECT_EQ(sizes_of("fox"), (vector{1, 1, 1}));
}

TEST(PartitionLabels, AgreesWithTestingEveryGap) {
    mt19937 random(763);
    for (int round = 0; round < 300; ++round) {
        string s(1 + (random() % 12), 'a');
        ranges::generate(s, [&] { return 'a' + (random() % 26); });
        ASSERT_EQ(sizes_of(s), sizes_between_free_gaps(s));
    }
}

}  // namespace
