// Idea: search the boards breadth first, note the move that made each, and undo those moves.
// Time O(s) and space O(s), for the s <= 9! / 2 boards that are reached.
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

        // Any move will do for the start: it only marks it as seen.
        unordered_map<string, int> last_move{{start, 0}};
        queue<string> waiting;
        for (waiting.push(start); !last_move.contains(goal); waiting.pop()) {
            for (int move = 0; move < 4; ++move) {
                const string after = slide(waiting.front(), down[move], right[move]);
                if (last_move.try_emplace(after, move).second) {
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

    // A move off the board leaves the state as it is, and that state has been seen.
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
