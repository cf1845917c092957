#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Flights = vector<vector<int>>;

int cheapest(int n, Flights flights, int src, int dst, int k) {
    return reference::Solution().findCheapestPrice(n, flights, src, dst, k);
}

int cheapest_of_all_trips(const Flights& flights, int city, int dst, int left) {
    if (city == dst) {
        return 0;
    }
    int best = -1;
    for (const vector<int>& flight : flights) {
        if (left > 0 && flight[0] == city) {
            const int rest = cheapest_of_all_trips(flights, flight[1], dst, left - 1);
            if (rest != -1 && (best == -1 || flight[2] + rest < best)) {
                best = flight[2] + rest;
            }
        }
    }
    return best;
}

TEST(CheapestFlightsWithinKStops, GivesTheKnownValues) {
    const Flights flights = {{0, 1, 2}, {1, 2, 1}, {0, 2, 7}, {2, 3, 3}, {3, 4, 2}, {1, 4, 15}};
    EXPECT_EQ(cheapest(5, flights, 0, 4, 0), -1);
    EXPECT_EQ(cheapest(5, flights, 0, 4, 1), 17);
    EXPECT_EQ(cheapest(5, flights, 0, 4, 2), 12);
    EXPECT_EQ(cheapest(5, flights, 0, 4, 4), 8);
    EXPECT_EQ(cheapest(5, flights, 4, 0, 4), -1);
}

TEST(CheapestFlightsWithinKStops, AgreesWithTryingEveryTrip) {
    mt19937 random(787);
    for (int round = 0; round < 500; ++round) {
        const int n = 2 + (random() % 6);
        const int k = random() % n;
        Flights flights;
        for (int a = 0; a < n; ++a) {
            for (int b = 0; b < n; ++b) {
                if (a != b && random() % 5 < 2) {
                    flights.push_back({a, b, (a - b) * (a - b) + static_cast<int>(random() % 4)});
                }
            }
        }
        ASSERT_EQ(cheapest(n, flights, 0, n - 1, k),
                  cheapest_of_all_trips(flights, 0, n - 1, k + 1));
    }
}

}  // namespace
