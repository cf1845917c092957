// Idea: letter by letter, keep every pair of a path's last square and the set of its squares.
// Time and space exponential in the word's length.
class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        const int columns = static_cast<int>(board[0].size());
        const int squares = static_cast<int>(board.size()) * columns;
        set<pair<int, uint64_t>> paths{{-1, 0}};
        for (const char letter : word) {
            set<pair<int, uint64_t>> longer;
            for (const auto& [last, used] : paths) {
                for (int next = 0; next < squares; ++next) {
                    const int distance =
                        abs(next / columns - last / columns) + abs(next % columns - last % columns);
                    const uint64_t bit = uint64_t{1} << next;
                    if ((last < 0 || distance == 1) && (used & bit) == 0 &&
                        board[next / columns][next % columns] == letter) {
                        longer.emplace(next, used | bit);
                    }
                }
            }
            paths.swap(longer);
        }
        return !paths.empty();
    }
};
