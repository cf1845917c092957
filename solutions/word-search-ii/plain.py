# Idea: backtrack over the board and down a trie of the words together, so that one search serves
# all the words and stops where none begins with the path.
# Time O(W + m n 3^L) for words of W letters in all and at most L each, space O(W).
class TrieNode:
    def __init__(self) -> None:
        self.children: Dict[str, TrieNode] = {}
        # The word that ends here, until it is found.
        self.word: Optional[str] = None


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.word = word

        rows, columns = len(board), len(board[0])
        found = []

        def search(row: int, col: int, parent: TrieNode) -> None:
            if not (0 <= row < rows and 0 <= col < columns):
                return
            letter = board[row][col]
            if letter not in parent.children:  # No node has a child for "#".
                return
            node = parent.children[letter]
            if node.word is not None:
                found.append(node.word)
                node.word = None
            board[row][col] = "#"
            search(row - 1, col, node)
            search(row + 1, col, node)
            search(row, col - 1, node)
            search(row, col + 1, node)
            board[row][col] = letter

        for row in range(rows):
            for col in range(columns):
                search(row, col, root)
        return found
