# Mistake: a stack follows one route far, so the first ladder that it finds may not be the shortest.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList) - {beginWord}
        waiting = [(beginWord, 1)]
        while waiting:
            word, length = waiting.pop()
            if word == endWord:
                return length
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    next = word[:i] + letter + word[i + 1 :]
                    if next in unseen:
                        unseen.remove(next)
                        waiting.append((next, length + 1))
        return 0
