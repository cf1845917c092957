# Idea: count the unfound words that begin with each prefix, and extend a path only while its
# count is positive.
# Time O(W L + m n 3^L L) for words of W letters in all and at most L each, space O(W L).
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        def prefixes(word):
            return [word[: end + 1] for end in range(len(word))]

        unfound = set(words)
        counts = Counter(prefix for word in words for prefix in prefixes(word))
        free = {(r, c): letter for r, line in enumerate(board) for c, letter in enumerate(line)}

        def extend(text, row, col):
            text += free[row, col]
            if not counts.get(text):
                return
            if text in unfound:
                unfound.remove(text)
                counts.subtract(prefixes(text))
            del free[row, col]
            for square in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if square in free:
                    extend(text, *square)
            free[row, col] = text[-1]

        for square in list(free):
            extend("", *square)
        return [word for word in words if word not in unfound]
