#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Distances = vector<vector<int>>;

vector<int> tour_of(Distances distance) { return reference::Solution().shortestTour(distance); }

int length_of(const Distances& distance, const vector<int>& tour) {
    int length = 0;
    for (size_t i = 0; i < tour.size(); ++i) {
        length += distance[tour[i]][tour[(i + 1) % tour.size()]];
    }
    return length;
}

TEST(TravellingSalesman, FindsTheKnownTours) {
    EXPECT_EQ(tour_of({{0, 8}, {3, 0}}), (vector{0, 1}));
    EXPECT_EQ(tour_of({{0, 1, 2}, {2, 0, 1}, {9, 2, 0}}), (vector{0, 2, 1}));
    EXPECT_EQ(tour_of({{0, 1, 3, 9}, {4, 0, 2, 3}, {8, 2, 0, 7}, {2, 6, 5, 0}}),
              (vector{0, 2, 1, 3}));
}

TEST(TravellingSalesman, AgreesWithBruteForce) {
    mt19937 random(14);
    for (int round = 0; round < 300; ++round) {
        const int n = 2 + (round % 6);
        const int longest = round < 150 ? 5 : 1'000'000;
        Distances distance(n, vector<int>(n));
        for (int from = 0; from < n; ++from) {
            for (int to = 0; to < n; ++to) {
                distance[from][to] = from == to ? 0 : 1 + (random() % longest);
            }
        }
        const vector<int> tour = tour_of(distance);
        const vector<int> best = brute::Solution().shortestTour(distance);
        ASSERT_TRUE(ranges::is_permutation(tour, best));
        ASSERT_EQ(tour[0], 0);
        ASSERT_EQ(length_of(distance, tour), length_of(distance, best));
    }
}

}  // namespace
