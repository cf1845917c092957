#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Route = vector<string>;

Route itinerary(const Route& flown) {
    vector<vector<string>> tickets;
    for (int i = 1; i < ssize(flown); ++i) {
        tickets.push_back({flown[i - 1], flown[i]});
    }
    return reference::Solution().findItinerary(tickets);
}

// Goes through the orders of the same airports until one has the same flights.
Route first_permutation(const Route& flown) {
    const auto flights = [](const Route& route) {
        Route pairs(route.size() - 1);
        transform(route.begin() + 1, route.end(), route.begin(), pairs.begin(), plus());
        ranges::sort(pairs);
        return pairs;
    };
    const Route wanted = flights(flown);
    Route route = flown;
    sort(route.begin() + 1, route.end());
    while (flights(route) != wanted) {
        next_permutation(route.begin() + 1, route.end());
    }
    return route;
}

TEST(ReconstructItinerary, GivesTheKnownValues) {
    EXPECT_EQ(itinerary({"JFK", "ROM", "JFK", "OSL", "JFK"}),
              (Route{"JFK", "OSL", "JFK", "ROM", "JFK"}));
    EXPECT_EQ(itinerary({"JFK", "LIS", "JFK", "AMS"}), (Route{"JFK", "LIS", "JFK", "AMS"}));
    EXPECT_EQ(itinerary({"JFK", "PEK", "JFK", "PEK"}), (Route{"JFK", "PEK", "JFK", "PEK"}));
}

TEST(ReconstructItinerary, AgreesWithTryingEveryOrder) {
    const Route names = {"JFK", "AMS", "DUB", "ROM"};
    mt19937 random(332);
    for (int round = 0; round < 140; ++round) {
        Route flown = {"JFK"};
        while (ssize(flown) < 2 + (round % 7)) {
            const string& next = names[random() % names.size()];
            if (next != flown.back()) {
                flown.push_back(next);
            }
        }
        ASSERT_EQ(itinerary(flown), first_permutation(flown));
    }
}

}  // namespace
