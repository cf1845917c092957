# Mistake: a found word stays in the trie, so every path that spells it reports it again.
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root, found = {}, []
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = word

        def search(row, col, parent):
            if not (0 <= row < len(board) and 0 <= col < len(board[0])) or board[row][col] not in parent:
                return
            letter = board[row][col]
            node = parent[letter]
            if "$" in node:
                found.append(node["$"])
            board[row][col] = "#"
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                search(r, c, node)
            board[row][col] = letter

        for row, col in product(range(len(board)), range(len(board[0]))):
            search(row, col, root)
        return found
