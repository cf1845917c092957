# Idea: compare the pattern with every word.
# Time O(L) to add and O(n L) to search, for n words of at most L letters; space O(n L).
class WordDictionary:
    def __init__(self) -> None:
        self.words = []

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return any(
            len(added) == len(word) and all(x in (".", added[i]) for i, x in enumerate(word))
            for added in self.words
        )
