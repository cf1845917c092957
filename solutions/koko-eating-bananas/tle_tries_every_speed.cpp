// Mistake: the speeds are tried one at a time, and there may be a billion of them.
class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        for (int speed = 1;; ++speed) {
            long long hours = 0;
            for (const int pile : piles) {
                hours += (pile + speed - 1) / speed;
            }
            if (hours <= h) {
                return speed;
            }
        }
    }
};
