# Idea: keep the words in a hash set, and compare a prefix with each of them.
# Time O(L) to insert or search and O(n L) for a prefix, for n words of L letters; space O(n L).
class Trie:
    def __init__(self) -> None:
        self.words = set()

    def insert(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        return word in self.words

    def startsWith(self, prefix: str) -> bool:
        return any(self.begins(word, prefix) for word in self.words)

    def begins(self, word: str, prefix: str) -> bool:
        return word[: len(prefix)] == prefix
