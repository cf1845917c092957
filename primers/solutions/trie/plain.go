// Idea: each node of a trie counts the words that pass through it, so a prefix needs one walk.
// Time O(1) for each letter of the input, space O(1) for each letter of the words.
type TrieNode struct {
	children [26]*TrieNode
	count    int // What does a node store?
}

func countByPrefix(words []string, prefixes []string) []int {
	root := &TrieNode{}
	for _, word := range words {
		node := root
		for _, letter := range word {
			if node.children[letter-'a'] == nil { // Adding makes a missing child.
				node.children[letter-'a'] = &TrieNode{}
			}
			node = node.children[letter-'a']
			node.count++ // What does a word leave there?
		}
	}

	answers := make([]int, len(prefixes))
	for i, prefix := range prefixes {
		node := root
		for _, letter := range prefix {
			node = node.children[letter-'a']
			if node == nil { // Asking stops at a missing child.
				break
			}
		}
		if node != nil {
			answers[i] = node.count // What does the node tell us?
		}
	}
	return answers
}
