# Idea: find the words level by level, comparing each unseen word with those of the last level.
# Time O(n^2 L) for n words of L letters, space O(n).
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def are_neighbours(first, second):
            return sum(a != b for a, b in zip(first, second, strict=True)) == 1

        level, unseen, length = {beginWord}, set(wordList) - {beginWord}, 1
        while level:
            if endWord in level:
                return length
            level = {word for word in unseen if any(are_neighbours(word, last) for last in level)}
            unseen -= level
            length += 1
        return 0
