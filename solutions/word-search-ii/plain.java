// Idea: backtrack over the board and down a trie of the words together, so that one search serves
// all the words and stops where none begins with the path.
// Time O(W + m n 3^L) for words of W letters in all and at most L each, space O(W).
class Solution {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        // The word that ends here, until it is found.
        String word;
    }

    private static final char ON_PATH = '#';

    public List<String> findWords(char[][] board, String[] words) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char letter : word.toCharArray()) {
                if (node.children[letter - 'a'] == null) {
                    node.children[letter - 'a'] = new TrieNode();
                }
                node = node.children[letter - 'a'];
            }
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[row].length; col++) {
                search(board, row, col, root, found);
            }
        }
        return found;
    }

    private void search(char[][] board, int row, int col, TrieNode parent, List<String> found) {
        if (row < 0 || row >= board.length || col < 0 || col >= board[row].length) {
            return;
        }
        char letter = board[row][col];
        if (letter == ON_PATH || parent.children[letter - 'a'] == null) {
            return;
        }
        TrieNode node = parent.children[letter - 'a'];
        if (node.word != null) {
            found.add(node.word);
            node.word = null;
        }
        board[row][col] = ON_PATH;
        search(board, row - 1, col, node, found);
        search(board, row + 1, col, node, found);
        search(board, row, col - 1, node, found);
        search(board, row, col + 1, node, found);
        board[row][col] = letter;
    }
}
