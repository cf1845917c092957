// Mistake: the boards that were seen are kept in a list, so each test reads them all.
class Solution {
public:
    string solvePuzzle(vector<vector<int>>& board) {
        string start;
        for (const auto& row : board) {
            for (const int tile : row) {
                start += static_cast<char>('0' + tile);
            }
        }
        const string goal = "123456780";

        unordered_map<string, int> last_move{{start, 0}};
        vector<string> seen{start};
        queue<string> waiting;
        for (waiting.push(start); !last_move.contains(goal); waiting.pop()) {
            for (int move = 0; move < 4; ++move) {
                const string after = slide(waiting.front(), down[move], right[move]);
                if (find(seen.begin(), seen.end(), after) == seen.end()) {
                    seen.push_back(after);
                    last_move[after] = move;
                    waiting.push(after);
                }
            }
        }

        string path;
        for (string state = goal; state != start;) {
            const int move = last_move[state];
            path += "UDLR"[move];
            state = slide(state, -down[move], -right[move]);
        }
        reverse(path.begin(), path.end());
        return path;
    }

private:
    static constexpr array down{-1, 1, 0, 0};
    static constexpr array right{0, 0, -1, 1};

    static string slide(string state, int rows, int columns) {
        const int blank = static_cast<int>(state.find('0'));
        const int row = blank / 3 + rows;
        const int col = blank % 3 + columns;
        if (0 <= row && row < 3 && 0 <= col && col < 3) {
            swap(state[blank], state[3 * row + col]);
        }
        return state;
    }
};
