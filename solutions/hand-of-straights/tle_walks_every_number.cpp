// Mistake: the loop visits every number between the smallest card and the largest.
class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        multiset<int> left(hand.begin(), hand.end());
        for (int first = *left.begin(); !left.empty(); ++first) {
            while (left.contains(first)) {
                for (int card = first; card < first + groupSize; ++card) {
                    if (left.extract(card).empty()) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
};
