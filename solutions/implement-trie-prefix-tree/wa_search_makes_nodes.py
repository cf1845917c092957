# Mistake: search walks through a defaultdict, so it makes nodes that startsWith later finds.
class TrieNode:
    def __init__(self) -> None:
        self.children = defaultdict(TrieNode)
        self.ends_word = False


class Trie:
    def __init__(self) -> None:
        self.root = TrieNode()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        node = self.root
        for letter in word:
            node = node.children[letter]
        return node.ends_word

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node.children:
                return False
            node = node.children[letter]
        return True
