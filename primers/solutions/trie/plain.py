# Idea: each node of a trie counts the words that pass through it, so a prefix needs one walk.
# Time O(1) for each letter of the input, space O(1) for each letter of the words.
class TrieNode:
    def __init__(self) -> None:
        self.children: Dict[str, TrieNode] = {}
        self.count = 0  # What does a node store?


class Solution:
    def countByPrefix(self, words: List[str], prefixes: List[str]) -> List[int]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:  # Adding makes a missing child.
                    node.children[letter] = TrieNode()
                node = node.children[letter]
                node.count += 1  # What does a word leave there?

        answers = []
        for prefix in prefixes:
            node = root
            for letter in prefix:
                node = node.children.get(letter)
                if node is None:  # Asking stops at a missing child.
                    break
            answers.append(0 if node is None else node.count)  # What does the node tell us?
        return answers
