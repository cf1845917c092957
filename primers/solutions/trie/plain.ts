// Idea: each node of a trie counts the words that pass through it, so a prefix needs one walk.
// Time O(1) for each letter of the input, space O(1) for each letter of the words.
class TrieNode {
    readonly children = new Map<string, TrieNode>();
    count = 0; // What does a node store?
}

function countByPrefix(words: string[], prefixes: string[]): number[] {
    const root = new TrieNode();
    for (const word of words) {
        let node = root;
        for (const letter of word) {
            let child = node.children.get(letter);
            // Adding makes a missing child.
            if (child === undefined) {
                child = new TrieNode();
                node.children.set(letter, child);
            }
            node = child;
            node.count++; // What does a word leave there?
        }
    }

    const answers: number[] = [];
    for (const prefix of prefixes) {
        let node: TrieNode | undefined = root;
        for (const letter of prefix) {
            node = node.children.get(letter);
            // Asking stops at a missing child.
            if (node === undefined) {
                break;
            }
        }
        answers.push(node === undefined ? 0 : node.count); // What does the node tell us?
    }
    return answers;
}
