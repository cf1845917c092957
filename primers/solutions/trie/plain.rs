// Idea: each node of a trie counts the words that pass through it, so a prefix needs one walk.
// Time O(1) for each letter of the input, space O(1) for each letter of the words.
#[derive(Default)]
struct TrieNode {
    children: [Option<Box<TrieNode>>; 26],
    count: i32, // What does a node store?
}

impl Solution {
    pub fn count_by_prefix(words: Vec<String>, prefixes: Vec<String>) -> Vec<i32> {
        let mut root = TrieNode::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.bytes() {
                // Adding makes a missing child.
                node = node.children[usize::from(letter - b'a')].get_or_insert_with(Box::default);
                node.count += 1; // What does a word leave there?
            }
        }

        let mut answers = Vec::new();
        for prefix in prefixes {
            // Asking stops at a missing child: try_fold ends at the first None.
            let node = prefix.bytes().try_fold(&root, |node, letter| {
                node.children[usize::from(letter - b'a')].as_deref()
            });
            answers.push(node.map_or(0, |node| node.count)); // What does the node tell us?
        }
        answers
    }
}
