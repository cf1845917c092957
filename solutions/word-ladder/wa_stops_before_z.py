# Mistake: the range of letters leaves out its end, so "z" is never tried.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList) - {beginWord}
        waiting = deque([(beginWord, 1)])
        while waiting:
            word, length = waiting.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                for letter in map(chr, range(ord("a"), ord("z"))):
                    next = word[:i] + letter + word[i + 1 :]
                    if next in unseen:
                        unseen.remove(next)
                        waiting.append((next, length + 1))
        return 0
