// Idea: give each node in turn a colour that no neighbour has, and go back when none is left.
// Time O(n * colours^n), space O(n + m) for m edges.
class Solution {
public:
    vector<int> colourGraph(int n, vector<vector<int>>& edges, int colours) {
        neighbours.assign(n, {});
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        colouring.assign(n, -1);
        return paint(0, colours) ? colouring : vector<int>{};
    }

private:
    vector<vector<int>> neighbours;
    vector<int> colouring;

    bool fits(int node, int colour) const {
        for (const int other : neighbours[node]) {
            if (colouring[other] == colour) {
                return false;
            }
        }
        return true;
    }

    bool paint(int node, int colours) {
        if (node == ssize(colouring)) {
            return true;
        }
        for (int colour = 0; colour < colours; ++colour) {
            if (fits(node, colour)) {
                colouring[node] = colour;
                if (paint(node + 1, colours)) {
                    return true;
                }
                colouring[node] = -1;
            }
        }
        return false;
    }
};
