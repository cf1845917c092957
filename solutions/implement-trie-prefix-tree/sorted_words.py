# Idea: in a sorted list, the words with a prefix come first among those not less than the prefix.
# Time O(L log n) a query and O(L log n + n) to insert, for n words of L letters; space O(n L).
class Trie:
    def __init__(self) -> None:
        self.words = []

    def insert(self, word: str) -> None:
        insort(self.words, word)

    def search(self, word: str) -> bool:
        return self.first_from(word) == word

    def startsWith(self, prefix: str) -> bool:
        return self.first_from(prefix).startswith(prefix)

    def first_from(self, text: str) -> str:
        """The first word that is not less than the text, or "" if there is none."""
        place = bisect_left(self.words, text)
        return self.words[place] if place < len(self.words) else ""
