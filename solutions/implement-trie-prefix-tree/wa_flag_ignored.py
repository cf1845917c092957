# Mistake: search does not ask whether a word ends at the node, so it finds every prefix.
class TrieNode:
    def __init__(self) -> None:
        self.children: Dict[str, TrieNode] = {}
        self.ends_word = False


class Trie:
    def __init__(self) -> None:
        self.root = TrieNode()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        node = self.follow(word)
        return node is not None

    def startsWith(self, prefix: str) -> bool:
        return self.follow(prefix) is not None

    def follow(self, prefix: str) -> Optional[TrieNode]:
        """The node of this prefix, or None if no word has it."""
        node = self.root
        for letter in prefix:
            node = node.children.get(letter)
            if node is None:
                break
        return node
