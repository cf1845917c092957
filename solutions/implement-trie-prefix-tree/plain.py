# Idea: one node for each prefix, with a child for each next letter and a flag where a word ends.
# Time O(L) a call for L letters, space O(1) for each letter inserted.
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
        return node is not None and node.ends_word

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
