# Idea: one dict for each prefix, keyed by the next letter, and by "$" where a word ends.
# Time O(L) a call for L letters, space O(1) for each letter inserted.
class Trie:
    def __init__(self) -> None:
        self.root = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word + "$":
            node = node.setdefault(letter, {})

    def search(self, word: str) -> bool:
        return self.startsWith(word + "$")

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
