// Idea: follow the word from each square, blanking the squares of the current path.
// Time O(m * n * 3^L) for a word of L letters, space O(L).
class Solution {
    public boolean exist(char[][] board, String word) {
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[row].length; col++) {
                if (spells(row, col, 0, board, word)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean spells(int row, int col, int index, char[][] board, String word) {
        boolean inside = 0 <= row && row < board.length && 0 <= col && col < board[0].length;
        if (!inside || board[row][col] != word.charAt(index)) {
            return false;
        }
        if (index == word.length() - 1) {
            return true;
        }
        board[row][col] = '#';
        boolean found = spells(row - 1, col, index + 1, board, word)
                || spells(row + 1, col, index + 1, board, word)
                || spells(row, col - 1, index + 1, board, word)
                || spells(row, col + 1, index + 1, board, word);
        board[row][col] = word.charAt(index);
        return found;
    }
}
