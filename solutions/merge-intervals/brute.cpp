// Idea: paint a line at twice the scale, so that gaps show, and read off the painted runs.
// Time O(n R) for ends up to R, space O(R).
class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        string line;
        for (const vector<int>& interval : intervals) {
            line.resize(max<size_t>(line.size(), (2 * interval[1]) + 2), '.');
            fill(line.begin() + (2 * interval[0]), line.begin() + (2 * interval[1]) + 1, '#');
        }
        vector<vector<int>> merged;
        for (size_t start = line.find('#'); start != string::npos;) {
            const size_t stop = line.find('.', start);
            merged.push_back({static_cast<int>(start / 2), static_cast<int>(stop / 2)});
            start = line.find('#', stop);
        }
        return merged;
    }
};
