# Idea: keep the words in a trie. A letter follows one child, and a dot tries them all.
# Time O(L) to add and O(26^d L) to search, for L characters with d dots; space O(L) a word.
class TrieNode:
    def __init__(self) -> None:
        self.children: Dict[str, TrieNode] = {}
        self.ends_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        return self.matches(self.root, word, 0)

    def matches(self, node: Optional[TrieNode], pattern: str, index: int) -> bool:
        if node is None:
            return False
        if index == len(pattern):
            return node.ends_word
        if pattern[index] != ".":
            return self.matches(node.children.get(pattern[index]), pattern, index + 1)
        return any(self.matches(child, pattern, index + 1) for child in node.children.values())
