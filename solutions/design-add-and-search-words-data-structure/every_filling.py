# Idea: there are at most two dots, so try every way to fill them in a set of the words.
# Time O(L) to add and O(26^d L) to search, for L characters with d dots; space O(L) a word.
class WordDictionary:
    def __init__(self):
        self.words = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        first, *others = word.split(".")
        fillings = [first]
        for part in others:
            fillings = [start + letter + part for start in fillings for letter in ascii_lowercase]
        return not self.words.isdisjoint(fillings)
