// Idea: the Held-Karp algorithm. The shortest way to finish a trip depends only on the set of
// visited cities and the current city. Find it for each such pair, for larger sets first.
// Time O(n^2 2^n), space O(n 2^n).
class Solution {
public:
    vector<int> shortestTour(vector<vector<int>>& distance) {
        const int n = ssize(distance);
        const int everyone = (1 << n) - 1;
        vector<vector<int>> rest(everyone + 1, vector<int>(n, INT_MAX));
        vector<vector<int>> choice(everyone + 1, vector<int>(n));
        for (int city = 0; city < n; ++city) {
            rest[everyone][city] = distance[city][0];
        }
        // Every set holds city 0, so its number is odd.
        for (int visited = everyone - 2; visited > 0; visited -= 2) {
            for (int city = 0; city < n; ++city) {
                if ((visited & (1 << city)) == 0) {
                    continue;
                }
                for (int to = 0; to < n; ++to) {
                    if ((visited & (1 << to)) != 0) {
                        continue;
                    }
                    const int total = distance[city][to] + rest[visited | (1 << to)][to];
                    if (total < rest[visited][city]) {
                        rest[visited][city] = total;
                        choice[visited][city] = to;
                    }
                }
            }
        }
        vector<int> tour{0};
        int visited = 1;
        while (ssize(tour) < n) {
            tour.push_back(choice[visited][tour.back()]);
            visited |= 1 << tour.back();
        }
        return tour;
    }
};
