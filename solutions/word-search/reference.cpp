// Idea: follow the word from each square, blanking the squares of the current path.
// Time O(m * n * 3^L) for a word of L letters, space O(L).
class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int row = 0; row < ssize(board); ++row) {
            for (int col = 0; col < ssize(board[row]); ++col) {
                if (spells(row, col, 0, board, word)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    static bool spells(int row, int col, int index, vector<vector<char>>& board,
                       const string& word) {
        const bool inside = 0 <= row && row < ssize(board) && 0 <= col && col < ssize(board[0]);
        if (!inside || board[row][col] != word[index]) {
            return false;
        }
        if (index == ssize(word) - 1) {
            return true;
        }
        board[row][col] = '#';
        const bool found = spells(row - 1, col, index + 1, board, word) ||
                           spells(row + 1, col, index + 1, board, word) ||
                           spells(row, col - 1, index + 1, board, word) ||
                           spells(row, col + 1, index + 1, board, word);
        board[row][col] = word[index];
        return found;
    }
};
