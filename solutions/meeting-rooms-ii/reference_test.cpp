#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Meetings = vector<vector<int>>;

template <class Solver>
int rooms(Meetings meetings) {
    return Solver().minMeetingRooms(meetings);
}

TEST(MeetingRoomsII, GivesTheKnownCounts) {
    EXPECT_EQ(rooms<reference::Solution>({{0, 1}}), 1);
    EXPECT_EQ(rooms<reference::Solution>({{11, 14}, {8, 12}, {9, 11}, {12, 13}}), 2);
    EXPECT_EQ(rooms<reference::Solution>({{3, 6}, {3, 6}, {5, 9}}), 3);
}

TEST(MeetingRoomsII, AgreesWithCountingAtEachStart) {
    mt19937 random(253);
    for (int round = 0; round < 500; ++round) {
        Meetings meetings(1 + (random() % 10));
        for (vector<int>& meeting : meetings) {
            const int start = random() % 12;
            const int length = 1 + (random() % 6);
            meeting = {start, start + length};
        }
        ASSERT_EQ(rooms<reference::Solution>(meetings), rooms<brute::Solution>(meetings));
    }
}

}  // namespace
