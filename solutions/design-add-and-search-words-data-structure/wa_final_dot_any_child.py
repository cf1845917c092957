# Mistake: a final dot is accepted if the node has any child, though no word may end there.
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
        if pattern[index:] == ".":
            return bool(node.children)
        if pattern[index] != ".":
            return self.matches(node.children.get(pattern[index]), pattern, index + 1)
        return any(self.matches(child, pattern, index + 1) for child in node.children.values())
