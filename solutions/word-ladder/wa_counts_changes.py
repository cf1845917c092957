# Mistake: it counts the changes, which are one fewer than the words.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList) - {beginWord}
        waiting = deque([(beginWord, 0)])
        while waiting:
            word, length = waiting.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    next = word[:i] + letter + word[i + 1 :]
                    if next in unseen:
                        unseen.remove(next)
                        waiting.append((next, length + 1))
        return 0
