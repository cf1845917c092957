// Idea: follow the word from each square, blanking the squares of the current path.
// Time O(m * n * 3^L) for a word of L letters, space O(L).
class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int row = 0; row < ssize(board); ++row) {
            for (int col = 0; col < ssize(board[row]); ++col) {
                if (spells(board, row, col, word)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    static bool spells(vector<vector<char>>& board, int row, int col, string_view word) {
        const bool inside = 0 <= row && row < ssize(board) && 0 <= col && col < ssize(board[0]);
        if (!inside || board[row][col] != word[0]) {
            return false;
        }
        const string_view rest = word.substr(1);
        if (rest.empty()) {
            return true;
        }
        board[row][col] = '#';
        const bool found = spells(board, row - 1, col, rest) || spells(board, row + 1, col, rest) ||
                           spells(board, row, col - 1, rest) || spells(board, row, col + 1, rest);
        board[row][col] = word[0];
        return found;
    }
};
