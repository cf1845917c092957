# Mistake: a dot returns the result of its first child, and never tries the others.
class WordDictionary:
    def __init__(self):
        self.root = {}

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = {}

    def search(self, word: str) -> bool:
        def matches(node, i):
            if i == len(word):
                return "$" in node
            for letter, child in node.items():
                if letter != "$" and word[i] in (".", letter):
                    return matches(child, i + 1)
            return False

        return matches(self.root, 0)
