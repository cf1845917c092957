// Idea: a triplet that exceeds the target anywhere is useless, and merging any other does no harm.
// Time O(n), space O(1).
class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        const int x = target[0], y = target[1], z = target[2];
        vector<int> merged = {0, 0, 0};
        for (const vector<int>& triplet : triplets) {
            const int a = triplet[0], b = triplet[1], c = triplet[2];
            if (a <= x && b <= y && c <= z) {
                merged = {max(merged[0], a), max(merged[1], b), max(merged[2], c)};
            }
        }
        return merged == target;
    }
};
