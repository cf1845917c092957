// Idea: one node for each prefix, with a child for each next letter and a flag where a word ends.
// Time O(L) a call for L letters, space O(1) for each letter inserted.
class Trie {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean endsWord;
    }

    private final TrieNode root = new TrieNode();

    public void insert(String word) {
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
        TrieNode node = follow(word);
        return node != null && node.endsWord;
    }

    public boolean startsWith(String prefix) {
        return follow(prefix) != null;
    }

    // The node of this prefix, or null if no word has it.
    private TrieNode follow(String prefix) {
        TrieNode node = root;
        for (char letter : prefix.toCharArray()) {
            node = node.children[letter - 'a'];
            if (node == null) {
                break;
            }
        }
        return node;
    }
}
