# Mistake: nothing marks where a word ends, so a pattern may match a mere prefix.
class WordDictionary:
    def __init__(self):
        self.root = {}

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})

    def search(self, word: str) -> bool:
        nodes = [self.root]
        for wanted in word:
            nodes = [child for node in nodes for letter, child in node.items() if wanted in (".", letter)]
        return bool(nodes)
