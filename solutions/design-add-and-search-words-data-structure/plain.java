// Idea: keep the words in a trie. A letter follows one child, and a dot tries them all.
// Time O(L) to add and O(26^d L) to search, for L characters with d dots; space O(L) a word.
class WordDictionary {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean endsWord;
    }

    private final TrieNode root = new TrieNode();

    public void addWord(String word) {
        TrieNode node = root;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) {
                node.children[letter - 'a'] = new TrieNode();
            }
            node = node.children[letter - 'a'];
        }
        node.endsWord = true;
    }

    public boolean search(String word) {
        return matches(root, word, 0);
    }

    private boolean matches(TrieNode node, String pattern, int index) {
        if (node == null) {
            return false;
        }
        if (index == pattern.length()) {
            return node.endsWord;
        }
        if (pattern.charAt(index) != '.') {
            return matches(node.children[pattern.charAt(index) - 'a'], pattern, index + 1);
        }
        for (TrieNode child : node.children) {
            if (matches(child, pattern, index + 1)) {
                return true;
            }
        }
        return false;
    }
}
