// Idea: sort the indices by position; the closest two houses are then neighbours.
// Time O(n log n), space O(n).
class Solution {
public:
    vector<int> closestHouses(vector<int>& positions) {
        vector<int> order(positions.size());
        iota(order.begin(), order.end(), 0);
        // Which key brings the right items together?
        ranges::sort(order, [&](int i, int j) { return positions[i] < positions[j]; });

        vector<int> best{order[0], order[1]};
        for (int place = 1; place < ssize(order); ++place) {
            const int previous = order[place - 1];
            const int current = order[place];
            // What do two neighbours tell you?
            const int gap = positions[current] - positions[previous];
            if (gap < positions[best[1]] - positions[best[0]]) {
                best = {previous, current};
            }
        }
        return best;
    }
};
