// Idea: list each node's neighbours, and search from the start, entering each node only once.
// Time O(n + m) for m roads, space O(n + m).
class Solution {
public:
    vector<int> reachableTowns(int n, vector<vector<int>>& roads, int start) {
        vector<vector<int>> neighbours(n);
        for (const vector<int>& road : roads) {  // What are the edges?
            neighbours[road[0]].push_back(road[1]);
            neighbours[road[1]].push_back(road[0]);  // Leave this out if they are directed.
        }
        vector<bool> seen(n);

        function<void(int)> visit = [&](int node) {
            seen[node] = true;  // Mark first. Any other work on the node goes here.
            for (const int next : neighbours[node]) {
                if (!seen[next]) {
                    visit(next);
                }
            }
        };
        visit(start);  // Where does the search start?

        vector<int> towns;
        for (int node = 0; node < n; ++node) {
            if (seen[node]) {
                towns.push_back(node);
            }
        }
        return towns;
    }
};
