# Idea: search from both ends, and extend the smaller level by trying every letter in each position.
# Time O(26 n L^2) for n words of L letters, space O(n L).
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if endWord not in wordList:
            return 0
        unseen = set(wordList) - {beginWord, endWord}
        near, far, length = {beginWord}, {endWord}, 2
        while near:
            level = set()
            for word in near:
                for i in range(len(word)):
                    head, tail = word[:i], word[i + 1 :]
                    for letter in ascii_lowercase:
                        next = head + letter + tail
                        if next in far:
                            return length
                        if next in unseen:
                            unseen.remove(next)
                            level.add(next)
            near, far = sorted([level, far], key=len)
            length += 1
        return 0
