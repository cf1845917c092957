// Idea: pass over the maze again and again, and give each cell any shorter path to T that it finds.
// Time O((rows * columns)^2), space O(rows * columns).
class Solution {
public:
    string mazePath(vector<vector<char>>& maze) {
        // With a border of walls, the cell (row, col) has the index (row + 1) * width + col + 1.
        const int width = static_cast<int>(maze[0].size()) + 2;
        string cells(width, '#');
        for (const auto& line : maze) {
            cells += '#' + string(line.begin(), line.end()) + '#';
        }
        cells += string(width, '#');

        const map<char, int> offsets{{'U', -width}, {'D', width}, {'L', -1}, {'R', 1}};
        vector<size_t> distance(cells.size(), cells.size());
        string first_move(cells.size(), ' ');
        distance[cells.find('T')] = 0;
        for (bool has_changed = true; has_changed;) {
            has_changed = false;
            for (int at = 0; at < ssize(cells); ++at) {
                for (const auto& [letter, offset] : offsets) {
                    if (cells[at] != '#' && distance[at + offset] + 1 < distance[at]) {
                        distance[at] = distance[at + offset] + 1;
                        first_move[at] = letter;
                        has_changed = true;
                    }
                }
            }
        }

        string path;
        for (size_t at = cells.find('S'); cells[at] != 'T'; at += offsets.at(path.back())) {
            path += first_move[at];
        }
        return path;
    }
};
