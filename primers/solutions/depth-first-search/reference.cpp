// Idea: mark each node on entering it, and then visit all its neighbours.
// Time O(n + m) for m doors, space O(n + m).
class Solution {
public:
    vector<int> reachable(int n, vector<vector<int>>& doors) {
        vector<vector<int>> neighbours(n);
        for (const vector<int>& door : doors) {
            neighbours[door[0]].push_back(door[1]);
        }
        vector<bool> seen(n);
        vector<int> found;

        function<void(int)> visit = [&](int node) {
            if (seen[node]) {
                return;
            }
            seen[node] = true;                              // Mark it before going on.
            found.push_back(node);                          // What is done at a node?
            for (const int neighbour : neighbours[node]) {  // What is a neighbour?
                visit(neighbour);
            }
        };
        visit(0);
        return found;
    }
};
