# Mistake: the end of a word is the key "$" among the children, and a dot steps into it.
class WordDictionary:
    def __init__(self):
        self.root = {}

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = True

    def search(self, word: str) -> bool:
        def matches(node, index):
            if index == len(word):
                return "$" in node
            if word[index] != ".":
                return word[index] in node and matches(node[word[index]], index + 1)
            return any(matches(child, index + 1) for child in node.values())

        return matches(self.root, 0)
