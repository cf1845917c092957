// Mistake: a depth-first search enters a room again each time that it finds a shorter way there.
class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        for (int row = 0; row < ssize(rooms); ++row) {
            for (int col = 0; col < ssize(rooms[row]); ++col) {
                if (rooms[row][col] == 0) {
                    spread(rooms, row, col);
                }
            }
        }
    }

private:
    static void spread(vector<vector<int>>& rooms, int row, int col) {
        const pair<int, int> around[] = {
            {row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}};
        for (const auto& [r, c] : around) {
            if (0 <= r && r < ssize(rooms) && 0 <= c && c < ssize(rooms[r]) &&
                rooms[r][c] > rooms[row][col] + 1) {
                rooms[r][c] = rooms[row][col] + 1;
                spread(rooms, r, c);
            }
        }
    }
};
