# Mistake: a letter is only ever changed to the one that endWord has in that position.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList) - {beginWord}
        waiting = deque([(beginWord, 1)])
        while waiting:
            word, length = waiting.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                next = word[:i] + endWord[i] + word[i + 1 :]
                if next in unseen:
                    unseen.remove(next)
                    waiting.append((next, length + 1))
        return 0
