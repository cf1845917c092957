// Idea: keep each group as a tree, with what is known about the group stored at its root.
// Time nearly O(n + m) for m pairs, space O(n) besides the answer.
class Solution {
public:
    vector<int> teamSizes(int n, vector<vector<int>>& pairs) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        vector<int> size(n, 1);
        vector<int> answers;
        for (const vector<int>& ends : pairs) {
            int first = root_of(parent, ends[0]);
            int second = root_of(parent, ends[1]);
            if (first != second) {
                if (size[first] > size[second]) {  // The smaller tree goes below.
                    swap(first, second);
                }
                parent[first] = second;
                size[second] += size[first];  // What must be known about a group?
            }
            answers.push_back(size[second]);  // What is asked after each pair?
        }
        return answers;
    }

private:
    static int root_of(vector<int>& parent, int node) {
        if (parent[node] != node) {
            parent[node] = root_of(parent, parent[node]);  // Compress the path.
        }
        return parent[node];
    }
};
