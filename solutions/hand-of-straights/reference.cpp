// Idea: the smallest card that is left must start a group, so use up the values in rising order.
// Time O(n log n), space O(n).
class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        map<int, int> count_of;
        for (const int card : hand) {
            ++count_of[card];
        }
        for (const auto& entry : count_of) {
            // These are copies, since the inner loop lowers the entry's own count.
            const auto [first, groups] = entry;
            if (groups == 0) {
                continue;
            }
            for (int card = first; card < first + groupSize; ++card) {
                if (count_of[card] < groups) {
                    return false;
                }
                count_of[card] -= groups;
            }
        }
        return true;
    }
};
