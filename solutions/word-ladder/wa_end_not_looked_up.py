# Mistake: endWord is accepted as soon as it is spelt, even if it is not in the list.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList) - {beginWord}
        waiting = deque([(beginWord, 1)])
        while waiting:
            word, length = waiting.popleft()
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    next = word[:i] + letter + word[i + 1 :]
                    if next == endWord:
                        return length + 1
                    if next in unseen:
                        unseen.remove(next)
                        waiting.append((next, length + 1))
        return 0
