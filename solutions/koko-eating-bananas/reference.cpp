// Idea: a higher speed never takes longer, so binary search for the first speed that is enough.
// Time O(n log M) for a largest pile of M, space O(1).
class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1;
        int high = ranges::max(piles);
        while (low < high) {
            const int middle = low + ((high - low) / 2);
            if (hours_at(piles, middle) <= h) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

private:
    static long long hours_at(const vector<int>& piles, int speed) {
        long long hours = 0;
        for (const int pile : piles) {
            hours += (pile + speed - 1) / speed;
        }
        return hours;
    }
};
