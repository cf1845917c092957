# Mistake: at a missing child the walk stops, but the last node's count is still used.
class TrieNode:
    def __init__(self) -> None:
        self.children: Dict[str, TrieNode] = {}
        self.count = 0


class Solution:
    def countByPrefix(self, words: List[str], prefixes: List[str]) -> List[int]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
                node.count += 1

        answers = []
        for prefix in prefixes:
            node = root
            for letter in prefix:
                if letter not in node.children:
                    break
                node = node.children[letter]
            answers.append(node.count)
        return answers
