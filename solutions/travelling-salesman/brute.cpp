// Idea: measure every order of the cities after city 0.
// Time O(n!), space O(n).
class Solution {
public:
    vector<int> shortestTour(vector<vector<int>>& distance) {
        vector<int> tour(distance.size());
        iota(tour.begin(), tour.end(), 0);
        vector<int> best_tour;
        int best_length = INT_MAX;
        do {
            int length = distance[tour.back()][0];
            for (int i = 1; i < ssize(tour); ++i) {
                length += distance[tour[i - 1]][tour[i]];
            }
            if (length < best_length) {
                best_length = length;
                best_tour = tour;
            }
        } while (next_permutation(tour.begin() + 1, tour.end()));
        return best_tour;
    }
};
