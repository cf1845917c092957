// Idea: search breadth first from all the gates together. The nearest gate reaches a room first.
// Time O(m n), space O(m n).
class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        constexpr int EMPTY = INT_MAX;
        const int rows = ssize(rooms);
        const int columns = ssize(rooms[0]);
        queue<pair<int, int>> waiting;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < columns; ++col) {
                if (rooms[row][col] == 0) {
                    waiting.emplace(row, col);
                }
            }
        }
        while (!waiting.empty()) {
            const auto [row, col] = waiting.front();
            waiting.pop();
            const pair<int, int> around[] = {
                {row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}};
            for (const auto& [r, c] : around) {
                if (0 <= r && r < rows && 0 <= c && c < columns && rooms[r][c] == EMPTY) {
                    rooms[r][c] = rooms[row][col] + 1;
                    waiting.emplace(r, c);
                }
            }
        }
    }
};
