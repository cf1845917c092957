// Idea: each node of a trie counts the words that pass through it, so a prefix needs one walk.
// Time O(1) for each letter of the input, space O(1) for each letter of the words.
class Solution {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        int count; // What does a node store?
    }

    public List<Integer> countByPrefix(List<String> words, List<String> prefixes) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char letter : word.toCharArray()) {
                if (node.children[letter - 'a'] == null) { // Adding makes a missing child.
                    node.children[letter - 'a'] = new TrieNode();
                }
                node = node.children[letter - 'a'];
                node.count++; // What does a word leave there?
            }
        }

        List<Integer> answers = new ArrayList<>();
        for (String prefix : prefixes) {
            TrieNode node = root;
            for (char letter : prefix.toCharArray()) {
                node = node.children[letter - 'a'];
                if (node == null) { // Asking stops at a missing child.
                    break;
                }
            }
            answers.add(node == null ? 0 : node.count); // What does the node tell us?
        }
        return answers;
    }
}
