# Mistake: insert makes a new child even where one exists, and loses the words below it.
class Trie:
    def __init__(self) -> None:
        self.root = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word + "$":
            node[letter] = {}
            node = node[letter]

    def search(self, word: str) -> bool:
        return self.startsWith(word + "$")

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
