// Mistake: it lists the candidates for each position, and then tries every choice of three.
class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        array<vector<vector<int>>, 3> candidates;
        for (const auto& triplet : triplets) {
            for (int at = 0; at < 3; ++at) {
                if (triplet[at] == target[at]) {
                    candidates[at].push_back(triplet);
                }
            }
        }
        for (const auto& a : candidates[0]) {
            for (const auto& b : candidates[1]) {
                for (const auto& c : candidates[2]) {
                    if (max(b[0], c[0]) <= a[0] && max(a[1], c[1]) <= b[1] &&
                        max(a[2], b[2]) <= c[2]) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
};
