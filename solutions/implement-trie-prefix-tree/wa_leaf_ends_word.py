# Mistake: a word is taken to end only at a node with no children.
class Trie:
    def __init__(self) -> None:
        self.root = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})

    def search(self, word: str) -> bool:
        return self.follow(word) == {}

    def startsWith(self, prefix: str) -> bool:
        return self.follow(prefix) is not None

    def follow(self, prefix: str) -> Optional[dict]:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return None
            node = node[letter]
        return node
