# Mistake: the children are an attribute of the class, so all the nodes share them.
class TrieNode:
    children = {}
    count = 0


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
                node = node.children.get(letter)
                if node is None:
                    break
            answers.append(0 if node is None else node.count)
        return answers
