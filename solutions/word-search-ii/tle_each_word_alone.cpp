// Mistake: each word gets a search of its own, which repeats the work on shared prefixes.
class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        vector<string> found;
        for (const string& word : words) {
            bool spelt = false;
            for (int row = 0; row < ssize(board); ++row) {
                for (int col = 0; col < ssize(board[row]); ++col) {
                    spelt = spelt || spells(board, row, col, word);
                }
            }
            if (spelt) {
                found.push_back(word);
            }
        }
        return found;
    }

private:
    static bool spells(vector<vector<char>>& board, int row, int col, string_view word) {
        if (word.empty()) {
            return true;
        }
        if (row < 0 || row >= ssize(board) || col < 0 || col >= ssize(board[row]) ||
            board[row][col] != word.front()) {
            return false;
        }
        const string_view rest = word.substr(1);
        board[row][col] = '#';
        const bool spelt = spells(board, row - 1, col, rest) || spells(board, row + 1, col, rest) ||
                           spells(board, row, col - 1, rest) || spells(board, row, col + 1, rest);
        board[row][col] = word.front();
        return spelt;
    }
};
